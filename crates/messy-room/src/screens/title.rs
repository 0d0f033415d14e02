//! The main menu.

use base::msg;
use egui::{Key, Rect, Role, Ui, ViewportCommand, vec2};
use kit::{
    Bevel, Canvas, Label, focus_by_default,
    game::{CommonSettings, Host},
    layout::{GAP, LINE, Rows, SMALL_LINE, describe, pressed, write},
};

use super::{Screen, boxes, level_select::LevelSelect, scenery::Setting, visit::Visit};
use crate::{levels::Source, record::RoomRecord, rules::Game};

const PICTURE: [u32; 2] = [420, 300];

#[derive(Default)]
pub struct Title {
    open: Option<OpenBox>,
    /// The latest unfinished game whose level still loads, once looked for.
    unfinished: Option<Option<Box<(Setting, Game)>>>,
}

enum OpenBox {
    Help,
    Settings(CommonSettings),
}

fn latest_unfinished(host: &Host) -> Option<Box<(Setting, Game)>> {
    let sources = Source::all(host.data_folder);
    host.record::<RoomRecord>().unfinished().find_map(|game| {
        let source = sources.iter().find(|source| source.id() == game.level)?;
        Some(Box::new((Setting::load(source).ok()?, game.clone())))
    })
}

impl Title {
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) -> Option<Screen> {
        let locale = host.locale;
        let size = vec2(PICTURE[0] as f32, PICTURE[1] as f32);
        let picture = Rect::from_min_size(rect.min + vec2(8.0, ((rect.height() - size.y) / 2.0).floor()), size);
        let row = usize::from(host.is_night());
        host.sheet(ui, "title", PICTURE).paint(ui.painter(), [0, row], picture.min, 1.0);
        Canvas::new(ui).bevel(picture.expand(Bevel::WIDTH), Bevel::Sunken);
        describe(ui, picture, Role::Image, &locale.text("room-title"));

        let mut rows = Rows(Rect::from_x_y_ranges(picture.right() + 16.0..=rect.right() - 6.0, picture.y_range()));
        write(ui, rows.top(5.0 * LINE + GAP), Label::new(locale.text("room-tagline")));
        let mut next = None;
        if let Some(unfinished) = self.unfinished.get_or_insert_with(|| latest_unfinished(host)) {
            let (setting, game) = &**unfinished;
            let button = rows.button(ui, locale.text("game-continue"));
            focus_by_default(&button);
            next = button.clicked().then(|| Visit::begin(host, setting.clone(), game.clone()));
        }
        let play = rows.button(ui, locale.text("room-play"));
        if matches!(self.unfinished, Some(None)) {
            focus_by_default(&play);
        }
        if play.clicked() {
            next = Some(LevelSelect::open(host, None));
        }
        if rows.button(ui, locale.text("game-help")).clicked() || pressed(ui, Key::F1) {
            self.open = Some(OpenBox::Help);
        }
        if rows.button(ui, locale.text("game-settings")).clicked() {
            self.open = Some(OpenBox::Settings(CommonSettings::default()));
        }
        if rows.button(ui, locale.text("game-close")).clicked() {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
        let version = locale.say(&msg!("game-version", version = env!("CARGO_PKG_VERSION")));
        write(ui, rows.bottom(SMALL_LINE), Label::new(version).small());

        self.open.take_if(|open| match open {
            OpenBox::Help => boxes::help(ui, host),
            OpenBox::Settings(common_settings) => boxes::settings(ui, host, common_settings),
        });
        next
    }
}
