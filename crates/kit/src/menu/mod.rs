//! A pop-up menu with its submenus, all painted in one window that never moves or resizes.

mod input;
mod layout;
mod mnemonic;
mod paint;

use base::geometry::{Point, Rect};
use egui::{Context, Ui};
use layout::Panel;
pub use mnemonic::escape;

/// In a label, `&` marks the letter that chooses the entry. Pass users' text through [`escape`].
#[derive(Clone, Debug, PartialEq)]
pub enum Entry<A> {
    Item {
        label: String,
        action: A,
        mark: Mark,
        enabled: bool,
    },
    /// Disabled when it has no entries.
    Submenu {
        label: String,
        entries: Vec<Entry<A>>,
    },
    Separator,
}

impl<A> Entry<A> {
    /// Enabled, and without a mark.
    pub fn item(label: impl Into<String>, action: A) -> Self {
        Self::marked(label, action, Mark::None)
    }

    pub fn marked(label: impl Into<String>, action: A, mark: Mark) -> Self {
        Self::Item { label: label.into(), action, mark, enabled: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Tick(bool),
    Radio(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<A> {
    Open,
    Chosen(A),
    /// By Escape, or by a press in the window that misses every panel.
    Dismissed,
}

/// All its geometry is in UI pixels of the screen.
pub struct Menu<A> {
    panels: Vec<Panel<A>>,
    /// The panels that show, from the menu itself to its deepest open submenu. Never empty.
    levels: Vec<Level>,
    /// Where the menu was opened, until the pointer leaves that spot or presses: releasing there chooses nothing.
    resting_at: Option<Point>,
    /// The level whose selection the pointer last changed, and when. Submenus follow it after a delay.
    hovered: Option<(usize, f64)>,
}

#[derive(Clone, Copy)]
struct Level {
    panel: usize,
    selected: Option<usize>,
}

impl<A: Clone> Menu<A> {
    /// Opens at `at`, with every panel inside `area`. May be called outside a pass.
    pub fn open(ctx: &Context, entries: Vec<Entry<A>>, at: Point, area: Rect) -> Self {
        let levels = vec![Level { panel: 0, selected: None }];
        Self { panels: layout::lay_out(ctx, entries, at, area), levels, resting_at: Some(at), hovered: None }
    }

    /// What screen readers call the menu.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.panels[0].name = name.into();
        self
    }

    /// Covers every panel that could open.
    pub fn bounds(&self) -> Rect {
        self.panels.iter().fold(self.panels[0].rect, |all, panel| all.union(panel.rect))
    }

    pub fn open_panels(&self) -> Vec<Rect> {
        self.levels.iter().map(|level| self.panels[level.panel].rect).collect()
    }

    /// Paints with the corner of [`Menu::bounds`] at the top-left corner of `ui`.
    pub fn show(&mut self, ui: &mut Ui) -> Outcome<A> {
        let outcome = self.react(ui);
        self.describe_and_paint(ui);
        outcome
    }
}
