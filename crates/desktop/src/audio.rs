//! Plays samples on the sound device. An open stream costs CPU and can keep a laptop awake, so it is open only around a
//! sound.

use std::{
    iter,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use rodio::{
    ChannelCount, CpalError, CpalErrorKind, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, SampleRate, Source,
    buffer::SamplesBuffer,
};

/// The device is closed this long after the start of the last sound. No sound is as long as this.
pub const DEVICE_IDLE_TIMEOUT: Duration = Duration::from_secs(5);

/// Says why the sound device could not be opened, in the words of the sound library.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct AudioError(#[from] DeviceSinkError);

/// Plays short sounds on a thread of its own, which opens the device only when there is one.
pub struct EffectPlayer(Sender<Vec<f32>>);

impl EffectPlayer {
    /// Starts the thread. `on_failure` is told why there is no sound, once until there has been some again.
    pub fn new(sample_rate: u32, on_failure: impl Fn(AudioError) + Send + 'static) -> Self {
        let (sender, sounds) = mpsc::channel();
        let sample_rate = NonZero::new(sample_rate).unwrap_or(NonZero::<u32>::MIN);
        thread::spawn(move || play_all(&sounds, sample_rate, on_failure));
        Self(sender)
    }

    /// Queues the samples of one channel, and returns at once.
    pub fn play(&self, samples: Vec<f32>) {
        let _ = self.0.send(samples);
    }
}

/// Plays endless sound until it is dropped. The device takes about 50 ms at a time: more would make effects lag.
pub struct AudioStream {
    _device: MixerDeviceSink,
}

impl AudioStream {
    /// Opens the device and starts playing. `next_block` gives one channel, and is called on the device's thread.
    /// `on_lost` is called once if the stream stops, as when its device is unplugged or is no longer the chosen one.
    pub fn open<const N: usize>(
        sample_rate: u32,
        next_block: impl FnMut() -> [f32; N] + Send + 'static,
        on_lost: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, AudioError> {
        let device = open_device(on_lost)?;
        let sample_rate = NonZero::new(sample_rate).unwrap_or(NonZero::<u32>::MIN);
        device.mixer().add(EndlessSource { samples: iter::repeat_with(next_block).flatten(), sample_rate });
        Ok(Self { _device: device })
    }
}

/// Presents an endless iterator of samples to rodio as a source with one channel.
struct EndlessSource<I> {
    samples: I,
    sample_rate: SampleRate,
}

impl<I: Iterator<Item = f32>> Iterator for EndlessSource<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl<I: Iterator<Item = f32>> Source for EndlessSource<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.sample_rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Returns whether a stream is silent for good after this error. Windows never moves one to another device.
fn ends_stream(error: CpalErrorKind) -> bool {
    !matches!(error, CpalErrorKind::Xrun | CpalErrorKind::DeviceChanged | CpalErrorKind::RealtimeDenied)
}

fn open_device(on_lost: impl Fn() + Send + Sync + 'static) -> Result<MixerDeviceSink, AudioError> {
    let on_lost = Arc::new(on_lost);
    let mut is_lost = false;
    let on_error = move |error: CpalError| {
        if ends_stream(error.kind()) && !std::mem::replace(&mut is_lost, true) {
            on_lost();
        }
    };
    // Only the device that the user has chosen is tried: falling back to another could play out loud over headphones.
    let builder = DeviceSinkBuilder::from_default_device().map(|builder| builder.with_error_callback(on_error));
    let mut device = builder.and_then(|builder| builder.open_sink_or_fallback())?;
    device.log_on_drop(false);
    Ok(device)
}

/// Opens the sound device and closes it again, to learn whether it works.
pub fn check_device() -> Result<(), AudioError> {
    open_device(|| ()).map(drop)
}

/// Plays each sound that arrives, until the sender is dropped.
fn play_all(sounds: &Receiver<Vec<f32>>, sample_rate: NonZero<u32>, on_failure: impl Fn(AudioError)) {
    let mut has_reported_failure = false;
    let mut unplayed = None;
    while let Some(first) = unplayed.take().or_else(|| sounds.recv().ok()) {
        let is_lost = Arc::new(AtomicBool::new(false));
        let to_set = is_lost.clone();
        match open_device(move || to_set.store(true, Ordering::Relaxed)) {
            Ok(device) => {
                has_reported_failure = false;
                let play = |samples| device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, sample_rate, samples));
                play(first);
                while let Ok(samples) = sounds.recv_timeout(DEVICE_IDLE_TIMEOUT) {
                    if is_lost.load(Ordering::Relaxed) {
                        unplayed = Some(samples);
                        break;
                    }
                    play(samples);
                }
            }
            Err(cause) if !std::mem::replace(&mut has_reported_failure, true) => on_failure(cause),
            Err(_) => {}
        }
    }
}
