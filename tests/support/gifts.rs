//! Finds the gift that version 0.1 packed.

pub const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/gift-1.puffergift");
