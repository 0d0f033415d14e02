//! The sound device. An open stream costs CPU and can keep a laptop awake, so it is open only around a sound.

use std::{
    iter,
    num::NonZero,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source, buffer::SamplesBuffer};

/// Counted from the start of the last sound, which is shorter than this.
pub const CLOSED_AFTER: Duration = Duration::from_secs(5);

pub struct Speaker(Sender<Vec<f32>>);

impl Speaker {
    /// `on_failure` hears why there is no sound, once until there has been some again.
    pub fn new(sample_rate: u32, on_failure: impl Fn(String) + Send + 'static) -> Self {
        let (sender, sounds) = mpsc::channel();
        let sample_rate = NonZero::new(sample_rate).unwrap_or(NonZero::<u32>::MIN);
        thread::spawn(move || play_all(&sounds, sample_rate, on_failure));
        Self(sender)
    }

    /// Takes one channel, and returns at once.
    pub fn play(&self, samples: Vec<f32>) {
        let _ = self.0.send(samples);
    }
}

/// Plays until it is dropped. The device takes about 50 ms at a time: more would make effects lag.
pub struct Stream {
    _device: MixerDeviceSink,
}

impl Stream {
    /// `next_block` gives one channel, and is called on the device's thread.
    pub fn open<const N: usize>(
        sample_rate: u32,
        next_block: impl FnMut() -> [f32; N] + Send + 'static,
    ) -> Result<Self, String> {
        let device = open_device()?;
        let sample_rate = NonZero::new(sample_rate).unwrap_or(NonZero::<u32>::MIN);
        device.mixer().add(Endless { samples: iter::repeat_with(next_block).flatten(), sample_rate });
        Ok(Self { _device: device })
    }
}

struct Endless<I> {
    samples: I,
    sample_rate: SampleRate,
}

impl<I: Iterator<Item = f32>> Iterator for Endless<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Endless<I> {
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

fn open_device() -> Result<MixerDeviceSink, String> {
    // Only the device that the user has chosen: falling back to another could play out loud over headphones.
    let builder = DeviceSinkBuilder::from_default_device().map(|builder| builder.with_error_callback(|_| {}));
    let mut device = builder.and_then(|builder| builder.open_sink_or_fallback()).map_err(|error| error.to_string())?;
    device.log_on_drop(false);
    Ok(device)
}

pub fn check_device() -> Result<(), String> {
    open_device().map(drop)
}

fn play_all(sounds: &Receiver<Vec<f32>>, sample_rate: NonZero<u32>, on_failure: impl Fn(String)) {
    let mut has_complained = false;
    while let Ok(first) = sounds.recv() {
        match open_device() {
            Ok(device) => {
                has_complained = false;
                for samples in iter::once(first).chain(iter::from_fn(|| sounds.recv_timeout(CLOSED_AFTER).ok())) {
                    device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, sample_rate, samples));
                }
            }
            Err(cause) if !std::mem::replace(&mut has_complained, true) => on_failure(cause),
            Err(_) => {}
        }
    }
}
