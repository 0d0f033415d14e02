//! Checks of the source tree as a whole, which no one crate could make.
#![allow(clippy::unwrap_used, reason = "a failure in a helper is a failure of its test")]

mod layers;
mod messages;
