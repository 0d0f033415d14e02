//! Embeds the adventure's asset files in the program, and reads its prizes.

use std::sync::LazyLock;

use base::assets::Assets;
use rust_embed::Embed;
use serde::Deserialize;

#[derive(Embed)]
#[folder = "../../assets/adventure"]
struct AdventureFiles;

/// Holds every file under `assets/adventure`.
pub const ASSETS: Assets = Assets::of::<AdventureFiles>();

/// Describes what the adventure pays, as `prizes.toml` sets it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AdventurePrizes {
    /// Each hidden present pays this many pearls, the first time that it is found.
    pub pearls_a_gift: u32,
    /// A pet of this species is won by finishing.
    pub pet: String,
}

/// Returns the prizes, which are parsed on first use.
pub fn prizes() -> &'static AdventurePrizes {
    static PRIZES: LazyLock<AdventurePrizes> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../assets/adventure/prizes.toml")).expect("the tests read the prizes")
    });
    &PRIZES
}
