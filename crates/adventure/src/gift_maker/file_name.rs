//! Suggests a name for a saved file.

/// Turns a person's name into a file name that every system allows, with no extension. Returns `None` if nothing is
/// left.
pub fn file_stem(name: &str) -> Option<String> {
    let parts = name.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    let stem = parts.filter(|word| word.contains(char::is_alphanumeric)).collect::<Vec<_>>().join(" ");
    let lower = stem.to_lowercase();
    let is_port = lower.len() == 4 && ["com", "lpt"].contains(&lower.trim_end_matches(char::is_numeric));
    let is_windows_device = is_port || ["con", "prn", "aux", "nul"].contains(&lower.as_str());
    (!stem.is_empty()).then(|| if is_windows_device { stem + "_" } else { stem })
}
