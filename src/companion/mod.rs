//! The rules of the pets' lives. Nothing here reads a clock, a file or a global source of chance.

pub mod behaviour;
pub mod figures;
pub mod night;
pub mod progress;
pub mod species;
pub mod speech;
