//! A user's folders, and the program run inside them.

use std::{
    ffi::{OsStr, OsString},
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Desk, Process, Rect, wait_for, wait_until};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pufferpet");

pub struct Home {
    /// This build's, unless a test chooses another.
    pub program: PathBuf,
    folder: TempDir,
    environment: Vec<(String, OsString)>,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let ran = Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) };
        assert!(!ran.err.contains("panicked"), "{ran:?}");
        ran
    }

    #[track_caller]
    pub fn assert_refused(&self, code: i32, cause: &str) {
        assert!(self.code == Some(code) && self.err.contains(cause), "wanted {code} and {cause:?}: {self:?}");
    }
}

impl Home {
    /// Nothing in it, and no display.
    pub fn empty() -> Self {
        let mut home = Self { program: PROGRAM.into(), folder: tempfile::tempdir().unwrap(), environment: Vec::new() };
        let root = home.folder.path().to_owned();
        home.set("PATH", std::env::var_os("PATH").unwrap());
        home.set("HOME", &root);
        home.set("PUFFERPET_HOME", root.join("pet"));
        home.set("XDG_CONFIG_HOME", root.join("config"));
        // Keeps the tests off the bus of whoever runs them.
        home.set("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", root.join("no bus").display()));
        // Keeps them off the loudspeaker too: the only sound devices are those that a test puts in `.asoundrc`.
        home.set("ALSA_CONFIG_PATH", root.join(".asoundrc"));
        home.set("LANG", "en_GB.UTF-8");
        home
    }

    /// A returning user's, by day, with a pet that stays in the middle of `desk`. `settings` may override both.
    pub fn on(desk: &Desk, settings: &str) -> Self {
        let mut home = Self::empty();
        home.set("DISPLAY", &desk.name);
        home.write_settings(settings);
        home.write_pets(&[json!({})]);
        home
    }

    pub fn write_settings(&self, settings: &str) {
        let usual = [("theme", "\"normal\""), ("stay_here", "true"), ("nap_after_seconds", "0")];
        let kept = usual.iter().filter(|(key, _)| !settings.contains(key));
        self.write(
            "settings.toml",
            kept.map(|(key, value)| format!("{key} = {value}\n")).collect::<String>() + settings,
        );
    }

    /// Each is a baby puffer but for the fields given.
    pub fn write_pets(&self, pets: &[Value]) {
        let complete = |(index, fields): (usize, &Value)| {
            let mut pet = json!({
                "id": index + 1, "name": "Puff", "species": "puffer", "growth": 1, "on_desktop": true,
                "place": [600 + 150 * index, 400],
            });
            pet.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
            pet
        };
        let pets: Vec<Value> = pets.iter().enumerate().map(complete).collect();
        self.write(
            "save.json",
            json!({"version": 1, "welcomed": true, "pearls": 0, "boxes": 0, "pets": pets}).to_string(),
        );
    }

    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.unset(name);
        self.environment.push((name.to_owned(), value.as_ref().to_owned()));
    }

    /// Stops the wall clock at `time`, until the file `clock` is written with another.
    pub fn fake_clock(&mut self, time: &str) {
        let folders = fs::read_dir("/usr/lib").unwrap().map(|entry| entry.unwrap().path()).chain(["/usr/lib64".into()]);
        let library = folders.map(|folder| folder.join("faketime/libfaketimeMT.so.1")).find(|path| path.exists());
        self.set("LD_PRELOAD", library.expect("scripts/test installs faketime"));
        self.set("FAKETIME_TIMESTAMP_FILE", self.path("clock"));
        self.set("FAKETIME_NO_CACHE", "1");
        self.set("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        self.set("NO_FAKE_STAT", "1");
        self.write("clock", time);
    }

    pub fn unset(&mut self, name: &str) {
        self.environment.retain(|(known, _)| known != name);
    }

    /// Outside the pet's own folder.
    pub fn outside(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.outside("pet").join(file)
    }

    pub fn login_entry(&self) -> PathBuf {
        self.outside("config/autostart/pufferpet.desktop")
    }

    /// In one step, so that a running pet never sees half of it.
    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.outside("draft"), content).unwrap();
        fs::rename(self.outside("draft"), self.path(file)).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment.iter().cloned()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        Ran::of(self.command(&self.program).args(arguments))
    }

    /// Returns what it printed.
    #[track_caller]
    pub fn ok(&self, arguments: &[&str]) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.code, Some(0), "{arguments:?}: {ran:?}");
        ran.out
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.ok(&["status", "--json"])).unwrap()
    }

    /// The first pet's window.
    pub fn rect(&self) -> Option<Rect> {
        Rect::from_json(&self.status()["pets"][0]["rect"])
    }

    #[track_caller]
    pub fn wait_for_rect(&self, what: &str, check: impl Fn(Rect) -> bool) -> Rect {
        wait_for(what, || self.rect().filter(|&rect| check(rect)))
    }

    #[track_caller]
    pub fn wait_for_setting(&self, line: &str) {
        wait_until(line, || self.read("settings.toml").lines().any(|written| written.starts_with(line)));
    }

    /// Starts the pet, and waits until it answers.
    pub fn start(&self) -> Running {
        self.start_with(self.command(&self.program))
    }

    pub fn start_with(&self, mut command: Command) -> Running {
        let mut process = Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::piped()));
        let stderr = process.0.stderr.take().unwrap();
        let said = Arc::new(Mutex::new(String::new()));
        let mut running = Running { process, said: said.clone() };
        thread::spawn(move || {
            BufReader::new(stderr)
                .lines()
                .map_while(Result::ok)
                .for_each(|line| *said.lock().unwrap() += &(line + "\n"));
        });
        // Not through a command, which would take the lock and mend the files before the pet could.
        wait_until("the pet to listen", || {
            assert!(running.process.0.try_wait().unwrap().is_none(), "the pet has exited: {}", running.said());
            std::os::unix::net::UnixStream::connect(self.path("pufferpet.sock")).is_ok()
        });
        self.run(&["status"]);
        running
    }
}

impl Drop for Home {
    /// For a pet that a command has started in the background.
    fn drop(&mut self) {
        let _ = self.command(&self.program).arg("quit").output();
    }
}

pub struct Running {
    pub process: Process,
    said: Arc<Mutex<String>>,
}

impl Running {
    /// On standard error, so far.
    pub fn said(&self) -> String {
        self.said.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn wait_to_say(&self, words: &str) {
        wait_until(words, || self.said().contains(words));
    }

    #[track_caller]
    pub fn assert_exits_cleanly(&mut self) {
        let status = wait_for("the pet to exit", || self.process.0.try_wait().unwrap());
        assert!(status.success() && !self.said().contains("panicked"), "{status}: {}", self.said());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("the pet said: {}", self.said());
        }
    }
}
