//! Reads and edits `settings.toml` a line at a time. A TOML parser would refuse the whole file for one mistake, and
//! for `True` or an unquoted word; this keeps every other line working, and every comment where it was.

use std::ops::Range;

use super::settings::{Setting, Settings};
use crate::locale::{Message, msg};

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

enum Line {
    Blank,
    /// The key in its proper spelling, and where in the line its value stands, quotes included.
    Pair(String, Range<usize>),
    Section,
    Nonsense,
}

fn classify(line: &str) -> Line {
    let content = line.trim();
    if content.is_empty() || content.starts_with('#') {
        return Line::Blank;
    }
    if content.starts_with('[') && content.contains(']') {
        return Line::Section;
    }
    let Some((key, rest)) = line.split_once('=') else { return Line::Nonsense };
    let value = rest.trim();
    let start = key.len() + 1 + (rest.len() - rest.trim_start_matches([' ', '\t', '\u{a0}']).len());
    let closing_quote = value.starts_with(['"', '\'']).then(|| value[1..].find(&value[..1])).flatten();
    let comment_may_start = closing_quote.map_or(0, |index| index + 2);
    let length = value[comment_may_start..].find('#').map_or(value.len(), |index| comment_may_start + index);
    let value = value[..length].trim_end();
    let start = line[start..].find(value).map_or(start, |index| start + index);
    Line::Pair(key.trim().trim_matches(QUOTES).to_lowercase().replace('-', "_"), start..start + value.len())
}

fn unquote(value: &str) -> Option<String> {
    if let Ok(toml::Value::String(text)) = value.parse() {
        return Some(text);
    }
    let is_balanced = value.starts_with(QUOTES) == value.ends_with(QUOTES);
    (is_balanced && !value.is_empty()).then(|| value.trim_matches(QUOTES).to_owned())
}

/// Lines with their endings, which may be LF, CRLF or CR.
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

/// `check` may object to a setting that is well spelled, such as a theme that does not exist.
pub fn read(text: &str, file: &str, check: impl Fn(&Setting) -> Option<Message>) -> (Settings, Vec<Message>) {
    let (mut settings, mut mistakes, mut seen) = (Settings::default(), Vec::new(), Vec::new());
    let mut is_in_section = false;
    for (index, line) in lines(text).enumerate() {
        let mistake = match classify(line) {
            Line::Section => {
                is_in_section = true;
                Some(msg!("setting-section"))
            }
            Line::Blank => None,
            _ if is_in_section => None,
            Line::Nonsense => Some(msg!("setting-not-a-pair")),
            Line::Pair(key, value) => match unquote(&line[value]).map(|value| Setting::parse(&key, &value)) {
                None => Some(msg!("setting-not-a-pair")),
                Some(Err(mistake)) => Some(mistake),
                Some(Ok(setting)) => check(&setting).or_else(|| {
                    settings.apply(setting);
                    let repeated = seen.contains(&key).then(|| msg!("setting-repeated", key = &key));
                    seen.push(key);
                    repeated
                }),
            },
        };
        mistakes.extend(mistake.map(|mistake| mistake.with("file", file).with("line", index + 1)));
    }
    (settings, mistakes)
}

/// Changes the one value, or adds a line for it above any section.
pub fn with_setting(text: &str, setting: &Setting) -> String {
    let (key, value) = setting.to_toml();
    let mut lines: Vec<String> = lines(text).map(String::from).collect();
    let top_level = lines.iter().position(|line| matches!(classify(line), Line::Section)).unwrap_or(lines.len());
    let mut found = false;
    for line in &mut lines[..top_level] {
        if let Line::Pair(its_key, old_value) = classify(line)
            && its_key == key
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
    use crate::{
        locale::{Language, Locale},
        store::{settings::Switch, settings_file::TEMPLATE},
    };

    fn read_in_english(text: &str) -> (Settings, Vec<String>) {
        let (settings, mistakes) = read(text, "settings.toml", |_| None);
        (settings, mistakes.iter().map(|mistake| Locale::new(Language::English).say(mistake)).collect())
    }

    #[test]
    fn every_key_that_version_0_1_wrote_means_the_same() {
        let (settings, mistakes) = read_in_english(include_str!("../../tests/fixtures/home-0.1/settings.toml"));
        let Settings { pet_size, opacity, nap_after_seconds, volume, text_speed, .. } = settings;
        assert_eq!(
            ([pet_size, opacity, nap_after_seconds, volume, text_speed], mistakes),
            ([3, 85, 900, 35, 5], vec![])
        );
        let chosen = (settings.theme.as_deref(), settings.language, settings.scale);
        assert_eq!(chosen, (Some("seaside"), Some(Language::BrazilianPortuguese), Some(1)));
        assert_eq!(format!("{} {}", settings.night_starts, settings.night_ends), "19:30:00 05:15:00");
        use Switch::*;
        let on = [StayHere, ClickThrough, FadeOnHover, ReducedMotion, Sound, Relaxed, Family];
        assert_eq!(on.map(|switch| settings.is_on(switch)), [true; 7]);
        assert_eq!(
            [FollowPointer, LeaveFullScreen, Music, GameSounds].map(|switch| settings.is_on(switch)),
            [false; 4]
        );
    }

    #[test]
    fn the_template_states_the_defaults_in_valid_toml() {
        assert_eq!(read_in_english(TEMPLATE), (Settings::default(), vec![]));
        assert!(TEMPLATE.parse::<toml::Table>().is_ok());
    }

    #[test]
    fn letter_case_quotes_and_line_endings_do_not_matter() {
        let clean = read_in_english("theme = \"halloween\"\nlanguage = \"pt-BR\"\nstay_here = true\nscale = 2\n");
        assert_eq!((clean.0.theme.as_deref(), clean.0.scale, clean.1.len()), (Some("halloween"), Some(2), 0));
        for text in [
            "theme = 'HALLOWEEN' # boo\r\nlanguage=\"PT_br\"\r\n\r\n  stay_here = True\r\nscale = \"2\"",
            "Theme = Halloween\rlanguage = “pt”\rstay-here = \"YES\"\rscale = 2.0\r",
        ] {
            assert_eq!(read_in_english(text), clean, "{text}");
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
            with_setting(&with_setting(text, &Setting::theme("Normal")), &Setting::Switch(Switch::StayHere, true));
        assert_eq!(edited, "# mine\r\ntheme  =  \"normal\"   # why\r\nbroken line\r\nstay_here = true\r\n");
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn an_edit_takes_effect_in_any_text(text in "((opacity|theme|é)?[ =\"'#\\[\\]“\u{a0}\u{2003}\r\n5]){0,30}", opacity in 20..=100u32) {
            let edited = with_setting(&text, &Setting::Opacity(opacity));
            prop_assert_eq!(read(&edited, "", |_| None).0.opacity, opacity);
        }
    }
}
