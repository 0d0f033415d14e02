//! Tasks as text: the dates and repeat rules that people type, and the files that they keep lists in.

mod describe;
mod due;
mod file;
mod repeat;
#[cfg(test)]
mod tests;
mod words;

pub use self::{
    describe::{describe_due, describe_repeat},
    due::parse_due,
    file::{export, parse_priority, read_task_file, rule_text},
    repeat::parse_repeat,
};
