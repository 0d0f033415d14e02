//! Shows what can be done to one item, with the price and the likely effect of each job.

use base::{locale::Locale, msg};
use egui::{Rect, Response, Ui, UiBuilder, vec2};
use kit::{
    Button, Canvas, Dialog, DialogResult, Font, Label, PaintedButton, ScrollArea, focus_by_default,
    game::Host,
    layout::{BUTTON_HEIGHT, GAP, LINE_HEIGHT, RowCutter, SMALL_LINE_HEIGHT, add_label},
};

use super::widgets::{self, Icon};
use crate::rules::{JobForecast, MeterChange, RoomGame, RoomItem, RoomLevel, TidyJob};

const WIDTH: f32 = 220.0;
/// A job's label must fit this width, or it is cut short.
pub const LABEL_WIDTH: f32 = WIDTH - widgets::ICON_SIZE - 14.0;
const TILE_HEIGHT: f32 = 42.0;
const TILE_GAP: f32 = 3.0;

/// This dialog lists the jobs that one item still offers.
#[derive(Clone, Copy)]
pub struct ItemMenu<'a> {
    pub level: &'a RoomLevel,
    pub game: &'a RoomGame,
    pub item: &'a RoomItem,
}

/// Returns the name of the item's present state, such as "Dusty", in the player's language.
pub fn state_name(locale: &Locale, level: &RoomLevel, game: &RoomGame, item: &RoomItem) -> String {
    let state = level.rules.states.get(game.state_of(level, item));
    state.map_or("", |state| state.get(locale.language().tag())).to_owned()
}

fn with_sign(figure: i32) -> String {
    format!("{figure:+}")
}

impl<'a> ItemMenu<'a> {
    /// Opens beside the item and within the room, which leaves the meters in sight. `preview` gets the change that the
    /// pointed job would make.
    pub fn show(
        &self,
        ui: &Ui,
        host: &mut Host,
        [beside, room]: [Rect; 2],
        preview: &mut MeterChange,
    ) -> Option<DialogResult<TidyJob<'a>>> {
        let Self { level, game, item } = *self;
        let locale = host.locale;
        let tag = locale.language().tag();
        let jobs: Vec<TidyJob> = item.jobs().filter(|&job| game.is_still_offered(job)).collect();
        let description = item.description.as_ref().map_or("", |words| words.get(tag));
        let text_height = Font::Small.wrapped(ui, description, WIDTH).size().y + GAP;
        let jobs_height = if jobs.is_empty() { LINE_HEIGHT } else { jobs.len() as f32 * (TILE_HEIGHT + TILE_GAP) };
        let size = vec2(WIDTH, LINE_HEIGHT + text_height + jobs_height + TILE_GAP + BUTTON_HEIGHT);

        let closed = Dialog::new(item.name.get(tag), size).beside(beside, room).show(ui, |ui, rect| {
            let mut rows = RowCutter(rect);
            let category = level.rules.categories.get(&item.category).map_or("", |name| name.get(tag));
            let state = msg!("room-state", state = state_name(locale, level, game, item), category = category);
            add_label(ui, rows.top(LINE_HEIGHT), Label::new(locale.say(&state)).truncate());
            add_label(ui, rows.top(text_height), Label::new(description).small());
            let cancel = rows.bottom(BUTTON_HEIGHT);
            let mut chosen = None;
            ScrollArea::new(item.name.get(tag)).show(&mut ui.new_child(UiBuilder::new().max_rect(rows.0)), |ui| {
                ui.spacing_mut().item_spacing.y = TILE_GAP;
                if jobs.is_empty() {
                    ui.add(Label::new(locale.text("room-item-done")));
                }
                let tiles: Vec<(Response, TidyJob)> =
                    jobs.iter().map(|&job| (self.show_job_tile(ui, host, job), job)).collect();
                let open = || tiles.iter().filter(|(tile, _)| tile.enabled());
                open().take(1).for_each(|(tile, _)| focus_by_default(tile));
                let pointed = open().find(|(tile, _)| tile.hovered()).or(open().find(|(tile, _)| tile.has_focus()));
                *preview = pointed.map(|(_, job)| game.forecast(level, *job).change()).unwrap_or_default();
                chosen = open().find(|(tile, _)| tile.clicked()).map(|(_, job)| *job);
            });
            let cancel = ui.place(cancel, Button::new(locale.text("cancel")));
            if jobs.iter().all(|&job| game.check(job).is_err()) {
                focus_by_default(&cancel);
            }
            chosen.map(Some).or(cancel.clicked().then_some(None))
        });
        closed.map(|closed| {
            if let DialogResult::Confirmed(Some(job)) = closed {
                DialogResult::Confirmed(job)
            } else {
                DialogResult::Dismissed
            }
        })
    }

    /// Shows one job's button, with its figures or the reason why it cannot be done.
    fn show_job_tile(&self, ui: &mut Ui, host: &mut Host, job: TidyJob) -> Response {
        let Self { level, game, .. } = *self;
        let locale = host.locale;
        let offer = job.offer;
        let action = level.rules.actions.get(&offer.action);
        let label = offer.label.as_ref().or(action.map(|action| &action.name));
        let mut label = label.map_or("", |label| label.get(locale.language().tag())).to_owned();
        if let (None, Some(spot)) = (&offer.label, &offer.spot) {
            label = format!("{label}: {}", spot.replace('_', " "));
        }
        let forecast = game.forecast(level, job);
        let MeterChange { satisfaction, difference } = forecast.change();
        let refusal = game.check(job).err();
        let money = locale.say(&msg!("room-money", amount = offer.cost));
        let warning = match (forecast, refusal) {
            (JobForecast::CancelledWithPenalty(_), _) => {
                Some(locale.say(&msg!("room-keepsake", satisfaction = satisfaction)))
            }
            (_, refusal) => refusal.map(|refusal| locale.say(&refusal.into())),
        };
        let figures = [
            (Icon::Money, money.clone(), 0.0),
            (Icon::Clock, locale.say(&msg!("room-minutes", minutes = offer.minutes)), 52.0),
            (Icon::Satisfaction, with_sign(satisfaction), 118.0),
            (Icon::Difference, with_sign(difference), 166.0),
        ];
        let spoken = warning.clone().unwrap_or_else(|| {
            let satisfaction = with_sign(satisfaction);
            let difference = with_sign(difference);
            let cost = money;
            let minutes = offer.minutes;
            locale.say(&msg!(
                "room-job",
                cost = cost,
                minutes = minutes,
                satisfaction = satisfaction,
                difference = difference
            ))
        });

        let name = format!("{label}: {spoken}");
        let size = vec2(ui.available_width(), TILE_HEIGHT);
        PaintedButton::new(&name, size).enabled(refusal.is_none()).show(ui, |ui, face| {
            let canvas = Canvas::new(ui);
            let corner = face.min + vec2(4.0, 2.0);
            widgets::paint_icon(ui, host, action.map_or(0, |action| action.icon), corner);
            let label = Font::Bold.line(ui, &label, LABEL_WIDTH + face.width() + 4.0 - WIDTH);
            canvas.caption(corner + vec2(widgets::ICON_SIZE + 4.0, 0.0), &label, ui.is_enabled());
            let small = |text: &str| Font::Small.line(ui, text, face.width() - 6.0);
            let icons = corner + vec2(0.0, LINE_HEIGHT + 2.0);
            let words = vec2(0.0, ((LINE_HEIGHT - SMALL_LINE_HEIGHT) / 2.0).ceil());
            if let Some(warning) = &warning {
                return canvas.text(icons + words, &small(warning), canvas.colors.second_accent);
            }
            for (icon, text, x) in &figures {
                widgets::paint_icon(ui, host, *icon, icons + vec2(*x, 0.0));
                let ink = if text.starts_with('-') { canvas.colors.second_accent } else { canvas.colors.text };
                canvas.text(icons + words + vec2(x + widgets::ICON_SIZE + 2.0, 0.0), &small(text), ink);
            }
        })
    }
}
