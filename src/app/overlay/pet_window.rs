//! One pet on the desktop: its behaviour, its look and its window.

use std::time::Duration;

use base::{
    geometry::{Point, Rect},
    scene::{Monitor, Scene},
};
use desktop::{Layer, Outline, Picture, Pointer};
use kit::{settings::Settings, theme::Theme};
use rand::Rng;

use super::{appearance::Appearance, hover::Hover, picture_window::PictureWindow, surface::Display};
use crate::{
    companion::{
        behaviour::{Behaviour, Pose, Roaming, Surroundings, delivery::Carrier},
        pet::{Kind, Pet, PetId, Stage},
        species::{Animation, Gait},
    },
    content::{figures, pack::Costume},
};

/// The share of its opacity that a pet keeps under the pointer, with "fade on hover".
const FADED: f32 = 0.25;
/// A faded pet gets no pointer events, so the pointer is looked for this often.
const HOVER_POLL: Duration = Duration::from_millis(80);
/// In art pixels, how much of a pet's top counts as its head and shoulders.
const SHOULDER_HEIGHT: i32 = 12;

/// What all pets share for one moment.
pub struct Moment<'a> {
    pub scene: &'a Scene,
    pub settings: &'a Settings,
    pub theme: &'a Theme,
    pub pointer: Option<Pointer>,
    pub user_is_away: bool,
    pub pets_are_hidden: bool,
    /// The pet whose menu or bubble is open.
    pub attended: Option<PetId>,
    pub is_focusing: bool,
    /// The window of a game that has the focus.
    pub game: Option<Rect>,
}

impl Moment<'_> {
    pub fn roaming(&self) -> Roaming {
        match self.settings {
            _ if self.is_focusing => Roaming::Hushed,
            Settings { stay_here: true, .. } => Roaming::StayHere,
            Settings { follow_pointer: true, .. } => Roaming::FollowPointer,
            _ => Roaming::Free,
        }
    }

    pub fn lets_pets_move(&self) -> bool {
        self.lets_pets_roam() && !self.settings.reduced_motion
    }

    fn lets_pets_roam(&self) -> bool {
        matches!(self.roaming(), Roaming::Free | Roaming::FollowPointer)
    }

    pub fn ui_scale(&self, monitor: &Monitor) -> u32 {
        self.settings.ui_scale([monitor.bounds.width as u32, monitor.bounds.height as u32], monitor.scale)
    }

    pub fn pet_opacity(&self) -> f32 {
        if self.scene.composited { self.settings.opacity as f32 / 100.0 } else { 1.0 }
    }

    /// Whether anything of ours may show on `monitor`.
    pub fn allows(&self, monitor: &Monitor) -> bool {
        !(self.scene.locked || (monitor.full_screen && self.settings.leave_full_screen))
    }
}

/// What shares the desktop with a pet.
#[derive(Clone, Copy)]
pub struct Company<'a> {
    pub neighbours: &'a [Point],
    pub snack: Option<Point>,
    pub errand: Option<Point>,
}

/// All that decides what the window shows and where it takes the pointer.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    pose: Pose,
    at: Rect,
    opacity: f32,
    is_faded: bool,
    is_clickable: bool,
}

pub struct PetWindow {
    pub id: PetId,
    kind: Kind,
    behaviour: Behaviour,
    appearance: Appearance,
    surface: PictureWindow,
    shown: Option<Shown>,
    /// Where the window system last saw the pointer over it, on the screen.
    cursor: Option<Point>,
    hover: Hover,
}

impl PetWindow {
    pub fn open(
        display: &mut Display,
        pet: &Pet,
        costume: Option<Costume>,
        place: Point,
        moment: &Moment,
    ) -> Option<Self> {
        let appearance = Appearance::new(costume, pet.shiny, moment.theme, moment.scene.composited);
        Some(Self {
            id: pet.id,
            kind: pet.kind(figures()),
            behaviour: Behaviour::new(place, &appearance.body, &figures().behaviour),
            appearance,
            surface: PictureWindow::open(display, Layer::Pet, &format!("PufferPet pet {}", pet.id.0))?,
            shown: None,
            cursor: None,
            hover: Hover::new(),
        })
    }

    pub fn close(self, display: &mut Display) {
        self.surface.close(display);
    }

    pub fn shows(&self, pet: &Pet) -> bool {
        self.id == pet.id && self.kind == pet.kind(figures())
    }

    pub fn window(&self) -> winit::window::WindowId {
        self.surface.placement().id()
    }

    pub fn rect(&self) -> Option<Rect> {
        self.surface.placement().rect()
    }

    pub fn behaviour(&self) -> &Behaviour {
        &self.behaviour
    }

    pub fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    pub fn monitor<'a>(&self, moment: &Moment<'a>) -> Option<&'a Monitor> {
        moment.scene.monitor_near(self.behaviour.home(moment.pointer.map(|pointer| pointer.at)))
    }

    /// Its window as it would be at rest, whether or not it shows.
    pub fn resting_rect(&self, moment: &Moment, monitor: &Monitor) -> Rect {
        let zoom = self.appearance.zoom(moment.settings.art_pixel(monitor.scale));
        let at = self.behaviour.place();
        zoomed(self.appearance.room_for(Animation::Idle), zoom).shifted(at.x, at.y).moved_inside(monitor.work_area)
    }

    /// The top of its body on the screen, while it shows. What is worn there does not shake with every frame.
    pub fn shoulders(&mut self, moment: &Moment, monitor: &Monitor) -> Option<Rect> {
        let window = self.rect()?;
        let art_pixel = moment.settings.art_pixel(monitor.scale);
        let zoom = self.appearance.zoom(art_pixel);
        let anchor = self.behaviour.place();
        let runs = &self.appearance.drawing(Pose { frame: 0, ..self.behaviour.pose() }).silhouette;
        let runs = runs.iter().map(|&run| zoomed(run, zoom).shifted(anchor.x, anchor.y));
        let top = runs.clone().next()?.y;
        let shoulders = runs.take_while(|run| run.y < top + SHOULDER_HEIGHT * art_pixel as i32).reduce(Rect::union)?;
        Some(shoulders.moved_inside(window))
    }

    pub fn set_touched(&mut self, is_touched: bool) {
        self.hover.set_touched(is_touched);
    }

    pub fn cursor_moved(&mut self, in_window: Point) {
        self.set_touched(true);
        self.cursor = self.rect().map(|rect| Point::new(rect.x + in_window.x, rect.y + in_window.y));
    }

    pub fn press(&mut self, at: Point) {
        self.behaviour.press(at);
    }

    pub fn release(&mut self, moment: &Moment) {
        if let Some(monitor) = self.monitor(moment) {
            let around = self.surroundings(moment, monitor);
            self.behaviour.release(&self.appearance.body, &around);
        }
    }

    pub fn come_when_called(&mut self) {
        self.hover.stay_solid_for_a_visit();
        self.behaviour.perform(Animation::Greet, 1, &self.appearance.body);
    }

    pub fn cheer(&mut self, times: usize) {
        self.behaviour.perform(Animation::Happy, times, &self.appearance.body);
    }

    pub fn is_awake(&self) -> bool {
        self.kind.stage != Stage::Dormant
    }

    /// `None` if it cannot carry anything now.
    pub fn as_carrier(&self, moment: &Moment) -> Option<Carrier> {
        let rect = self.rect()?;
        let monitor = self.monitor(moment)?;
        let anchor = self.behaviour.place();
        let is_able = self.is_awake() && self.appearance.body.gait != Gait::Lie && !self.behaviour.is_in_hand();
        (is_able && moment.lets_pets_move() && !moment.pets_are_hidden).then(|| Carrier {
            anchor,
            height: anchor.y - rect.y,
            has_arrived: self.behaviour.is_settled(),
            speed: figures().behaviour.errand_speed * moment.settings.art_pixel(monitor.scale) as f32,
        })
    }

    fn surroundings<'a>(&self, moment: &Moment<'a>, monitor: &Monitor) -> Surroundings<'a> {
        let art_pixel = moment.settings.art_pixel(monitor.scale);
        let is_attended = moment.attended == Some(self.id) && !moment.is_focusing;
        Surroundings {
            work_area: monitor.work_area,
            windows: &moment.scene.windows,
            pointer: moment.pointer.map(|pointer| pointer.at),
            user_is_away: moment.user_is_away,
            neighbours: &[],
            snack: None,
            errand: None,
            game: moment.game.filter(|_| moment.lets_pets_roam()),
            roaming: if is_attended { Roaming::StayHere } else { moment.roaming() },
            reduced_motion: moment.settings.reduced_motion,
            zoom: self.appearance.zoom(art_pixel),
            art_pixel: art_pixel as f32,
            figures: &figures().behaviour,
        }
    }

    /// Lives through `elapsed` and shows the result. Returns when it next has something to do.
    pub fn update(
        &mut self,
        display: &mut Display,
        moment: &Moment,
        company: Company,
        elapsed: Duration,
        chance: &mut impl Rng,
    ) -> Option<Duration> {
        let Some(monitor) = self.monitor(moment).filter(|monitor| moment.allows(monitor) && !moment.pets_are_hidden)
        else {
            // A hidden window hears of no release.
            self.release(moment);
            self.surface.hide(display);
            return None;
        };
        if self.appearance.follow(moment.theme, moment.scene.composited) {
            self.shown = None;
        }
        let snack = company.snack.filter(|&snack| monitor.bounds.contains(snack));
        let around = Surroundings {
            neighbours: company.neighbours,
            snack,
            errand: company.errand,
            ..self.surroundings(moment, monitor)
        };
        let may_leave = moment.settings.leave_full_screen && moment.attended != Some(self.id);
        if may_leave && self.behaviour.is_cornered(&self.appearance.body, &around) {
            self.surface.hide(display);
            return None;
        }
        let elapsed = if self.rect().is_some() { elapsed } else { Duration::ZERO };
        self.behaviour.advance(elapsed, &self.appearance.body, &around, chance);
        self.present(display, moment, &around, elapsed);
        Some(self.behaviour.next_change().min(if self.hover.is_waiting() { HOVER_POLL } else { Duration::MAX }))
    }

    fn present(&mut self, display: &mut Display, moment: &Moment, around: &Surroundings, elapsed: Duration) {
        let pose = self.appearance.first_alike(self.behaviour.pose());
        let anchor = self.behaviour.place();
        let settings = moment.settings;
        let on_screen = |rect: Rect| zoomed(rect, around.zoom).shifted(anchor.x, anchor.y);
        let window = on_screen(self.appearance.room_for(pose.animation)).moved_inside(around.work_area);
        let clambers = self.appearance.body.gait == Gait::Clamber;
        let drawing = self.appearance.drawing(pose);
        // Puffing up against an edge pushes it inwards, for as long as the frame needs. One that holds on to the edge is cut off by it.
        let wanted = on_screen(drawing.bounds);
        let at = if clambers { wanted } else { wanted.moved_inside(window) }.shifted(-window.x, -window.y);

        let pointer = around.pointer.filter(|&at| settings.fade_on_hover && window.contains(at));
        self.hover.advance(pointer, elapsed);
        let is_held_solid = self.behaviour.is_in_hand() || moment.pointer.is_some_and(|pointer| pointer.shift_held);
        let is_faded = self.hover.is_faded() && !is_held_solid;
        let opacity = moment.pet_opacity() * if is_faded && moment.scene.composited { FADED } else { 1.0 };
        let is_clickable = !is_faded && !settings.click_through;
        let shown = Shown { pose, at, opacity, is_faded, is_clickable };
        let has_changed = self.shown.replace(shown) != Some(shown);
        if has_changed {
            let in_window = |run: Rect| on_screen(run).shifted(at.x - wanted.x, at.y - wanted.y);
            let runs = || drawing.silhouette.iter().copied();
            let cut_to = match (moment.scene.composited, is_faded) {
                (true, _) => None,
                (false, false) => Some(runs().map(in_window).collect()),
                (false, true) => Some(runs().flat_map(stippled).map(in_window).collect()),
            };
            let clickable = runs().filter(|_| is_clickable).map(in_window).collect();
            self.surface.set_outline(display, Outline { clickable, cut_to });
        }
        let picture = Picture { image: &drawing.image, at, is_smooth: drawing.is_smooth, opacity };
        self.surface.show(display, window, &picture, has_changed);
    }
}

/// Rounds edges and not sizes, so that neighbouring rectangles still touch.
fn zoomed(rect: Rect, zoom: f32) -> Rect {
    let [left, top, right, bottom] =
        [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| (edge as f32 * zoom + 0.5).floor() as i32);
    Rect::from_edges(left, top, right, bottom)
}

/// One pixel in four: how a pet fades where nothing can be translucent.
fn stippled(run: Rect) -> impl Iterator<Item = Rect> {
    let is_kept = move |x: &i32| run.y % 2 == 0 && (x + run.y / 2) % 2 == 0;
    (run.x..run.right()).filter(is_kept).map(move |x| Rect::new(x, run.y, 1, 1))
}
