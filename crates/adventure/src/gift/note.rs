//! Writes the note for the real fridge, as a page that any browser can print.

use std::fmt::Write;

use super::StoryEdition;
use crate::story::{ICON_SIZE, StoryText};

/// In this template, each name between two `@` signs is a placeholder.
const PAGE_TEMPLATE: &str = include_str!("../../../../assets/adventure/fridge_note.html");

fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Draws an icon as SVG shapes, which print sharp at any size, with `name` as its caption.
fn icon_as_svg(edition: &StoryEdition, key: &str, name: &str) -> String {
    let mut pixels = String::new();
    for (x, y, pixel) in edition.picture(&format!("icons/{key}")).enumerate_pixels().filter(|it| it.2[3] > 0) {
        let [red, green, blue, _] = pixel.0;
        let _ = write!(pixels, r##"<path d="M{x} {y}h1v1h-1" fill="#{red:02x}{green:02x}{blue:02x}"/>"##);
    }
    let [width, height] = ICON_SIZE;
    let name = escape_html(name);
    format!(r#"<figure><svg viewBox="0 0 {width} {height}">{pixels}</svg><figcaption>{name}</figcaption></figure>"#)
}

/// Returns an HTML page that shows the safe's code.
pub fn fridge_note_page(edition: &StoryEdition, text: &StoryText) -> String {
    let story = &edition.story;
    let keys = story.locks().filter(|lock| !lock.has_wheels).flat_map(|lock| story.code(&lock.codes));
    let symbols: String = keys.map(|key| icon_as_svg(edition, key, &text.symbol_name(key))).collect();
    // Placeholders are filled in one pass, so that a name which looks like one stays a name.
    let parts = PAGE_TEMPLATE.split('@').enumerate().map(|(index, part)| match part {
        _ if index % 2 == 0 => part.to_owned(),
        "language" => text.language.tag().to_owned(),
        "symbols" => symbols.clone(),
        key => escape_html(&text.get(key)),
    });
    parts.collect()
}
