//! Decides on which outputs a full-screen window is in front.
//!
//! The compositor says which window is active, but neither their order nor their workspaces, and a window stays full
//! screen while its workspace is out of sight. So on each output, the window that was active last is taken to be in front.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Default)]
pub struct ToplevelState {
    pub is_active: bool,
    pub is_full_screen: bool,
    pub is_minimised: bool,
}

#[derive(Default)]
struct Toplevel {
    state: ToplevelState,
    outputs: Vec<u32>,
    /// The window with the highest number was the last to become active or full screen.
    raised: u64,
}

/// Holds the state and the outputs of each window. Windows and outputs are known only by numbers.
#[derive(Default)]
pub struct Toplevels {
    windows: BTreeMap<u32, Toplevel>,
    last_raised: u64,
}

impl Toplevels {
    pub fn set_state(&mut self, window: u32, state: ToplevelState) {
        let window = self.windows.entry(window).or_default();
        let before = std::mem::replace(&mut window.state, state);
        if (state.is_active && !before.is_active) || (state.is_full_screen && !before.is_full_screen) {
            self.last_raised += 1;
            window.raised = self.last_raised;
        }
    }

    pub fn set_on_output(&mut self, window: u32, output: u32, is_on: bool) {
        let outputs = &mut self.windows.entry(window).or_default().outputs;
        outputs.retain(|&known| known != output);
        outputs.extend(is_on.then_some(output));
    }

    pub fn close(&mut self, window: u32) {
        self.windows.remove(&window);
    }

    /// On the only output, a window that is not active is out of sight. With more, the user may be working beside it.
    pub fn fills(&self, output: u32, is_only_output: bool) -> bool {
        let here = self.windows.values().filter(|window| window.outputs.contains(&output));
        let in_front = here
            .filter(|window| !window.state.is_minimised)
            .max_by_key(|window| (window.state.is_active, window.raised));
        in_front.is_some_and(|window| window.state.is_full_screen && (window.state.is_active || !is_only_output))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILM: u32 = 1;
    const EDITOR: u32 = 2;
    const LEFT: u32 = 10;
    const RIGHT: u32 = 11;

    fn activate(windows: &mut Toplevels, active: Option<u32>) {
        for window in [FILM, EDITOR] {
            let is_active = active == Some(window);
            windows.set_state(window, ToplevelState { is_active, is_full_screen: window == FILM, is_minimised: false });
        }
    }

    #[test]
    fn a_film_on_another_workspace_or_minimised_does_not_count() {
        let mut windows = Toplevels::default();
        windows.set_on_output(FILM, LEFT, true);
        windows.set_on_output(EDITOR, LEFT, true);
        for active in [Some(FILM), Some(EDITOR), Some(FILM), None] {
            activate(&mut windows, active);
            assert_eq!(windows.fills(LEFT, true), active == Some(FILM), "{active:?}");
        }
        windows.set_state(FILM, ToplevelState { is_active: true, is_full_screen: true, is_minimised: true });
        assert!(!windows.fills(LEFT, true));
    }

    #[test]
    fn a_film_keeps_its_output_while_the_user_works_on_another() {
        let mut windows = Toplevels::default();
        windows.set_on_output(FILM, LEFT, true);
        windows.set_on_output(EDITOR, RIGHT, true);
        for active in [Some(FILM), Some(EDITOR), None] {
            activate(&mut windows, active);
            assert!(windows.fills(LEFT, false) && !windows.fills(RIGHT, false), "{active:?}");
        }
        windows.set_on_output(EDITOR, LEFT, true);
        assert!(!windows.fills(LEFT, false));
        windows.close(EDITOR);
        assert!(windows.fills(LEFT, false));
    }
}
