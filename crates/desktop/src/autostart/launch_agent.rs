//! Edits the XML property list of a launchd agent in place, so that the user's own keys survive.

use std::ops::Range;

/// launchd knows our agent by this name.
pub const LABEL: &str = "org.pufferpet.PufferPet";

/// Returns the property list of an agent that runs `program` at login.
pub fn new(program: &str) -> String {
    // Without `ProcessType`, launchd throttles the processor time that animation needs.
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
    <key>Label</key>
    <string>{LABEL}</string>
    <key>ProgramArguments</key>
    <array>
        <string>{}</string>
    </array>
    <key>RunAtLoad</key>
    <true/>
    <key>LimitLoadToSessionType</key>
    <string>Aqua</string>
    <key>ProcessType</key>
    <string>Interactive</string>
</dict>
</plist>
"#,
        escape(program)
    )
}

/// Returns the path of the program that the agent runs.
pub fn program(plist: &str) -> Option<String> {
    program_span(plist).map(|span| unescape(&plist[span]))
}

/// Returns the list with its program replaced, or `None` if it names no program.
pub fn with_program(plist: &str, program: &str) -> Option<String> {
    program_span(plist).map(|span| replaced(plist, span, &escape(program)))
}

pub fn is_disabled(plist: &str) -> bool {
    disabled_span(plist).is_some()
}

/// Returns the list with any `Disabled` key set to false.
pub fn enabled(plist: &str) -> String {
    disabled_span(plist).map_or_else(|| plist.to_owned(), |span| replaced(plist, span, "<false/>"))
}

/// Returns whether the output of `launchctl print-disabled` has us switched off, or `None` if it does not list us.
pub fn is_disabled_in_launchd(listing: &str) -> Option<bool> {
    let mut rows = listing.lines().filter_map(|line| line.split_once("=>"));
    let (_, state) = rows.find(|(label, _)| label.trim().trim_matches('"') == LABEL)?;
    // Older versions of macOS print a boolean.
    Some(matches!(state.trim(), "disabled" | "true"))
}

fn program_span(plist: &str) -> Option<Range<usize>> {
    let first_argument = || value_of(plist, "ProgramArguments")?.strip_prefix("<array>").map(str::trim_start);
    let rest = value_of(plist, "Program").or_else(first_argument)?.strip_prefix("<string>")?;
    let start = plist.len() - rest.len();
    Some(start..start + rest.find("</string>")?)
}

fn disabled_span(plist: &str) -> Option<Range<usize>> {
    let rest = value_of(plist, "Disabled")?;
    let value = ["<true/>", "<true />", "<true></true>"].into_iter().find(|value| rest.starts_with(value))?;
    let start = plist.len() - rest.len();
    Some(start..start + value.len())
}

/// Returns the rest of the text, from where a key's value starts.
fn value_of<'a>(plist: &'a str, key: &str) -> Option<&'a str> {
    let in_comment = |at: usize| plist[..at].rfind("<!--") > plist[..at].rfind("-->");
    let tag = format!("<key>{key}</key>");
    let (at, _) = plist.match_indices(&tag).find(|&(at, _)| !in_comment(at))?;
    Some(plist[at + tag.len()..].trim_start())
}

fn replaced(plist: &str, span: Range<usize>, text: &str) -> String {
    [&plist[..span.start], text, &plist[span.end..]].concat()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn unescape(text: &str) -> String {
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];
    entities.iter().fold(text.to_owned(), |text, (entity, character)| text.replace(entity, character))
}

#[cfg(test)]
mod tests {
    use super::*;

    const AWKWARD: &str = "/Users/zoé/R&D <2> &lt; \"100%\" $HOME/pufferpet";

    fn with_keys(keys: &str) -> String {
        new("/old").replace("<dict>", &format!("<dict>{keys}"))
    }

    #[test]
    fn an_awkward_path_reaches_an_xml_parser_intact() {
        let plist = new(AWKWARD);
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&plist, options).unwrap();
        assert!(document.descendants().any(|node| node.text() == Some(AWKWARD)));
        assert_eq!(program(&plist).as_deref(), Some(AWKWARD));
    }

    #[test]
    fn moving_the_program_changes_only_its_path() {
        let plist = with_keys("<key>Disabled</key>\r\n<true/><key>Nice</key><integer>5</integer>");
        assert_eq!(with_program(&plist, "/new"), Some(plist.replace("/old", "/new")));
        assert_eq!(with_program("not a list", "/new"), None);
    }

    #[test]
    fn the_disabled_key_is_respected_until_switched_on() {
        let plist = with_keys("<key>Disabled</key>\n\t<true/>");
        assert!(is_disabled(&plist));
        assert!(!is_disabled(&enabled(&plist)));
        assert!(!is_disabled(&with_keys("<!-- <key>Disabled</key><true/> -->")));
    }

    #[test]
    fn both_wordings_of_launchctl_are_understood() {
        for (state, disabled) in [("disabled", true), ("true", true), ("enabled", false), ("false", false)] {
            let listing = format!("disabled services = {{\n\t\"{LABEL}.x\" => true\n\t\"{LABEL}\" => {state}\n}}");
            assert_eq!(is_disabled_in_launchd(&listing), Some(disabled));
        }
        assert_eq!(is_disabled_in_launchd("disabled services = (no disabled services)"), None);
    }
}
