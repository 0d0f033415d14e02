//! A gift, packed or as a folder, for `import` and `check`.

use std::{path::Path, sync::Arc};

use base::{files::bundle::Bundle, locale::Message, msg};
use kit::game::{
    CommandError, Console, Services,
    import::{Destination, Importable, Importer, Prepared, single_file},
};

use crate::{
    commands::check_story,
    gift::{ENDING, Edition, PLAN_FILE, holds_gift},
    received::{self, GiftId},
};

pub struct GiftImporter;

impl Importer for GiftImporter {
    fn main_files(&self) -> &'static [&'static str] {
        &[PLAN_FILE]
    }

    fn archive_endings(&self) -> &'static [&'static str] {
        &[ENDING]
    }

    fn find(&self, bundle: &Arc<Bundle>) -> Vec<Box<dyn Importable>> {
        holds_gift(bundle).then(|| Box::new(FoundGift(bundle.clone())) as _).into_iter().collect()
    }
}

struct FoundGift(Arc<Bundle>);

impl Importable for FoundGift {
    fn name(&self) -> &str {
        PLAN_FILE
    }

    fn found_by(&self) -> &str {
        PLAN_FILE
    }

    fn owns_its_folder(&self) -> bool {
        false
    }

    /// The sentence gives none of its secrets away.
    fn prepare(&self, data_folder: &Path, services: &dyn Services) -> Result<Prepared, Vec<Message>> {
        let edition = Edition::read_playable(&self.0, services)?;
        let giver = edition.story.values.get("giver").cloned().unwrap_or_default();
        let gift = edition.gift.unwrap_or_default();
        let id = GiftId::of(&gift);
        let sentence = if received::is_begun(data_folder, id) { msg!("gift-begun") } else { msg!("gift-received") };
        Ok(Prepared {
            destination: Destination::Exactly(id.file_in(data_folder)),
            files: single_file(gift.to_zip().map_err(|cause| vec![cause])?),
            sentences: vec![sentence.with("giver", giver)],
            warnings: Vec::new(),
        })
    }

    fn report(&self, console: &Console) -> Result<(), CommandError> {
        let edition = Edition::read_playable(&self.0, console.services).map_err(CommandError::BadInput);
        check_story(&edition?, console)
    }
}
