//! Opens a window with every control of the kit, for judging them by eye in each theme and scale.

use std::error::Error;

use base::geometry::{Point, Rect};
use egui::{Align, IconData, Layout, Sense, Ui, UiBuilder, vec2};
use pufferpet_kit::{
    self as kit, Bevel, Button, ButtonNames, Canvas, Checkbox, DropDown, Font, GroupBox, Label, ListBox, MessageBox,
    MessageBoxAnswer, Panel, ProgressBar, RadioGroup, Resizing, ScrollArea, Separator, Slider, Tabs, TextBox,
    TextField, UiScale, WindowContents, WindowSpec, WithTooltip,
    bubble::{Bubble, BubbleClick, Tail},
    menu::{self, Menu, MenuEntry, MenuMark, MenuOutcome},
    theme::{Colors, Theme},
};
use winit::event_loop::EventLoop;

const THEMES: [(&str, &str); 3] = [
    ("Normal", include_str!("../../../themes/normal.toml")),
    ("Halloween", include_str!("../../../themes/halloween.toml")),
    ("High contrast", include_str!("../../../themes/high-contrast.toml")),
];
const PAGES: [&str; 5] = ["Controls", "Lists", "Panels", "Menu", "Bubbles"];
const SEA_LIFE: [&str; 12] = [
    "Anchovy",
    "Clownfish",
    "Crab",
    "Dolphin",
    "Jellyfish",
    "Manta ray",
    "Octopus",
    "Pufferfish",
    "Seahorse",
    "Starfish",
    "Turtle",
    "Whale",
];

fn main() -> Result<(), Box<dyn Error>> {
    let themes = THEMES.iter().map(|(_, text)| Ok(toml::from_str::<Theme>(text)?.colors));
    let themes = themes.collect::<Result<_, toml::de::Error>>()?;
    let spec = WindowSpec {
        app_id: "pufferpet-gallery".to_owned(),
        size: [460, 340],
        resizing: Resizing::DownTo([460, 340]),
        last_place: None,
        small_icon: icon(include_bytes!("../../../assets/icons/app-16.png"))?,
        large_icon: icon(include_bytes!("../../../assets/icons/app-64.png"))?,
    };
    let gallery = Gallery {
        themes,
        scale_index: 2,
        ticked: true,
        volume: 40,
        text: "Água-viva".to_owned(),
        ..Default::default()
    };
    Ok(kit::run_window(EventLoop::with_user_event().build()?, spec, |_| gallery)?)
}

fn icon(png: &[u8]) -> Result<IconData, image::ImageError> {
    let image = image::load_from_memory(png)?.into_rgba8();
    Ok(IconData { width: image.width(), height: image.height(), rgba: image.into_raw() })
}

/// Holds the values that the gallery's controls edit.
#[derive(Default)]
struct Gallery {
    themes: Vec<Colors>,
    theme: usize,
    /// This is an index into `UiScale::ALL`.
    scale_index: usize,
    page: usize,
    ticked: bool,
    speed: usize,
    volume: i32,
    text: String,
    animal: usize,
    selected_row: Option<usize>,
    is_message_box_open: bool,
    menu: Option<Menu<&'static str>>,
    /// The corner of the window shows this, to tell what was last chosen or clicked.
    status: String,
}

impl WindowContents for Gallery {
    fn title(&self) -> String {
        format!("Gallery - {}", PAGES[self.page])
    }

    fn button_names(&self) -> ButtonNames {
        let [minimize, maximize, restore, close] = ["Minimise", "Maximise", "Restore", "Close"].map(str::to_owned);
        ButtonNames { minimize, maximize, restore, close }
    }

    fn colors(&self) -> Colors {
        self.themes[self.theme]
    }

    fn chosen_scale(&self) -> Option<UiScale> {
        Some(UiScale::ALL[self.scale_index])
    }

    fn ui(&mut self, ui: &mut Ui) {
        let mut page = self.page;
        let height = ui.available_height() - Button::size(ui, "").y - ui.spacing().item_spacing.y;
        Tabs::new(&mut page, &PAGES).height(height).show(ui, |ui, page| match page {
            0 => self.controls(ui),
            1 => self.lists(ui),
            2 => panels(ui),
            3 => self.menu(ui),
            _ => self.bubbles(ui),
        });
        self.page = page;

        ui.horizontal(|ui| {
            ui.add(DropDown::new("Theme", &mut self.theme, &THEMES.map(|(name, _)| name)));
            ui.add(RadioGroup::new("Scale", &mut self.scale_index, &["1x", "1.25x", "2x", "2.5x"]));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(Label::new(&self.status).truncate()));
        });
        if self.is_message_box_open {
            let question = "Release Puffer into the sea? It keeps its name, and you can call it back.";
            if let Some(answer) = MessageBox::new("Release", question, &["Release", "Keep"]).default_button(1).show(ui)
            {
                self.is_message_box_open = false;
                self.status = if answer == MessageBoxAnswer::Button(0) { "Released" } else { "Kept" }.to_owned();
            }
        }
    }
}

impl Gallery {
    fn controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if ui.add(Button::new("OK").default()).clicked() {
                self.status = "OK".to_owned();
            }
            self.is_message_box_open |=
                ui.add(Button::new("Release…").named("Release Puffer")).tooltip("Asks first.").clicked();
            ui.add(Button::new("Disabled").enabled(false)).tooltip("A disabled control can still say why.");
        });
        ui.columns_const(|[left, right]| {
            GroupBox::new("Checkboxes").show(left, |ui| {
                ui.add(Checkbox::new(&mut self.ticked, "Stay here"));
                ui.add(Checkbox::new(&mut false, "Never ticked"));
                ui.add_enabled(false, Checkbox::new(&mut true, "Disabled"));
            });
            GroupBox::new("Radio buttons").show(right, |ui| {
                ui.add(RadioGroup::new("Speed", &mut self.speed, &["Calm", "Lively", "Frantic"]));
            });
        });
        ui.horizontal(|ui| {
            ui.add(Label::new("Name:"));
            ui.add(TextField::new("Name", &mut self.text).width(180.0).char_limit(80));
            ui.add_enabled(false, TextField::new("Locked", &mut "Disabled".to_owned()));
        });
        ui.add(Separator);
        ui.horizontal(|ui| {
            let percent = format!("{}%", self.volume);
            ui.add(Slider::new("Volume", &mut self.volume, 0..=100).step(10).width(166.0).value_text(&percent));
            ui.add(ProgressBar::new("Progress", self.volume as f32 / 100.0).width(184.0));
            ui.add(Label::new(percent));
        });
        ui.horizontal(|ui| {
            ui.add(Label::new("Bold").bold());
            ui.add(Label::new("Small print").small());
            ui.add(Label::new("A warning").warning());
            ui.add(Label::new("ÀÉÕÇ coração"));
        });
    }

    fn lists(&mut self, ui: &mut Ui) {
        ui.horizontal_top(|ui| {
            if ui.add(ListBox::new("Sea life", &mut self.selected_row, &SEA_LIFE).width(140.0).rows(9)).double_clicked()
            {
                self.status = "Double-clicked".to_owned();
            }
            ui.add(DropDown::new("Animal", &mut self.animal, &SEA_LIFE).width(130.0));
            ui.add_enabled(false, DropDown::new("Locked animal", &mut 2, &SEA_LIFE));
        });
        ui.add(TextBox::new("Notes", &mut self.text, 200).placeholder("Seen at the reef"));
    }

    fn menu(&mut self, ui: &mut Ui) {
        let open = ui.add(Button::new("Open the menu")).clicked();
        let place = ui.available_rect_before_wrap();
        let area = Rect::new(0, 0, place.width() as i32, place.height() as i32);
        if open {
            self.menu = Some(Menu::open(ui, menu_entries(), Point::default(), area).named("Pet"));
            // A quick click's press is in this pass too, and the menu would take it for one outside.
            return ui.request_repaint();
        }
        let Some(menu) = &mut self.menu else { return };
        match menu.show(&mut ui.new_child(UiBuilder::new().max_rect(place))) {
            MenuOutcome::Open => return,
            MenuOutcome::Chosen(action) => self.status = format!("{action}, of {} panels", menu.open_panels().len()),
            MenuOutcome::Dismissed => self.status = "Dismissed".to_owned(),
        }
        self.menu = None;
    }

    fn bubbles(&mut self, ui: &mut Ui) {
        let buttons = ["Done".to_owned(), "Later".to_owned()];
        let long_text = "Did you know that a pufferfish has four teeth, which never stop growing? ".repeat(4);
        let bubbles = [
            ("Blub!", &[][..], Tail::Down(12), vec2(0.0, 0.0)),
            ("Time for a glass of water.", &buttons, Tail::Down(140), vec2(80.0, 0.0)),
            ("Up here!", &[], Tail::Up(50), vec2(290.0, 0.0)),
            (&long_text, &[], Tail::None, vec2(0.0, 100.0)),
        ];
        for (text, buttons, tail, offset) in bubbles {
            let bubble = Bubble::measure(ui, text, buttons, [400, 90]);
            let mut place = ui.new_child(UiBuilder::new().max_rect(ui.max_rect().translate(offset)));
            match bubble.show(&mut place, tail) {
                Some(BubbleClick::Button(index)) => self.status.clone_from(&buttons[index]),
                Some(BubbleClick::Body) if bubble.elided() => self.status = "There is more".to_owned(),
                Some(BubbleClick::Body) => {
                    self.status = format!("{} rectangles", bubble.outline(tail, UiScale::of(ui)).len())
                }
                None => {}
            }
        }
    }
}

fn panels(ui: &mut Ui) {
    ui.horizontal(|ui| {
        for bevel in [Bevel::Raised, Bevel::Pressed, Bevel::Window, Bevel::Sunken, Bevel::Groove] {
            let canvas = Canvas::new(ui);
            let (rect, _) = ui.allocate_exact_size(vec2(75.0, 26.0), Sense::hover());
            canvas.bevel(rect, bevel);
            let name = Font::Regular.line(ui, &format!("{bevel:?}"), rect.width());
            canvas.text(rect.center() - name.size() / 2.0, &name, canvas.colors.text);
        }
    });
    Panel::sunken().padding(0).show(ui, |ui| {
        ScrollArea::new("Cards").height(ui.available_height()).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for animal in SEA_LIFE {
                Panel::card().named(animal).show(ui, |ui| {
                    ui.add(Label::new(animal).bold());
                    ui.horizontal(|ui| {
                        ui.add(Button::new("Call").named(format!("Call {animal}")));
                        ui.add(Label::new("Lives in the sea, and would like to live on your desktop as well.").wrap());
                    });
                });
            }
        });
    });
}

fn menu_entries() -> Vec<MenuEntry<&'static str>> {
    let sizes =
        ["&Small", "&Medium", "&Large"].map(|size| MenuEntry::marked(size, "Size", MenuMark::Radio(size == "&Medium")));
    let animals = SEA_LIFE.iter().map(|&animal| MenuEntry::item(animal, animal)).collect();
    vec![
        MenuEntry::item("&Tasks…", "Tasks"),
        MenuEntry::item(menu::escape("Fish & chips"), "Feed"),
        MenuEntry::Item { label: "&Open the box".to_owned(), action: "Box", mark: MenuMark::None, enabled: false },
        MenuEntry::Separator,
        MenuEntry::marked("Stay &here", "Stay", MenuMark::Tick(true)),
        MenuEntry::Submenu { label: "&Size".to_owned(), entries: sizes.into() },
        MenuEntry::Submenu { label: "&Pets".to_owned(), entries: animals },
        MenuEntry::Separator,
        MenuEntry::item("&Quit", "Quit"),
    ]
}
