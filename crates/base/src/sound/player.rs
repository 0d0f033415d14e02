//! Plays a tune round and round. Notes and echoes ring on over the end, so the loop has no seam.

use super::{BLOCK, Block, Tune, tone::Oscillator};

const ECHO_LEVEL: f32 = 0.24;
/// This sets the low-pass filter that makes each echo duller than the last.
const ECHO_BRIGHTNESS: f32 = 0.4;
/// Keeps a dying echo away from the denormal numbers, which are slow.
const DENORMAL_GUARD: f32 = 1e-12;

/// Turns a tune into one block of samples after another, for ever.
pub struct TunePlayer {
    tune: Tune,
    block: usize,
    next_note: usize,
    /// Each sounding note is paired with whether it echoes.
    tones: Vec<(Oscillator, bool)>,
    echoes: Vec<Block>,
    next_echo: usize,
    /// This is the last output of the echo's low-pass filter.
    filtered_echo: f32,
}

impl TunePlayer {
    pub fn new(tune: Tune) -> Self {
        let echoes = vec![[0.0; BLOCK]; tune.echo_blocks];
        Self { tune, block: 0, next_note: 0, tones: Vec::with_capacity(32), echoes, next_echo: 0, filtered_echo: 0.0 }
    }

    pub fn next_block(&mut self) -> Block {
        while let Some(scheduled) =
            self.tune.notes.get(self.next_note).filter(|scheduled| scheduled.block <= self.block)
        {
            self.tones.push((Oscillator::new(scheduled.note, self.next_note as u32), scheduled.echoes));
            self.next_note += 1;
        }
        self.block += 1;
        if self.block >= self.tune.blocks {
            self.block = 0;
            self.next_note = 0;
        }

        let mut dry = [0.0; BLOCK];
        let mut wet = [0.0; BLOCK];
        self.tones.retain_mut(|(tone, echoes)| tone.add_to(if *echoes { &mut wet } else { &mut dry }));
        for ((sample, wet), echo) in dry.iter_mut().zip(wet).zip(&mut self.echoes[self.next_echo]) {
            self.filtered_echo += ECHO_BRIGHTNESS * (*echo - self.filtered_echo) + DENORMAL_GUARD;
            *echo = wet + ECHO_LEVEL * self.filtered_echo;
            *sample += *echo;
        }
        self.next_echo = (self.next_echo + 1) % self.echoes.len();
        dry
    }
}
