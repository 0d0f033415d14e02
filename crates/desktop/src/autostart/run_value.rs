//! Reads and writes the values that Windows keeps in the `Run` and `StartupApproved` registry keys.

/// Returns the quoted command that runs `program`. Unquoted, `C:\Program Files\pet.exe` would first try
/// `C:\Program.exe`.
pub fn command_for(program: &str) -> String {
    // Explorer does not start a path in the `\\?\` form.
    match program.strip_prefix(r"\\?\UNC\") {
        Some(share) => format!(r#""\\{share}""#),
        None => format!(r#""{}""#, program.strip_prefix(r"\\?\").unwrap_or(program)),
    }
}

/// Returns the path of the launcher that starts `program` without a console, unless `program` has been renamed.
pub fn launcher_of(program: &str) -> Option<String> {
    let (folder, name) = program.rsplit_once('\\')?;
    name.eq_ignore_ascii_case("pufferpet.exe").then(|| format!(r"{folder}\pufferpetw.exe"))
}

/// Returns the program's path from a command, without quotes or arguments.
pub fn program(command: &str) -> &str {
    let command = command.trim();
    command.strip_prefix('"').and_then(|rest| rest.split('"').next()).unwrap_or(command)
}

/// Reads a `StartupApproved` value. Task Manager and Settings write 2 or 6 for on and 3 or 7 for off, then a time.
pub fn is_switched_off(approval: &[u8]) -> bool {
    approval.first().is_some_and(|flags| flags & 1 == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_is_quoted_and_read_back() {
        let path = r"C:\Users\Zoé\100% $ & more\pufferpet.exe";
        assert_eq!(command_for(path), format!("\"{path}\""));
        assert_eq!(program(&command_for(path)), path);
        assert_eq!(program(r#""C:\a b\pet.exe" show"#), r"C:\a b\pet.exe");
        assert_eq!(program(r"C:\pet.exe"), r"C:\pet.exe");
    }

    #[test]
    fn verbatim_paths_become_ordinary_ones() {
        assert_eq!(command_for(r"\\?\C:\pet.exe"), r#""C:\pet.exe""#);
        assert_eq!(command_for(r"\\?\UNC\server\share\pet.exe"), r#""\\server\share\pet.exe""#);
    }

    #[test]
    fn the_launcher_is_beside_a_program_that_has_kept_its_name() {
        assert_eq!(launcher_of(r"C:\a b\PufferPet.EXE").as_deref(), Some(r"C:\a b\pufferpetw.exe"));
        assert_eq!(launcher_of(r"C:\a b\old-pufferpet.exe"), None);
    }

    #[test]
    fn odd_flags_mean_off() {
        assert!(is_switched_off(&[3, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8]));
        assert!(is_switched_off(&[7, 0, 0, 0]));
        assert!(!is_switched_off(&[2, 0, 0, 0]));
        assert!(!is_switched_off(&[]));
    }
}
