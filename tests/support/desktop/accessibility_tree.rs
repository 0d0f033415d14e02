//! Reads each program's whole accessibility tree in one call. A game has too many controls to ask them one by one.

use zbus::{
    blocking::{Connection, connection::Builder},
    zvariant::{DynamicType, OwnedObjectPath, Type},
};

use super::{Bus, Home, Rect, wait_for};

/// An address is a connection's name and an object path on that connection.
type Address = (String, OwnedObjectPath);
/// The fields are a node's address, program, parent, index, count of children, interfaces, name, role, description and
/// states.
type CacheItem = (Address, Address, Address, i32, i32, Vec<String>, String, u32, String, Vec<u32>);

const DIALOG: u32 = 16;
const BUTTONS: [u32; 2] = [43, 62];
const FRAME: u32 = 23;
const FOCUSED: u32 = 1 << 12;
const SENSITIVE: u32 = 1 << 24;
const WITHIN_THE_WINDOW: u32 = 1;

/// Holds a direct connection to the accessibility bus.
pub struct AccessibilityTree(Connection);

/// Describes one control of a window, as the accessibility cache reports it.
#[derive(Debug)]
pub struct AccessibleNode {
    pub name: String,
    pub is_dialog: bool,
    /// This is true only for a button that is not greyed.
    pub is_button: bool,
    pub has_focus: bool,
    address: Address,
}

impl AccessibilityTree {
    pub fn on(bus: &Bus, home: &Home) -> Self {
        let reply = bus.call(home, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress", &[]).unwrap();
        Self(Builder::address(reply.split('\'').nth(1).unwrap()).unwrap().build().unwrap())
    }

    fn call<T: serde::de::DeserializeOwned + Type>(
        &self,
        [service, path, interface, method]: [&str; 4],
        arguments: &(impl serde::Serialize + DynamicType),
    ) -> Option<T> {
        let interface = format!("org.a11y.atspi.{interface}");
        let reply = self.0.call_method(Some(service), path, Some(interface.as_str()), method, arguments).ok()?;
        Some(reply.body().deserialize().unwrap())
    }

    pub fn nodes(&self) -> Vec<AccessibleNode> {
        let desktop = ["org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root", "Accessible", "GetChildren"];
        let programs: Vec<Address> = self.call(desktop, &()).unwrap_or_default();
        let items = |(program, _): &Address| -> Option<Vec<CacheItem>> {
            self.call([program, "/org/a11y/atspi/cache", "Cache", "GetItems"], &())
        };
        let node = |(address, .., name, role, _, states): CacheItem| AccessibleNode {
            name,
            is_dialog: role == DIALOG,
            is_button: BUTTONS.contains(&role) && states[0] & SENSITIVE != 0,
            has_focus: role != FRAME && states[0] & FOCUSED != 0,
            address,
        };
        programs.iter().filter_map(items).flatten().map(node).collect()
    }

    #[track_caller]
    pub fn find(&self, what: &str, check: impl Fn(&AccessibleNode) -> bool) -> AccessibleNode {
        wait_for(what, || self.nodes().into_iter().find(&check))
    }

    /// Returns the node's place on the screen, given the place of its window.
    pub fn rect_in(&self, AccessibleNode { address: (program, path), .. }: &AccessibleNode, window: Rect) -> Rect {
        // A new control is listed a moment before it answers.
        let extents = || self.call([program, path, "Component", "GetExtents"], &WITHIN_THE_WINDOW);
        let (x, y, width, height): (i32, i32, i32, i32) = wait_for("the control's place", extents);
        Rect::new(window.x + x, window.y + y, width, height)
    }
}
