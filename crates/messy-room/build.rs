//! Cargo notices a change in an embedded file by itself, but not a new file beside it.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/messy-room");
}
