//! The game's embedded files.

use std::sync::LazyLock;

use base::assets::Assets;
use rust_embed::Embed;
use serde::Deserialize;

#[derive(Embed)]
#[folder = "../../assets/messy-room"]
struct RoomFiles;

pub const ASSETS: Assets = Assets::of::<RoomFiles>();

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomPrizes {
    pub pearls_a_star: u32,
    /// A pet of this species is won with `stars_for_pet` stars.
    pub pet: String,
    pub stars_for_pet: u32,
}

pub fn prizes() -> &'static RoomPrizes {
    static PRIZES: LazyLock<RoomPrizes> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../assets/messy-room/prizes.toml")).expect("the tests read the prizes")
    });
    &PRIZES
}
