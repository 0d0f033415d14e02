//! A window's music and effects. A thread does the work, so the window never waits for a tune or for the device.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use base::{
    assets::Assets,
    sound::{Mix, SAMPLE_RATE, Tune, effect_samples, gain_at},
};
use desktop::audio::{CLOSED_AFTER, Stream};
use kit::settings::Settings;

/// Long enough for the fade, and for the device to play what it holds.
const CLOSED_AFTER_HUSH: Duration = Duration::from_millis(400);

#[derive(Clone, Default)]
struct Wish {
    /// The tune has this name among those assets.
    tune: Option<(Assets, String)>,
    /// Zero while the window is out of sight or out of focus.
    volume: u32,
}

impl Wish {
    fn tune_name(&self) -> Option<&str> {
        self.tune.as_ref().map(|(_, name)| name.as_str())
    }
}

enum Request {
    Wish(Wish),
    Effect(String),
}

#[derive(Default)]
pub struct Jukebox {
    wish: Wish,
    plays_effects: bool,
    /// Most windows are silent, and need no thread.
    requests: Option<Sender<Request>>,
}

impl Jukebox {
    /// Cheap enough for every frame.
    pub fn follow(&mut self, tune: Option<(Assets, &str)>, settings: &Settings, is_attended: bool) {
        let tune = tune.filter(|_| settings.music);
        let volume = if is_attended { settings.volume } else { 0 };
        self.plays_effects = volume > 0 && settings.game_sounds;
        if (tune.map(|(_, name)| name), volume) != (self.wish.tune_name(), self.wish.volume) {
            self.wish = Wish { tune: tune.map(|(assets, name)| (assets, name.to_owned())), volume };
            if tune.is_some() || self.requests.is_some() {
                self.send(Request::Wish(self.wish.clone()));
            }
        }
    }

    pub fn play(&mut self, effect: String) {
        if self.plays_effects {
            self.send(Request::Effect(effect));
        }
    }

    fn send(&mut self, request: Request) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, requests) = mpsc::channel();
            let _ = sender.send(Request::Wish(self.wish.clone()));
            let open = |mix: SharedMix| Stream::open(SAMPLE_RATE, move || lock(&mix).next_block()).ok();
            thread::spawn(move || serve(&requests, open));
            sender
        });
        let _ = requests.send(request);
    }
}

type SharedMix = Arc<Mutex<Mix>>;

fn lock(mix: &SharedMix) -> MutexGuard<'_, Mix> {
    mix.lock().unwrap_or_else(PoisonError::into_inner)
}

fn serve<Device>(requests: &Receiver<Request>, open: impl Fn(SharedMix) -> Option<Device>) {
    let mix = SharedMix::default();
    let mut wish = Wish::default();
    let mut device = None;
    let mut closes_at = None::<Instant>;
    let mut may_open_at = Instant::now();
    loop {
        let patience = closes_at.map_or(Duration::MAX, |time| time.saturating_duration_since(Instant::now()));
        let effect = match requests.recv_timeout(patience) {
            Ok(Request::Effect(name)) => Some(effect_samples(&name)),
            Ok(Request::Wish(new)) => {
                if new.tune_name() != wish.tune_name() {
                    let tune = new.tune.as_ref().and_then(|(assets, name)| Tune::named(*assets, name).ok());
                    lock(&mix).change_tune(tune);
                }
                lock(&mix).set_gain(gain_at(new.volume));
                wish = new;
                None
            }
            Err(RecvTimeoutError::Timeout) => {
                (device, closes_at) = (None, None);
                lock(&mix).cut();
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let has_sound = wish.volume > 0 && (wish.tune.is_some() || effect.is_some());
        if has_sound && device.is_none() && Instant::now() >= may_open_at {
            // An effect on its own starts at full volume, where a tune fades back in.
            if wish.tune.is_none() {
                lock(&mix).skip_volume_fade();
            }
            device = open(Arc::clone(&mix));
            if device.is_none() {
                // Typed text would otherwise look for a device at every letter.
                may_open_at = Instant::now() + CLOSED_AFTER;
            }
        }
        if let Some(samples) = effect.filter(|_| device.is_some()) {
            lock(&mix).add_effect(samples);
        }
        closes_at = match wish {
            Wish { volume: 0, .. } => Some(Instant::now() + CLOSED_AFTER_HUSH),
            Wish { tune: None, .. } => Some(Instant::now() + CLOSED_AFTER),
            _ => None,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use kit::setting;

    const PATIENCE: Duration = Duration::from_secs(30);

    fn tune(name: &str) -> Option<(Assets, &str)> {
        crate::games::with_id("room").map(|game| (game.assets(), name))
    }

    /// One that reaches no real device.
    fn jukebox() -> (Jukebox, Receiver<Request>) {
        let (sender, requests) = mpsc::channel();
        (Jukebox { requests: Some(sender), ..Jukebox::default() }, requests)
    }

    #[test]
    fn the_device_is_open_only_while_the_window_is_attended() {
        let (mut jukebox, requests) = jukebox();
        let (opened, devices) = mpsc::channel();
        let open = move |mix| {
            let (device, closed) = mpsc::channel::<()>();
            opened.send((mix, closed)).ok().map(|()| device)
        };
        thread::spawn(move || serve(&requests, open));
        for _ in 0..2 {
            jukebox.follow(tune("room-title"), &Settings::default(), true);
            let (mix, closed) = devices.recv_timeout(PATIENCE).unwrap();
            assert!((0..500).any(|_| lock(&mix).next_block()[0].abs() > 0.02));
            jukebox.follow(tune("room-title"), &Settings::default(), false);
            assert_eq!(closed.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
        }
    }

    #[test]
    fn a_missing_device_is_not_looked_for_at_every_effect() {
        let (mut jukebox, requests) = jukebox();
        let tries = std::cell::Cell::new(0);
        jukebox.follow(tune("no such tune"), &Settings::default(), true);
        (0..20).for_each(|_| jukebox.play("blip".into()));
        drop(jukebox);
        serve(&requests, |_| {
            tries.set(tries.get() + 1);
            None::<()>
        });
        assert_eq!(tries.get(), 1);
    }

    #[test]
    fn each_setting_silences_its_own_part() {
        for (setting, expected) in [
            (setting!(sound = false), (true, true)),
            (setting!(music = false), (false, true)),
            (setting!(game_sounds = false), (true, false)),
            (setting!(volume = 0), (false, false)),
        ] {
            let (mut jukebox, requests) = jukebox();
            let mut settings = Settings::default();
            settings.apply(&setting).unwrap();
            jukebox.follow(tune("room-title"), &settings, true);
            jukebox.play("blip".into());
            let sent: Vec<_> = requests.try_iter().collect();
            let music = sent.iter().any(|sent| matches!(sent, Request::Wish(Wish { tune: Some(_), volume: 1.. })));
            assert_eq!((music, sent.iter().any(|sent| matches!(sent, Request::Effect(_)))), expected);
        }
    }
}
