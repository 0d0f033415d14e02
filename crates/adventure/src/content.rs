//! The game's embedded files.

use std::sync::LazyLock;

use base::assets::Assets;
use rust_embed::Embed;
use serde::Deserialize;

#[derive(Embed)]
#[folder = "../../assets/adventure"]
struct AdventureFiles;

pub const ASSETS: Assets = Assets::of::<AdventureFiles>();

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AdventurePrizes {
    pub pearls_a_gift: u32,
    /// A pet of this species is won by finishing.
    pub pet: String,
}

pub fn prizes() -> &'static AdventurePrizes {
    static PRIZES: LazyLock<AdventurePrizes> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../assets/adventure/prizes.toml")).expect("the tests read the prizes")
    });
    &PRIZES
}
