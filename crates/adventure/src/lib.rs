//! Implements Halloween Anniversary, a point-and-click adventure, and the Gift Maker that turns it into a present.

mod commands;
mod content;
mod deliveries;
mod gift;
mod gift_maker;
mod import;
mod migration;
mod photo;
mod received;
mod record;
mod rules;
mod screens;
mod story;

use std::path::Path;

use base::{assets::Assets, locale::Locale, msg};
use clap::{ArgMatches, FromArgMatches, Subcommand};
use kit::game::{
    CommandError, Console, DataFile, Delivery, Game, Prize, RecordFormat, WindowDeclaration, import::Importer,
};
use serde::Deserialize;
use serde_json::Value;

use self::{
    commands::AdventureCommand, gift_maker::GiftMakerWindow, import::GiftImporter, record::AdventureRecord,
    rules::SavedGame, screens::AdventureWindow,
};

/// Plugs the adventure and its Gift Maker into the host, through the `Game` interface.
pub struct HalloweenAnniversary;

impl Game for HalloweenAnniversary {
    fn id(&self) -> &'static str {
        "adventure"
    }

    fn assets(&self) -> Assets {
        content::ASSETS
    }

    fn windows(&self) -> &'static [WindowDeclaration] {
        &[
            WindowDeclaration {
                name: deliveries::ADVENTURE_WINDOW,
                menu_label: "menu-adventure",
                button_label: Some("adventure-short"),
                open: || Box::<AdventureWindow>::default(),
            },
            WindowDeclaration {
                name: "gift",
                menu_label: "menu-gift",
                button_label: None,
                open: || Box::<GiftMakerWindow>::default(),
            },
        ]
    }

    fn record(&self) -> RecordFormat {
        RecordFormat::of::<AdventureRecord>()
    }

    fn data_files(&self) -> &'static [DataFile] {
        &[
            DataFile { name: received::ORIGINAL_SAVE, doctor_label: None },
            DataFile { name: received::GIFTS_FOLDER, doctor_label: None },
        ]
    }

    fn is_valid_save(&self, save: &Value) -> bool {
        SavedGame::deserialize(save)
            .is_ok_and(|saved| rules::Playthrough::resume(&story::original_story(), &saved).is_some())
    }

    fn prizes(&self) -> Vec<Prize> {
        vec![Prize { species: content::prizes().pet.clone(), condition: msg!("collection-adventure-prize") }]
    }

    fn subcommands(&self) -> Vec<clap::Command> {
        AdventureCommand::augment_subcommands(clap::Command::default()).get_subcommands().cloned().collect()
    }

    fn run(&self, matches: &ArgMatches, console: &Console) -> Result<(), CommandError> {
        AdventureCommand::from_arg_matches(matches).map_or(Ok(()), |command| command.run(console))
    }

    fn importer(&self) -> Option<&dyn Importer> {
        Some(&GiftImporter)
    }

    fn waiting_deliveries(&self, data_folder: &Path) -> Vec<String> {
        deliveries::waiting_parcels(data_folder)
    }

    fn delivery(&self, name: &str, data_folder: &Path, locale: &Locale) -> Option<Delivery> {
        deliveries::parcel(name, data_folder, locale)
    }
}
