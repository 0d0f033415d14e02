//! The note for the real fridge, as a page that any browser can print.

use std::fmt::Write;

use super::Edition;
use crate::story::{ICON, Text};

const PAGE: &str = include_str!("../../../../assets/adventure/fridge_note.html");

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// An icon as shapes, which print sharp at any size.
fn drawn(edition: &Edition, key: &str, name: &str) -> String {
    let mut pixels = String::new();
    for (x, y, pixel) in edition.picture(&format!("icons/{key}")).enumerate_pixels().filter(|it| it.2[3] > 0) {
        let [red, green, blue, _] = pixel.0;
        let _ = write!(pixels, r##"<path d="M{x} {y}h1v1h-1" fill="#{red:02x}{green:02x}{blue:02x}"/>"##);
    }
    let [width, height] = ICON;
    let name = escaped(name);
    format!(r#"<figure><svg viewBox="0 0 {width} {height}">{pixels}</svg><figcaption>{name}</figcaption></figure>"#)
}

pub fn fridge_note_page(edition: &Edition, text: &Text) -> String {
    let story = &edition.story;
    let keys = story.locks().filter(|lock| !lock.has_wheels).flat_map(|lock| story.code(&lock.codes));
    let symbols: String = keys.map(|key| drawn(edition, key, &text.symbol(key))).collect();
    // In one pass, so that a name which looks like a gap stays a name.
    let parts = PAGE.split('@').enumerate().map(|(index, part)| match part {
        _ if index % 2 == 0 => part.to_owned(),
        "language" => text.language.tag().to_owned(),
        "symbols" => symbols.clone(),
        key => escaped(&text.get(key)),
    });
    parts.collect()
}
