//! PufferPet, a pufferfish that lives on the desktop.

mod geometry;
mod scene;
mod theme;
