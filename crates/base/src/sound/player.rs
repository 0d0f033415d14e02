//! Plays a tune round and round. Notes and echoes ring on over the end, so the loop has no seam.

use super::{BLOCK, Block, Tune, tone::Tone};

const ECHO_LEVEL: f32 = 0.24;
/// Each echo is duller than the last.
const ECHO_BRIGHTNESS: f32 = 0.4;
/// Keeps a dying echo away from the denormal numbers, which are slow.
const INAUDIBLE: f32 = 1e-12;

pub struct Player {
    tune: Tune,
    block: usize,
    next_cue: usize,
    /// Each with whether it echoes.
    tones: Vec<(Tone, bool)>,
    echoes: Vec<Block>,
    next_echo: usize,
    dulled: f32,
}

impl Player {
    pub fn new(tune: Tune) -> Self {
        let echoes = vec![[0.0; BLOCK]; tune.echo_blocks];
        Self { tune, block: 0, next_cue: 0, tones: Vec::with_capacity(32), echoes, next_echo: 0, dulled: 0.0 }
    }

    pub fn next_block(&mut self) -> Block {
        while let Some(cue) = self.tune.cues.get(self.next_cue).filter(|cue| cue.block <= self.block) {
            self.tones.push((Tone::new(cue.note, self.next_cue as u32), cue.echoes));
            self.next_cue += 1;
        }
        self.block += 1;
        if self.block >= self.tune.blocks {
            (self.block, self.next_cue) = (0, 0);
        }

        let mut dry = [0.0; BLOCK];
        let mut wet = [0.0; BLOCK];
        self.tones.retain_mut(|(tone, echoes)| tone.add_to(if *echoes { &mut wet } else { &mut dry }));
        for ((sample, wet), echo) in dry.iter_mut().zip(wet).zip(&mut self.echoes[self.next_echo]) {
            self.dulled += ECHO_BRIGHTNESS * (*echo - self.dulled) + INAUDIBLE;
            *echo = wet + ECHO_LEVEL * self.dulled;
            *sample += *echo;
        }
        self.next_echo = (self.next_echo + 1) % self.echoes.len();
        dry
    }
}
