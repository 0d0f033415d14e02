//! Decodes and compares file names, which each system's archiver writes in its own way.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, WINDOWS_1252};
use oem_cp::{code_table::DECODING_TABLE_CP850, decode_string_complete_table};
use unicode_normalization::UnicodeNormalization;

/// The encoding is guessed from this many bytes of names. The detector is slow, and has decided long before.
const MAX_SAMPLE_BYTES: usize = 64 << 10;
const JUNK_NAMES: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// Holds a file's name as the bytes that the zip or the system gave.
pub struct RawName {
    pub bytes: Vec<u8>,
    /// The name is known to be UTF-8. Otherwise its encoding has to be guessed.
    pub is_utf8: bool,
}

/// Returns whether an archiver, a file manager or version control has left this file behind. `name` is one part of a
/// path.
pub fn is_junk(name: &str) -> bool {
    name.starts_with('.') || JUNK_NAMES.iter().any(|junk| junk.eq_ignore_ascii_case(name))
}

/// Rewrites a relative path with single forward slashes and composed letters. Returns `None` if it is absolute or goes
/// up a folder.
pub fn normalize_path(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".").collect();
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    let leads_out = has_drive || path.starts_with(['/', '\\']) || parts.contains(&"..");
    (!leads_out).then(|| compose_accents(&parts.join("/")))
}

/// Joins each accent with its letter (Unicode NFC), since macOS stores them apart.
pub fn compose_accents(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// Returns a key that is equal for two names that some file system would take for one.
pub fn fold_case(name: &str) -> String {
    compose_accents(&name.to_lowercase())
}

/// Decodes names by one guess at their encoding for them all, since a short one makes sense in several encodings.
pub fn decode(names: &[&RawName]) -> Vec<String> {
    let undeclared = names.iter().filter(|name| !name.is_utf8 && !name.bytes.is_ascii());
    let sample =
        Vec::from_iter(undeclared.flat_map(|name| name.bytes.iter().chain(b"/")).copied().take(MAX_SAMPLE_BYTES));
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
