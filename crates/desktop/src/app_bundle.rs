//! Does what macOS expects of an app. Other systems have no such bundles, so nothing happens there.

#[cfg(target_os = "macos")]
pub use crate::system::app_bundle::{has_icon, on_request, take_launch_requests};
#[cfg(not(target_os = "macos"))]
pub use elsewhere::{has_icon, on_request, take_launch_requests};

#[cfg(not(target_os = "macos"))]
mod elsewhere {
    use crate::AppRequest;

    pub fn has_icon() -> bool {
        false
    }

    pub fn on_request(_: impl Fn(AppRequest) + 'static) {}

    pub fn take_launch_requests() -> Vec<AppRequest> {
        Vec::new()
    }
}
