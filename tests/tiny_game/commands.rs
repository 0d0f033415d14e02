//! Tries the tiny game's part of the command line.

use crate::{
    support::{
        Home,
        import_samples::{THEME, download, file, zipped},
    },
    with_the_tiny_game,
};

pub fn its_subcommand_is_listed_and_speaks_the_users_language() {
    let home = with_the_tiny_game(Home::empty());
    assert!(home.ok(&["--help"]).contains("Describe a pond") && home.ok(&["open", "--help"]).contains("tiny"));
    assert_eq!(home.ok(&["pond", "Lily"]), "A pond called Lily.\n");
    home.write_settings("language = \"pt-BR\"");
    assert_eq!(home.ok(&["pond", "Lily"]), "Um lago chamado Lily.\n");
    Home::empty().run(&["pond", "Lily"]).assert_refused(2, "pond");
}

pub fn its_kind_of_file_is_checked_and_imported_beside_the_hosts_own() {
    let home = with_the_tiny_game(Home::empty());
    let files = [file("lily/pond.toml", "depth = 3\n"), file("seaside.toml", THEME)].concat();
    let archive = download(&home, "things.zip", zipped(&files));
    assert!(home.ok(&["check", &archive]).contains("A pond called lily."));
    assert!(!home.path("ponds").exists());
    assert!(home.ok(&["import", &archive]).contains("A pond called lily."));
    assert_eq!([home.read("ponds/lily/pond.toml"), home.read("themes/seaside.toml")], ["depth = 3\n", THEME]);
}
