//! The main menu.

use egui::{Key, Rect, Role, Ui, ViewportCommand, vec2};

use super::{Screen, boxes, level_select::LevelSelect, scenery::Setting, visit::Visit};
use crate::{
    content::rooms::Source,
    kit::{Bevel, Canvas, Label, focus_by_default},
    locale::msg,
    room::Game,
    screens::{
        games::{Comforts, Rows, pressed, write},
        pets::{GAP, LINE, Pass, SMALL_LINE, describe},
    },
};

const PICTURE: [u32; 2] = [420, 300];

#[derive(Default)]
pub struct Title {
    open: Option<OpenBox>,
    /// The latest unfinished game whose level still loads, once looked for.
    unfinished: Option<Option<Box<(Setting, Game)>>>,
}

enum OpenBox {
    Help,
    Settings(Comforts),
}

fn latest_unfinished(pass: &Pass) -> Option<Box<(Setting, Game)>> {
    let sources = Source::all(&pass.snapshot.rooms);
    pass.snapshot.progress.room.unfinished().find_map(|game| {
        let source = sources.iter().find(|source| source.id() == game.level)?;
        Some(Box::new((Setting::load(source).ok()?, game.clone())))
    })
}

impl Title {
    pub fn show(&mut self, ui: &mut Ui, pass: &mut Pass, rect: Rect) -> Option<Screen> {
        let (locale, size) = (pass.locale, vec2(PICTURE[0] as f32, PICTURE[1] as f32));
        let picture = Rect::from_min_size(rect.min + vec2(8.0, ((rect.height() - size.y) / 2.0).floor()), size);
        let row = pass.sheet_row();
        pass.cache.sheet(ui, "room-title", PICTURE).paint(ui.painter(), [0, row], picture.min, 1.0);
        Canvas::new(ui).bevel(picture.expand(Bevel::WIDTH), Bevel::Sunken);
        describe(ui, picture, Role::Image, &locale.text("room-title"));

        let mut rows = Rows(Rect::from_x_y_ranges(picture.right() + 16.0..=rect.right() - 6.0, picture.y_range()));
        write(ui, rows.top(5.0 * LINE + GAP), Label::new(locale.text("room-tagline")));
        let mut next = None;
        if let Some(unfinished) = self.unfinished.get_or_insert_with(|| latest_unfinished(pass)) {
            let (setting, game) = &**unfinished;
            let button = rows.button(ui, locale.text("room-continue"));
            focus_by_default(&button);
            next = button.clicked().then(|| Visit::begin(pass, setting.clone(), game.clone()));
        }
        let play = rows.button(ui, locale.text("room-play"));
        if matches!(self.unfinished, Some(None)) {
            focus_by_default(&play);
        }
        if play.clicked() {
            next = Some(LevelSelect::open(pass, None));
        }
        if rows.button(ui, locale.text("room-help")).clicked() || pressed(ui, Key::F1) {
            self.open = Some(OpenBox::Help);
        }
        if rows.button(ui, locale.text("room-settings")).clicked() {
            self.open = Some(OpenBox::Settings(Comforts::default()));
        }
        if rows.button(ui, locale.text("room-close")).clicked() {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
        let version = locale.say(&msg!("room-version", version = env!("CARGO_PKG_VERSION")));
        write(ui, rows.bottom(SMALL_LINE), Label::new(version).small());

        self.open.take_if(|open| match open {
            OpenBox::Help => boxes::help(ui, pass),
            OpenBox::Settings(comforts) => boxes::settings(ui, pass, comforts),
        });
        next
    }
}
