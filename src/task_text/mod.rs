//! Tasks as text: the dates and repeat rules that people type, and the files that they keep lists in.

mod describe;
mod due;
mod repeat;
#[cfg(test)]
mod tests;
mod words;

pub use self::{
    describe::{describe_due, describe_repeat},
    due::parse_due,
    repeat::parse_repeat,
};
