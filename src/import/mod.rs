//! Brings in what other people have made.

pub mod pets;
