//! Guesses at films from idle inhibitors, where the compositor says nothing of full-screen windows.
//!
//! Music, downloads, calls and "stay awake" switches hold inhibitors too, some of them all day. So one counts only if
//! it names something that is watched, only for the length of a long film, and only until the user calls the pets back.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

const LONGEST_FILM: Duration = Duration::from_secs(3 * 60 * 60);
/// Reasons may be translated, so players are known by name too. Mutter gives the reason `idle-inhibit` for any window
/// that uses Wayland's own inhibitor.
const WATCHED: [&str; 19] = [
    "video",
    "vídeo",
    "movie",
    "film",
    "presentation",
    "presenting",
    "apresentação",
    "slide",
    "game",
    "fullscreen",
    "full screen",
    "idle-inhibit",
    "celluloid",
    "haruna",
    "kodi",
    "mpv",
    "showtime",
    "totem",
    "vlc",
];
/// Any program made with SDL claims to play a game for as long as it runs, unless it gives its own name.
const NOT_WATCHED: [&str; 8] =
    ["my sdl application", "audio", "áudio", "music", "música", "download", "caffeine", "espresso"];

/// Returns whether an inhibitor of the screen saver, with this owner and reason, stands for a film, a talk or a game.
pub fn is_sign_of_film(program: &str, reason: &str) -> bool {
    let words = format!("{program} {reason}").to_lowercase();
    let has = |word: &&str| words.contains(word);
    WATCHED.iter().any(has) && !NOT_WATCHED.iter().any(has)
}

/// Remembers since when each program has played. One that the user has doubted has no time.
#[derive(Default)]
pub struct Films(BTreeMap<String, Option<Instant>>);

impl Films {
    pub fn update(&mut self, players: Vec<String>, now: Instant) {
        self.0.retain(|known, _| players.contains(known));
        for player in players {
            self.0.entry(player).or_insert(Some(now));
        }
    }

    /// Stops believing the programs that play now, until they stop and start again.
    pub fn doubt(&mut self) {
        self.0.values_mut().for_each(|since| *since = None);
    }

    /// Lists the programs that the pets leave the screen for.
    pub fn players(&self, now: Instant) -> impl Iterator<Item = &str> {
        let playing = self.0.iter().filter(move |(_, since)| since.is_some_and(|since| now - since < LONGEST_FILM));
        playing.map(|(player, _)| player.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_watched_is_a_sign_of_a_film() {
        for (program, reason, is_film) in [
            ("firefox", "video-playing", true),
            ("My SDL application", "Playing a game", false),
            ("/usr/bin/chromium", "Video Wake Lock", true),
            ("org.gnome.Totem", "Wiedergabe", true),
            ("mutter", "idle-inhibit", true),
            ("libreoffice", "presentation", true),
            ("firefox", "audio-playing", false),
            ("vlc", "Playing audio", false),
            ("chromium", "WebRTC has active PeerConnections", false),
            ("Video Downloader", "Working", false),
            ("user", "Inhibit by Caffeine", false),
            ("org.kde.plasmashell", "The battery applet has enabled system-wide inhibition", false),
        ] {
            assert_eq!(is_sign_of_film(program, reason), is_film, "{program}: {reason}");
        }
    }

    #[test]
    fn a_film_ends_after_three_hours_or_when_doubted_and_the_next_one_counts_again() {
        let start = Instant::now();
        let mut films = Films::default();
        films.update(vec!["vlc".into()], start);
        films.update(vec!["vlc".into(), "mpv".into()], start + LONGEST_FILM / 2);
        assert!(films.players(start + LONGEST_FILM / 2).eq(["mpv", "vlc"]));
        let later = start + LONGEST_FILM;
        assert!(films.players(later).eq(["mpv"]));

        films.doubt();
        films.update(vec!["mpv".into()], later);
        assert_eq!(films.players(later).count(), 0);
        films.update(vec!["mpv".into(), "vlc".into()], later);
        assert!(films.players(later).eq(["vlc"]));
    }
}
