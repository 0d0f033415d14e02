//! Fakes a sound device that takes samples no faster than a real one, and plays them to nobody.

use std::{
    fs::{self, File},
    io::Read,
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use super::Home;

const WAV_HEADER: usize = 44;
const READS_A_SECOND: u32 = 20;

/// Records whether the program has the sound device open, and how much sound it has sent.
#[derive(Default)]
pub struct Speaker {
    is_open: AtomicBool,
    loud_bytes: AtomicUsize,
}

impl Speaker {
    /// Becomes the default device of everything run in `home`.
    pub fn plug_into(home: &Home) -> Arc<Self> {
        let pipe = home.outside("speaker");
        let speaker = Arc::new(Self::default());
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let to_the_pipe =
            format!("pcm.!default {{ type file slave.pcm {{ type null }} file \"{}\" format wav }}", pipe.display());
        fs::write(home.outside(".asoundrc"), to_the_pipe).unwrap();
        let listener = Arc::clone(&speaker);
        thread::spawn(move || {
            while let Ok(stream) = File::open(&pipe) {
                listener.is_open.store(true, Relaxed);
                listener.listen(stream);
                listener.is_open.store(false, Relaxed);
            }
        });
        speaker
    }

    pub fn is_open(&self) -> bool {
        self.is_open.load(Relaxed)
    }

    /// Returns how many bytes have arrived that are not silence.
    pub fn loud_bytes(&self) -> usize {
        self.loud_bytes.load(Relaxed)
    }

    /// Reads samples at their real rate until the device is closed.
    fn listen(&self, mut stream: File) -> Option<()> {
        let mut header = [0; WAV_HEADER];
        stream.read_exact(&mut header).ok()?;
        let bytes_a_second = u32::from_le_bytes(header[28..32].try_into().unwrap());
        let mut bytes = vec![0; (bytes_a_second / READS_A_SECOND) as usize];
        let mut due = Instant::now();
        loop {
            stream.read_exact(&mut bytes).ok()?;
            self.loud_bytes.fetch_add(bytes.iter().filter(|&&byte| byte != 0).count(), Relaxed);
            due += Duration::from_secs(1) / READS_A_SECOND;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    }
}
