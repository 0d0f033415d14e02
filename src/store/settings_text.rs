//! Reads and edits `settings.toml` a line at a time. A TOML parser would refuse the whole file for one mistake, and
//! for `True` or an unquoted word; this keeps every other line working, and every comment where it was.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
};

use base::{locale::Message, msg};
use encoding_rs::UTF_8;
use kit::settings::{SettingChange, Settings};
use serde_json::Value;

/// A file with more is not a settings file, and the rest of it is not read.
const MOST_MISTAKES: usize = 200;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Says what one line of the settings file is.
enum SettingsLine {
    Blank,
    /// This holds the key in its proper spelling, and where in the line its value stands, quotes included.
    Pair(String, Range<usize>),
    Section,
    Invalid,
}

fn classify(line: &str) -> SettingsLine {
    let content = line.trim();
    if content.is_empty() || content.starts_with('#') {
        return SettingsLine::Blank;
    }
    if content.starts_with('[') && content.contains(']') {
        return SettingsLine::Section;
    }
    let Some((key, rest)) = line.split_once('=') else { return SettingsLine::Invalid };
    let span = valid_toml_value(line).unwrap_or_else(|| loose_value(line, key, rest));
    SettingsLine::Pair(key.trim().trim_matches(QUOTES).to_lowercase().replace('-', "_"), span)
}

/// Finds the value in a line that is valid TOML.
fn valid_toml_value(line: &str) -> Option<Range<usize>> {
    let document = toml_edit::Document::parse(line.trim_end_matches(['\r', '\n'])).ok()?;
    document.iter().next()?.1.as_value()?.span()
}

/// Finds a value that lacks its quotes, or has odd ones. `key` and `rest` lie on either side of the line's `=`.
fn loose_value(line: &str, key: &str, rest: &str) -> Range<usize> {
    let value = rest.trim();
    let start = key.len() + 1 + (rest.len() - rest.trim_start_matches([' ', '\t', '\u{a0}']).len());
    let closing_quote = value.starts_with(['"', '\'']).then(|| value[1..].find(&value[..1])).flatten();
    let comment_may_start = closing_quote.map_or(0, |index| index + 2);
    let length = value[comment_may_start..].find('#').map_or(value.len(), |index| comment_may_start + index);
    let value = value[..length].trim_end();
    let start = line[start..].find(value).map_or(start, |index| start + index);
    start..start + value.len()
}

/// Returns a value without its quotes, or `None` if it is empty or has a quote at one end only.
fn unquote(value: &str) -> Option<String> {
    if let Ok(toml_edit::Value::String(text)) = value.parse() {
        return Some(text.into_value());
    }
    let is_balanced = value.starts_with(QUOTES) == value.ends_with(QUOTES);
    (is_balanced && !value.is_empty()).then(|| value.trim_matches(QUOTES).to_owned())
}

/// Splits text into lines that keep their endings, which may be LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let end =
            rest.find(['\r', '\n']).map_or(rest.len(), |at| at + if rest[at..].starts_with("\r\n") { 2 } else { 1 });
        let line;
        (line, rest) = rest.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}

/// Holds the text of the settings file. A malformed byte affects only its own line.
pub struct SettingsText {
    text: String,
    /// These are the bytes of each line that is malformed, without its ending.
    malformed: Vec<Vec<u8>>,
}

impl SettingsText {
    pub fn new(bytes: &[u8]) -> Self {
        let (text, encoding, _) = UTF_8.decode(bytes);
        let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).split(|byte| b"\r\n".contains(byte));
        let malformed = lines.filter(|line| encoding == UTF_8 && str::from_utf8(line).is_err());
        Self { text: text.into_owned(), malformed: malformed.map(Vec::from).collect() }
    }

    /// Returns whether the file has been emptied, zeroed or cut off, as opposed to edited. Only a NUL proves that
    /// without a `last_good` to compare it with.
    pub fn is_damaged(&self, last_good: Option<&Self>) -> bool {
        let text = self.text.as_str();
        let Some(last_good) = last_good.map(|it| it.text.as_str()).filter(|old| *old != text) else {
            return text.contains('\0');
        };
        if text.contains('\0') || text.trim().is_empty() {
            return text.contains('\0') || !pairs(last_good).is_empty();
        }
        // Someone who deletes lines leaves the last one whole, and an editor ends it as it ended it before.
        if text.ends_with(['\r', '\n']) {
            return false;
        }
        let lacks_settings = pairs(text) != pairs(last_good);
        // The cut may have come in the middle of a letter.
        if let Some(rest) = last_good.strip_prefix(text.trim_end_matches(char::REPLACEMENT_CHARACTER)) {
            return lacks_settings && rest.find(['\r', '\n']).is_some_and(|end| !rest[..end].trim().is_empty());
        }
        let last_line = lines(text).last().unwrap_or_default();
        let is_unfinished =
            matches!(classify(last_line), SettingsLine::Pair(_, value) if unquote(&last_line[value.clone()]).is_none());
        is_unfinished && lines(text).count() <= lines(last_good).count()
    }

    /// Returns the settings, and a message for each bad line. `check` may object to a theme that is well spelled but
    /// does not exist.
    pub fn read(&self, file: &str, check: impl Fn(&Settings) -> Option<Message>) -> (Settings, Vec<Message>) {
        read(&self.text, file, check)
    }

    /// Returns the file as UTF-8. A malformed line keeps its bytes, so that the user can still mend it.
    pub fn with_settings(&self, settings: &[SettingChange]) -> Vec<u8> {
        let text = settings.iter().fold(self.text.clone(), |text, setting| with_setting(&text, setting));
        let originals: HashMap<_, _> =
            self.malformed.iter().map(|line| (String::from_utf8_lossy(line), line)).collect();
        let restore = |line: &str| {
            let (content, ending) = line.split_at(line.trim_end_matches(['\r', '\n']).len());
            [originals.get(content).map_or(content.as_bytes(), |bytes| bytes), ending.as_bytes()].concat()
        };
        lines(&text).flat_map(restore).collect()
    }
}

/// Lists each key with its value as it is spelled.
fn pairs(text: &str) -> BTreeSet<(String, &str)> {
    let pair = |line| match classify(line) {
        SettingsLine::Pair(key, value) => Some((key, &line[value])),
        _ => None,
    };
    lines(text).filter_map(pair).collect()
}

fn read(text: &str, file: &str, check: impl Fn(&Settings) -> Option<Message>) -> (Settings, Vec<Message>) {
    let mut settings = Settings::default();
    let mut mistakes = Vec::new();
    let mut seen = BTreeSet::new();
    let mut is_in_section = false;
    for (index, line) in lines(text).enumerate() {
        let mistake = match classify(line) {
            _ if line.contains(char::REPLACEMENT_CHARACTER) => Some(msg!("setting-malformed")),
            SettingsLine::Section => {
                is_in_section = true;
                Some(msg!("setting-section"))
            }
            SettingsLine::Blank => None,
            _ if is_in_section => None,
            SettingsLine::Invalid => Some(msg!("setting-not-a-pair")),
            SettingsLine::Pair(key, value) => match unquote(&line[value]) {
                None => Some(msg!("setting-not-a-pair")),
                Some(value) => {
                    let mut changed = settings.clone();
                    let mistake = match changed.apply(&SettingChange { key: key.clone(), value: value.as_str().into() })
                    {
                        Err(error) => Some(error.message(&key, &value)),
                        Ok(()) if changed.theme != settings.theme => check(&changed),
                        Ok(()) => None,
                    };
                    mistake.or_else(|| {
                        settings = changed;
                        seen.replace(key).map(|key| msg!("setting-repeated", key = key))
                    })
                }
            },
        };
        mistakes.extend(mistake.map(|mistake| mistake.with("file", file).with("line", index + 1)));
        if mistakes.len() >= MOST_MISTAKES {
            break;
        }
    }
    (settings, mistakes)
}

/// Changes the one value, or adds a line for it above any section.
fn with_setting(text: &str, setting: &SettingChange) -> String {
    let key = &setting.key;
    let value: toml_edit::Value = match &setting.value {
        Value::Bool(is_on) => (*is_on).into(),
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().into(),
        Value::Number(number) => number.as_i64().unwrap_or_default().into(),
        other => other.as_str().unwrap_or_default().into(),
    };
    let mut lines: Vec<String> = lines(text).map(String::from).collect();
    let top_level =
        lines.iter().position(|line| matches!(classify(line), SettingsLine::Section)).unwrap_or(lines.len());
    let mut found = false;
    for line in &mut lines[..top_level] {
        if let SettingsLine::Pair(its_key, old_value) = classify(line)
            && its_key == *key
        {
            line.replace_range(old_value, &value.to_string());
            found = true;
        }
    }
    if !found {
        let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
        if let Some(last) = lines[..top_level].last_mut().filter(|last| !last.ends_with(['\n', '\r'])) {
            last.push_str(ending);
        }
        lines.insert(top_level, format!("{key} = {value}{ending}"));
    }
    lines.concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::store::settings_file::TEMPLATE;
    use base::locale::Language;
    use kit::setting;

    fn read_in_english(text: &str) -> (Settings, Vec<String>) {
        let (settings, mistakes) = read(text, "settings.toml", |_| None);
        (settings, mistakes.iter().map(|mistake| crate::content::locale(Language::English).say(mistake)).collect())
    }

    #[test]
    fn every_key_that_version_0_1_wrote_means_the_same() {
        let (settings, mistakes) = read_in_english(include_str!("../../tests/fixtures/home-0.1/settings.toml"));
        let Settings { pet_size, opacity, nap_after_seconds, volume, text_speed, .. } = settings;
        assert_eq!(
            ([pet_size, opacity, nap_after_seconds, volume, text_speed], mistakes),
            ([3, 85, 900, 35, 5], vec![])
        );
        let chosen = (settings.theme.as_deref(), settings.language, settings.scale.map(kit::UiScale::factor));
        assert_eq!(chosen, (Some("seaside"), Some(Language::BrazilianPortuguese), Some(1.0)));
        assert_eq!(format!("{} {}", settings.night_starts, settings.night_ends), "19:30:00 05:15:00");
        let Settings { stay_here, click_through, fade_on_hover, reduced_motion, sound, relaxed, family, .. } = settings;
        assert_eq!([stay_here, click_through, fade_on_hover, reduced_motion, sound, relaxed, family], [true; 7]);
        let Settings { follow_pointer, leave_full_screen, music, game_sounds, .. } = settings;
        assert_eq!([follow_pointer, leave_full_screen, music, game_sounds], [false; 4]);
    }

    #[test]
    fn the_template_states_the_defaults_in_valid_toml() {
        assert_eq!(read_in_english(TEMPLATE), (Settings::default(), vec![]));
        assert!(TEMPLATE.parse::<toml::Table>().is_ok());
    }

    #[test]
    fn letter_case_quotes_and_line_endings_do_not_matter() {
        let clean = read_in_english("theme = \"halloween\"\nlanguage = \"pt-BR\"\nstay_here = true\nscale = 2\n");
        assert_eq!(
            (clean.0.theme.as_deref(), clean.0.scale.map(kit::UiScale::factor), clean.1.len()),
            (Some("halloween"), Some(2.0), 0)
        );
        for text in [
            "theme = 'HALLOWEEN' # boo\r\nlanguage=\"PT_br\"\r\n\r\n  stay_here = True\r\nscale = \"2\"",
            "Theme = Halloween\rlanguage = “pt”\rstay-here = \"YES\"\rscale = 2.0\r",
        ] {
            assert_eq!(read_in_english(text), clean, "{text}");
        }
    }

    #[test]
    fn a_roaming_area_is_read_however_it_is_typed_and_a_wrong_one_costs_only_its_line() {
        let read = |value: &str| {
            let (settings, mistakes) = read_in_english(&format!("roaming_area = {value}\r\npet_size = 3"));
            assert_eq!(settings.pet_size, 3);
            (settings.setting("roaming_area").value, mistakes)
        };
        for typed in [
            r#""12.5-100% x 0-40% on HDMI-1" # mine"#,
            "12.5-100x0-40 on HDMI-1",
            "'  12,5% - 100 %  X  0%-40%,  ON\tHDMI-1 '",
            "“12.50–100% × 0–40% on HDMI-1”",
            "12.5 to 100%, 0 to 40% on HDMI-1",
            "12.5\u{a0}..\u{a0}100; 00..40.001 on\u{a0}HDMI-1",
        ] {
            assert_eq!(read(typed), ("12.5-100% x 0-40% on HDMI-1".into(), vec![]), "{typed}");
        }
        for kept in ["0-50% x 0-50%", "0-50% x 0-50% on Écran x on #2 (1)"] {
            assert_eq!(read(&format!("\"{kept}\"")), (kept.into(), vec![]));
        }
        for unset in ["Anywhere", "\"\"", "auto", "none", "OFF", "false"] {
            assert_eq!(read(unset), ("anywhere".into(), vec![]), "{unset}");
        }
        let wrong = ["true", "50", "0-50%", "50-0 x 0-50", "5-5 x 0-50", "-5-50 x 0-50", "0-101 x 0-50", "800x600+0+0"];
        let worse = ["0-NaN x 0-inf", "[0, 0, 50, 50]", "0-5 x 0-5 x 0-5", "0-5 x 0-5 on", "0-5 x 0-5 only", "İ on é"];
        for typed in wrong.into_iter().chain(worse) {
            let (value, mistakes) = read(typed);
            assert!(value == "anywhere" && mistakes.len() == 1, "{typed}");
            assert!(mistakes[0].contains("line 1: roaming_area takes") && mistakes[0].contains(typed), "{mistakes:?}");
        }
    }

    #[test]
    fn each_mistake_is_named_with_its_line_while_the_rest_applies() {
        let (settings, mistakes) = read_in_english(
            "opacity = 5\ntheme = \"norm\nstay_hear = true\nwhat\npet_size = 3\nsound = loud\n[old]\npet_size = 1",
        );
        assert_eq!(settings, read_in_english("pet_size = 3").0);
        assert_eq!(settings.pet_size, 3);
        let expected =
            [(1, "20 to 100"), (2, "name = value"), (3, "stay_hear"), (4, "name = value"), (6, "loud"), (7, "section")];
        assert_eq!(mistakes.len(), expected.len());
        for (mistake, (line, cause)) in mistakes.iter().zip(expected) {
            assert!(mistake.contains(&format!("line {line}:")) && mistake.contains(cause), "{mistake}");
        }
    }

    #[test]
    fn an_edit_changes_one_value_and_nothing_else() {
        let text = "# mine\r\ntheme  =  'a#b'   # why\r\nbroken line";
        let edited =
            with_setting(&with_setting(text, &setting!(theme = Some("normal".into()))), &setting!(stay_here = true));
        assert_eq!(edited, "# mine\r\ntheme  =  \"normal\"   # why\r\nbroken line\r\nstay_here = true\r\n");
    }

    fn is_damaged(text: &str, last_good: &str) -> bool {
        SettingsText::new(text.as_bytes()).is_damaged(Some(&SettingsText::new(last_good.as_bytes())))
    }

    #[test]
    fn a_cut_within_any_line_is_damage_and_a_cut_between_lines_is_an_edit() {
        let whole = "# Mine\ntheme = \"normal\"\nopacity = 85 # nice\nvolume = 35\n";
        for length in 0..whole.len() {
            let is_between_lines = whole[..length].ends_with('\n') || whole[length..].starts_with('\n');
            assert_eq!(is_damaged(&whole[..length], whole), !is_between_lines, "{:?}", &whole[..length]);
        }
    }

    #[test]
    fn edits_are_not_damage() {
        assert!(is_damaged("opacity = 30\ntheme = \"hall", "opacity = 85\ntheme = \"normal\"\nvolume = 3\n"));
        assert!(!is_damaged("volume = 3", "volume = 35"));
        assert!(!is_damaged("volume = 3\n", "volume = 35\n"));
        assert!(!is_damaged("volume = 35", "volume = 35 # loud\n"));
        assert!(!is_damaged("volume = 35\ntheme = \"hall", "volume = 35\n"));
        assert!(!is_damaged("", "# Nothing is set here.\n"));
    }

    #[test]
    fn a_malformed_byte_costs_only_its_line_and_survives_an_edit() {
        let text = SettingsText::new(b"opacity = 30\r\ntheme = \"caf\xe9\"\r\n# A\xc3\xa7\xc3\xa3o\r\nvolume = 5\r\n");
        let (settings, mistakes) = text.read("settings.toml", |_| None);
        assert_eq!(settings, read_in_english("opacity = 30\nvolume = 5").0);
        assert_eq!(mistakes, [msg!("setting-malformed", file = "settings.toml", line = 2)]);
        let edited = b"opacity = 30\r\ntheme = \"caf\xe9\"\r\n# A\xc3\xa7\xc3\xa3o\r\nvolume = 6\r\n";
        assert_eq!(text.with_settings(&[setting!(volume = 6)]), edited);
    }

    proptest! {
        #![proptest_config(base::testing::cases(256))]

        #[test]
        fn an_edit_takes_effect_in_any_text(text in "((opacity|theme|é)?[ =\"'#\\[\\]“\u{a0}\u{2003}\r\n5]){0,30}", opacity in 20..=100u32) {
            let edited = with_setting(&text, &setting!(opacity = opacity));
            prop_assert_eq!(read(&edited, "", |_| None).0.opacity, opacity);
        }
    }
}
