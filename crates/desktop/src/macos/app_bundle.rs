//! Hears that the user has opened the app again, or one of its documents.
//!
//! AppKit tells the application's delegate. winit 0.30 panics under any delegate but its own, whatever its documentation
//! says, so the two methods are added to that one's class.

use std::{cell::OnceCell, mem, os::unix::process::parent_id, ptr, sync::mpsc};

use eframe::UserEvent;
use objc2::{
    Encode, MainThreadMarker, ffi, msg_send,
    rc::Retained,
    runtime::{AnyObject, Bool, Imp, Sel},
    sel,
};
use objc2_app_kit::{NSApplication, NSRunningApplication};
use objc2_foundation::{
    NSAppleEventDescriptor, NSAppleEventManager, NSArray, NSDictionary, NSURL, NSUserDefaults, ns_string,
};
use winit::{application::ApplicationHandler, event::WindowEvent, event_loop::ActiveEventLoop, window::WindowId};

use super::event_loop::event_loop;
use crate::{AppRequest, ProcessRole};

const DOCK: &str = "com.apple.dock";
/// Every app that the user opens is a child of launchd.
const LAUNCHD: u32 = 1;
/// This is `keySenderPIDAttr`, whose bindings would need all of Core Services.
const SENDER_PROCESS: u32 = u32::from_be_bytes(*b"spid");

type RequestHandler = Box<dyn Fn(AppRequest)>;
type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);
type HandleReopen = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, Bool) -> Bool;

thread_local! {
    static HANDLER: OnceCell<RequestHandler> = const { OnceCell::new() };
}

/// Returns whether the program runs from a bundle, whose icon is sharper in the Dock than one that a window sets.
pub fn has_icon() -> bool {
    NSRunningApplication::currentApplication().bundleIdentifier().is_some()
}

/// Has `handler` called on the main thread. Call it once, after making the event loop and before running it: the
/// document that started the app arrives before winit's first event.
pub fn on_request(handler: impl Fn(AppRequest) + 'static) {
    let Some(app) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    let Some(delegate) = app.delegate() else { return };
    HANDLER.with(|slot| {
        slot.get_or_init(|| Box::new(handler));
    });
    keep_arguments_from_opening();

    let object: &AnyObject = delegate.as_ref();
    let class = ptr::from_ref(object.class()).cast_mut();
    // BOOL is another type on Intel than on Apple silicon.
    let reopen_types = format!("{0}@:@{0}\0", Bool::ENCODING);
    // SAFETY: each function has the signature that NSApplicationDelegate gives its method, and that its type string
    // spells. Both strings end in a zero, and the runtime copies them.
    unsafe {
        let open = mem::transmute::<OpenUrls, Imp>(open_urls);
        ffi::class_addMethod(class, sel!(application:openURLs:), open, c"v@:@@".as_ptr());
        let reopen = mem::transmute::<HandleReopen, Imp>(handle_reopen);
        let name = sel!(applicationShouldHandleReopen:hasVisibleWindows:);
        ffi::class_addMethod(class, name, reopen, reopen_types.as_ptr().cast());
    }
    // AppKit may note which methods a delegate has at the moment when it is set.
    app.setDelegate(None);
    app.setDelegate(Some(&delegate));
}

/// Returns the documents that this process was started for, in a process that will run no event loop of its own.
/// macOS starts one when it does not know the running pet as this app, as with a second copy of the bundle.
pub fn take_launch_requests() -> Vec<AppRequest> {
    let (sender, requests) = mpsc::channel();
    if parent_id() == LAUNCHD
        && let Ok(event_loop) = event_loop(ProcessRole::Overlay)
    {
        on_request(move |request| drop(sender.send(request)));
        let _ = event_loop.run_app(&mut EndOnceLaunched);
    }
    requests.try_iter().collect()
}

struct EndOnceLaunched;

impl ApplicationHandler<UserEvent> for EndOnceLaunched {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

/// AppKit would take the words of `pufferpet window tasks` for documents.
fn keep_arguments_from_opening() {
    let no: &AnyObject = ns_string!("NO");
    let defaults = NSDictionary::from_slices(&[ns_string!("NSTreatUnknownArgumentsAsOpen")], &[no]);
    // SAFETY: the one value is a string, which a property list can hold.
    unsafe { NSUserDefaults::standardUserDefaults().registerDefaults(&defaults) };
}

extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    let files = urls.iter().filter(|url| url.isFileURL()).filter_map(|url| url.to_file_path());
    files.map(AppRequest::OpenFile).for_each(pass_on);
}

/// Answers yes, so that AppKit also brings back a minimised window.
extern "C-unwind" fn handle_reopen(_: &AnyObject, _: Sel, _: &AnyObject, _: Bool) -> Bool {
    pass_on(AppRequest::Reopen { is_from_dock: sender().as_deref() == Some(DOCK) });
    Bool::YES
}

fn pass_on(request: AppRequest) {
    HANDLER.with(|slot| slot.get().map(|handler| handler(request)));
}

/// Returns the bundle identifier of the program that sent the Apple event that is being handled.
fn sender() -> Option<String> {
    let event = NSAppleEventManager::sharedAppleEventManager().currentAppleEvent()?;
    // SAFETY: the method takes a four-character code, and returns a descriptor or nil.
    let process: Option<Retained<NSAppleEventDescriptor>> =
        unsafe { msg_send![&event, attributeDescriptorForKeyword: SENDER_PROCESS] };
    let sender = NSRunningApplication::runningApplicationWithProcessIdentifier(process?.int32Value())?;
    Some(sender.bundleIdentifier()?.to_string())
}
