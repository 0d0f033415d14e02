//! A fishing game that uses every part of the `Game` interface, and nothing else of the host.

use std::{fs, path::Path, sync::Arc};

use base::{
    assets::Assets,
    files::bundle::Bundle,
    locale::{Locale, Message},
    msg,
    terminal::print,
};
use clap::ArgMatches;
use egui::{Ui, vec2};
use image::DynamicImage;
use kit::{
    DialogResult,
    game::{
        CommandError, Console, DataFile, Delivery, FileDialog, FileRequest, Game, GameWindow, Host, Prize, Record,
        RecordFormat, Reward, Services, Win, WindowDeclaration,
        import::{Destination, FoundFile, Importable, Importer, PreparedImport, files_named, files_to_copy},
    },
    layout::RowCutter,
};
use rust_embed::Embed;
use serde::{Deserialize, Serialize};

const PRIZE: &str = "shrimp";
const PONDS: &str = "ponds";
const POND_FILE: &str = "pond.toml";
const PHOTO: &str = "photo";

#[derive(Embed)]
#[folder = "tests/tiny_game/assets"]
struct TinyFiles;

pub struct TinyGame;

impl Game for TinyGame {
    fn id(&self) -> &'static str {
        "tiny"
    }

    fn assets(&self) -> Assets {
        Assets::of::<TinyFiles>()
    }

    fn windows(&self) -> &'static [WindowDeclaration] {
        &[WindowDeclaration {
            name: "tiny",
            menu_label: "tiny-title",
            button_label: Some("tiny-title"),
            open: || Box::<TinyWindow>::default(),
        }]
    }

    fn record(&self) -> RecordFormat {
        RecordFormat::of::<Catch>()
    }

    fn data_files(&self) -> &'static [DataFile] {
        &[DataFile { name: PONDS, doctor_label: None }]
    }

    fn prizes(&self) -> Vec<Prize> {
        vec![Prize { species: PRIZE.to_owned(), condition: msg!("tiny-prize") }]
    }

    fn subcommands(&self) -> Vec<clap::Command> {
        vec![clap::Command::new("pond").about("Describe a pond").arg(clap::Arg::new("name").required(true))]
    }

    fn run(&self, matches: &ArgMatches, console: &Console) -> Result<(), CommandError> {
        let name = matches.subcommand_matches("pond").unwrap().get_one::<String>("name").unwrap();
        print(&console.locale.say(&msg!("tiny-pond", name = name)));
        Ok(())
    }

    fn importer(&self) -> Option<&dyn Importer> {
        Some(self)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Catch {
    fish: u32,
}

impl Record for Catch {
    const FILE: &'static str = "tiny.json";

    type Change = u32;

    fn apply(&mut self, more_fish: u32) {
        self.fish += more_fish;
    }

    fn merge(&mut self, other: Self) {
        self.fish = self.fish.max(other.fish);
    }

    fn wins(&self) -> Vec<Win> {
        let pearls = (1..=self.fish).map(|number| Win { key: format!("fish-{number}"), reward: Reward::Pearls(2) });
        let pet = Win { key: "pet".to_owned(), reward: Reward::Pet(PRIZE.to_owned()) };
        pearls.chain((self.fish >= 2).then_some(pet)).collect()
    }
}

#[derive(Default)]
struct TinyWindow {
    photo_dialog: Option<Box<dyn FileDialog>>,
}

impl GameWindow for TinyWindow {
    fn title(&self, locale: &Locale) -> String {
        locale.text("tiny-title")
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        let mut rows = RowCutter(egui::Rect::from_min_size(ui.max_rect().min, vec2(160.0, 300.0)));
        if rows.button(ui, format!("Fish: {}", host.record::<Catch>().fish)).clicked() {
            host.change_record::<Catch>(&1);
            host.play_sound("pearl");
        }
        if rows.button(ui, "Relax".to_owned()).clicked() {
            host.settings.relaxed = true;
        }
        if rows.button(ui, "Show a photo".to_owned()).clicked() {
            self.photo_dialog = Some(host.services.file_dialog(FileRequest::Open { endings: &["png"] }, None));
        }
        if rows.button(ui, "Take it away".to_owned()).clicked() {
            host.take_away(PHOTO);
        }
        let Some(closed) = self.photo_dialog.as_mut().and_then(|dialog| dialog.show(ui, host.locale, "Photo")) else {
            return;
        };
        self.photo_dialog = None;
        if let DialogResult::Confirmed(path) = closed {
            let photo = host.services.decode_photo(&fs::read(path).unwrap(), PHOTO).unwrap();
            host.deliver(Delivery {
                name: PHOTO.to_owned(),
                window_title: "Tiny photo".to_owned(),
                picture: DynamicImage::from(photo).into_rgba8().into(),
                caption: None,
                words: "Look what I caught!".to_owned(),
                offer: None,
            });
        }
    }
}

impl Importer for TinyGame {
    fn main_files(&self) -> &'static [&'static str] {
        &[POND_FILE]
    }

    fn find(&self, bundle: &Arc<Bundle>) -> Vec<Box<dyn Importable>> {
        files_named(bundle, POND_FILE).into_iter().map(|file| Box::new(Pond(file)) as _).collect()
    }
}

struct Pond(FoundFile);

impl Importable for Pond {
    fn name(&self) -> &str {
        &self.0.folder_name
    }

    fn found_by(&self) -> &str {
        &self.0.path
    }

    fn prepare(&self, data_folder: &Path, _: &dyn Services) -> Result<PreparedImport, Vec<Message>> {
        Ok(PreparedImport {
            destination: Destination::Named { folder: data_folder.join(PONDS), ending: "", reserved: Vec::new() },
            files: files_to_copy(&self.0.folder, |file| file == POND_FILE),
            sentences: vec![msg!("tiny-pond", name = self.name())],
            warnings: Vec::new(),
        })
    }
}
