//! Holds the rules of the pets' lives. Nothing here reads a clock, a file or a global source of chance.

pub mod behaviour;
pub mod blind_box;
pub mod figures;
pub mod focus;
pub mod night;
pub mod pet;
pub mod progress;
pub mod snack;
pub mod species;
pub mod speech;
pub mod tasks;

/// Says why the rules do not allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    NoSuchTask(tasks::TaskId),
    EmptyTask,
    TaskTooLong(usize),
    TooManyTasks,
    NothingToBringBack,
    FocusLength,
    NoSuchPet(pet::PetId),
    BadName,
    StarterStays,
    HomeIsFull,
    DesktopIsFull,
    NobodyToFeed,
    TooFewPearls { price: u32, owned: u32 },
}
