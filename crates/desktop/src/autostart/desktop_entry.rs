//! Edits the text of a `.desktop` file line by line, so that the user's own keys and comments survive.

use super::{AutostartStatus, is_same_program};

const LAUNCHER: &str = include_str!("../../../../packaging/pufferpet.desktop");

/// Desktops switch an entry off with these keys. Each is paired with the value that does it.
const OFF_SWITCHES: [(&str, bool); 3] =
    [("Hidden", true), ("X-GNOME-Autostart-enabled", false), ("X-MATE-Autostart-enabled", false)];

/// Holds the lines of a `.desktop` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DesktopEntry {
    lines: Vec<String>,
}

impl DesktopEntry {
    pub fn new(program: &str) -> Self {
        // The launcher's lines after the first empty one are for menus, so they are left out.
        let mut entry = Self::parse(LAUNCHER.split("\n\n").next().unwrap_or(LAUNCHER));
        entry.replace("Exec", &command_for(program));
        entry
    }

    pub fn parse(text: &str) -> Self {
        Self { lines: text.trim_start_matches('\u{feff}').lines().map(str::to_owned).collect() }
    }

    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    pub fn has_command(&self) -> bool {
        self.value("Exec").is_some_and(|command| !command.is_empty())
    }

    pub fn status(&self) -> AutostartStatus {
        if OFF_SWITCHES.iter().any(|&(key, off)| self.flag(key) == Some(off)) {
            AutostartStatus::SwitchedOffBySystem
        } else if self.has_command() {
            AutostartStatus::On
        } else {
            AutostartStatus::Off
        }
    }

    pub fn switch_on(&mut self) {
        for (key, off) in OFF_SWITCHES {
            self.replace(key, &(!off).to_string());
        }
    }

    /// Makes the entry run `program`. A command that already runs `program` is kept, with whatever the user has wrapped
    /// around it.
    pub fn set_program(&mut self, program: &str) {
        let names_it =
            |word: &String| is_same_program(word, program) || word.split_whitespace().any(|part| part == program);
        if self.value("Exec").is_some_and(|command| !split_arguments(command).iter().any(names_it)) {
            self.replace("Exec", &command_for(program));
            self.replace("TryExec", &escape(program));
        }
    }

    fn flag(&self, key: &str) -> Option<bool> {
        match self.value(key)? {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }

    fn value(&self, key: &str) -> Option<&str> {
        self.find(key).map(|(_, value)| value)
    }

    /// Sets the value of a key, and does nothing if the key is absent.
    fn replace(&mut self, key: &str, value: &str) {
        if let Some((index, _)) = self.find(key) {
            self.lines[index] = format!("{key}={value}");
        }
    }

    /// Returns the line number and value of a key in the main group. Of two, the last counts, as in GLib.
    fn find(&self, key: &str) -> Option<(usize, &str)> {
        let lines = self.lines.iter().map(|line| line.trim()).enumerate();
        lines
            .skip_while(|&(_, line)| line != "[Desktop Entry]")
            .skip(1)
            .take_while(|(_, line)| !line.starts_with('['))
            .filter_map(|(index, line)| Some((index, line.split_once('=')?)))
            .filter(|(_, (name, _))| name.trim_end() == key)
            .map(|(index, (_, value))| (index, value.trim_start()))
            .last()
    }
}

/// Returns the value of `Exec` that runs `program`, quoted and escaped.
fn command_for(program: &str) -> String {
    // The specification forbids `=` in a program's path, and GLib looks for the program before it undoes `%%`. Both
    // are fine in an argument, except that `env` would take `=` for an assignment.
    let launcher = if program.contains('=') {
        "nice -n 0 "
    } else if program.contains('%') {
        "env "
    } else {
        ""
    };
    let quoted = ['\\', '"', '`', '$'].iter().fold(program.to_owned(), |text, c| text.replace(*c, &format!("\\{c}")));
    escape(&format!("{launcher}\"{}\"", quoted.replace('%', "%%")))
}

/// Escapes a string value, which comes on top of a command's own quoting.
fn escape(value: &str) -> String {
    value.replace('\\', r"\\").replace('\n', r"\n").replace('\r', r"\r").replace('\t', r"\t")
}

fn unescape(value: &str) -> String {
    let undo = |part: &str| part.replace(r"\s", " ").replace(r"\n", "\n").replace(r"\r", "\r").replace(r"\t", "\t");
    value.split(r"\\").map(undo).collect::<Vec<_>>().join("\\")
}

/// Splits the value of `Exec` into its arguments, without their quotes.
fn split_arguments(command: &str) -> Vec<String> {
    let command = unescape(command).replace("%%", "%");
    let mut characters = command.chars();
    let mut words = Vec::new();
    let mut word = String::new();
    let mut in_quotes = false;
    while let Some(character) = characters.next() {
        match character {
            '"' => in_quotes = !in_quotes,
            '\\' => word.extend(characters.next()),
            ' ' if !in_quotes => words.push(std::mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.push(word);
    words
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn commands_are_quoted_as_the_specification_says() {
        assert_eq!(command_for("/opt/mes jouets/été"), r#""/opt/mes jouets/été""#);
        assert_eq!(command_for(r#"/a$b/"c"/d\e"#), r#""/a\\$b/\\"c\\"/d\\\\e""#);
        assert_eq!(command_for("/100%/pet"), r#"env "/100%%/pet""#);
        assert_eq!(command_for("/a=b/pet"), r#"nice -n 0 "/a=b/pet""#);
    }

    proptest! {
        #[test]
        fn any_path_survives_the_file(program in r#"/[a-zé nrst$%="'`\\\n\r\t]{0,12}"#) {
            let entry = DesktopEntry::parse(&DesktopEntry::new(&program).text());
            prop_assert_eq!(split_arguments(entry.value("Exec").unwrap()).pop(), Some(program));
        }
    }

    #[test]
    fn a_new_entry_has_none_of_the_launchers_actions() {
        let text = DesktopEntry::new("/pet").text();
        assert!(text.contains("Icon=pufferpet\n") && !text.contains("Action"), "{text}");
    }

    #[test]
    fn each_off_switch_is_respected_until_switched_on() {
        for switch in ["Hidden=true", "Hidden = 1", "X-GNOME-Autostart-enabled=false"] {
            let mut entry = DesktopEntry::parse(&format!("\u{feff}[Desktop Entry]\r\nExec=/pet\r\n{switch}\r\n"));
            assert_eq!(entry.status(), AutostartStatus::SwitchedOffBySystem, "{switch}");
            entry.switch_on();
            assert_eq!(entry.status(), AutostartStatus::On, "{switch}");
        }
    }

    #[test]
    fn comments_and_other_groups_switch_nothing_off() {
        let entry = DesktopEntry::parse("[Desktop Entry]\nExec=/pet\n#Hidden=true\n[Desktop Action a]\nHidden=true\n");
        assert_eq!(entry.status(), AutostartStatus::On);
    }

    #[test]
    fn a_file_without_a_command_starts_nothing() {
        assert_eq!(DesktopEntry::parse("").status(), AutostartStatus::Off);
        assert_eq!(DesktopEntry::parse("Exec=/pet").status(), AutostartStatus::Off);
    }

    #[test]
    fn moving_the_program_changes_only_its_path() {
        let text = |path| format!("# Mine\n[Desktop Entry]\nTryExec={path}\nExec=\"{path}\"\nHidden=true\nX-Delay=9\n");
        let mut entry = DesktopEntry::parse(&text("/old/new/pet"));
        entry.set_program("/new/pet");
        assert_eq!(entry.text(), text("/new/pet"));
    }

    #[test]
    fn a_wrapper_around_the_right_program_is_kept() {
        for command in ["env LANG=fr /bin/pet", r#"sh -c "sleep 9; /bin/pet""#] {
            let mut entry = DesktopEntry::parse(&format!("[Desktop Entry]\nExec={command}\n"));
            entry.set_program("/bin/pet");
            assert_eq!(entry.value("Exec"), Some(command));
        }
    }
}
