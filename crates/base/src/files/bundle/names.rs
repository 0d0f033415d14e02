//! File names as each system's archiver writes them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, WINDOWS_1252};
use oem_cp::{code_table::DECODING_TABLE_CP850, decode_string_complete_table};
use unicode_normalization::UnicodeNormalization;

/// The detector is slow, and has made up its mind long before this many bytes of names.
const LONGEST_SAMPLE: usize = 64 << 10;
const JUNK: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

pub struct RawName {
    pub bytes: Vec<u8>,
    /// Otherwise its encoding has to be guessed.
    pub is_utf8: bool,
}

/// What archivers, file managers and version control leave behind. `name` is one part of a path.
pub fn is_junk(name: &str) -> bool {
    name.starts_with('.') || JUNK.iter().any(|junk| junk.eq_ignore_ascii_case(name))
}

/// With single forward slashes and composed letters. `None` if it is absolute or goes up a folder.
pub fn tidy(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".").collect();
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    let leads_out = has_drive || path.starts_with(['/', '\\']) || parts.contains(&"..");
    (!leads_out).then(|| composed(&parts.join("/")))
}

/// macOS stores an accent apart from its letter.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// Equal for two names that some file system would take for one.
pub fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}

/// One guess serves all the names, since a short one makes sense in several encodings.
pub fn decode(names: &[&RawName]) -> Vec<String> {
    let undeclared = names.iter().filter(|name| !name.is_utf8 && !name.bytes.is_ascii());
    let sample =
        Vec::from_iter(undeclared.flat_map(|name| name.bytes.iter().chain(b"/")).copied().take(LONGEST_SAMPLE));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let guessed = detector.guess(None, Utf8Detection::Allow);
    let decode = |name: &&RawName| match if name.is_utf8 { UTF_8 } else { guessed } {
        // The detector knows only the web's encodings. A western Windows writes a zip's names in its DOS code page.
        western if western == WINDOWS_1252 => decode_string_complete_table(&name.bytes, &DECODING_TABLE_CP850),
        encoding => encoding.decode_without_bom_handling(&name.bytes).0.into_owned(),
    };
    names.iter().map(decode).collect()
}
