//! Proves that a game needs only the `Game` interface and a place in one list.
//!
//! This binary is both the tests and the program that they run: with `AS_PROGRAM` set, it is PufferPet with one game more.
#![allow(clippy::unwrap_used, reason = "a failure in a helper is a failure of its test")]
#![cfg_attr(not(target_os = "linux"), allow(unused, reason = "some helpers serve only the tests for Linux"))]

mod commands;
mod game;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod window;

use std::{env, process::ExitCode};

use libtest_mimic::{Arguments, Trial};
use support::Home;

const AS_PROGRAM: &str = "TINY_GAME_AS_PROGRAM";

fn with_the_tiny_game(mut home: Home) -> Home {
    home.program = env::current_exe().unwrap();
    home.set(AS_PROGRAM, "1");
    home
}

macro_rules! trial {
    ($test:path) => {
        Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })
    };
}

fn main() -> ExitCode {
    if env::var_os(AS_PROGRAM).is_some() {
        pufferpet::add_games(&[&game::TinyGame]);
        return pufferpet::run();
    }
    let trials = vec![
        trial!(commands::its_subcommand_is_listed_and_speaks_the_users_language),
        trial!(commands::its_kind_of_file_is_checked_and_imported_beside_the_hosts_own),
        #[cfg(target_os = "linux")]
        trial!(window::it_sounds_keeps_its_own_record_and_is_paid_once),
        #[cfg(target_os = "linux")]
        trial!(window::a_pet_carries_a_chosen_photo_out_and_it_is_taken_away),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
