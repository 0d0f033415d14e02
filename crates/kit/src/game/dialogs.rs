//! Shows the help and the settings that look alike in every game.

use egui::{Rect, Ui, Vec2, vec2};

use super::{host::Host, icons};
use crate::{
    Checkbox, Dialog, Font, Label, Slider,
    layout::{BUTTON_HEIGHT, GAP, RowCutter, button_row},
    settings::{Settings, VOLUMES},
};

const HELP_WIDTH: f32 = 560.0;

/// Shows how to play, as a paragraph beside each icon. The paragraphs are given as message keys. Returns whether the
/// box has closed.
pub fn show_help(ui: &Ui, host: &mut Host, paragraphs: &[(icons::Icon, &str)]) -> bool {
    let locale = host.locale;
    let height = |key| Font::Regular.wrapped(ui, &locale.text(key), HELP_WIDTH - icons::ICON_SIZE - 4.0).size().y + GAP;
    let size = vec2(HELP_WIDTH, paragraphs.iter().map(|(_, key)| height(key)).sum::<f32>() + BUTTON_HEIGHT);
    let contents = |ui: &mut Ui, rect: Rect| {
        let mut rows = RowCutter(rect);
        for &(icon, key) in paragraphs {
            icons::icon_with_label(ui, host, rows.top(height(key)), icon, Label::new(locale.text(key)));
        }
        button_row(ui, rect, &[(locale.text("game-got-it"), ())])
    };
    Dialog::new(&locale.text("game-help"), size).show(ui, contents).is_some()
}

/// Adds a checkbox that switches the setting that `field` picks out.
pub fn setting_checkbox(ui: &mut Ui, host: &mut Host, label_key: &str, field: fn(&mut Settings) -> &mut bool) {
    ui.add(Checkbox::new(field(&mut host.settings), host.locale.text(label_key)));
}

/// Shows the controls for the settings that matter in any game: music, sounds, volume and reduced motion.
#[derive(Default)]
pub struct CommonSettings {
    /// The volume is kept here while the slider is dragged, so that the file is written once.
    dragged_volume: Option<i32>,
}

impl CommonSettings {
    /// The controls need this much room.
    pub const SIZE: Vec2 = vec2(220.0, 108.0);

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        setting_checkbox(ui, host, "settings-music", |settings| &mut settings.music);
        setting_checkbox(ui, host, "settings-game-sounds", |settings| &mut settings.game_sounds);
        let name = host.locale.text("settings-volume");
        ui.horizontal(|ui| {
            ui.add(Label::new(&name));
            let mut volume = self.dragged_volume.unwrap_or(host.settings.volume as i32);
            let range = *VOLUMES.start() as i32..=*VOLUMES.end() as i32;
            let slider = ui.add(Slider::new(&name, &mut volume, range).step(5).width(ui.available_width()));
            self.dragged_volume = slider.is_pointer_button_down_on().then_some(volume);
            if self.dragged_volume.is_none() {
                host.settings.volume = volume as u32;
            }
        });
        setting_checkbox(ui, host, "settings-reduced-motion", |settings| &mut settings.reduced_motion);
    }
}
