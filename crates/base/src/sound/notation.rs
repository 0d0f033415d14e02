//! Reads the tunes in a game's `music` folder. `docs/developing/music.md` describes the notation.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    BLOCK, SAMPLES_PER_SECOND,
    harmony::{Chord, parse_pitch, pitch_to_hz},
    tone::{SynthNote, VolumeEnvelope},
    wave::Wave,
};
use crate::assets::Assets;

/// A voice whose `level` is 1 has this amplitude. It leaves room for effects over the music.
const LEVEL: f32 = 0.07;
/// A note that is marked with `!` is this much louder.
const ACCENT: f32 = 1.5;
/// A note leaves this share of its last step free, so that a repeated note is heard twice.
const NOTE_GAP: f32 = 0.15;
const ECHO_BEATS: f32 = 0.75;

/// Holds a tune as its TOML file writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneFile {
    tempo: f32,
    beats: usize,
    /// A bar is divided into this many steps.
    steps: usize,
    /// Every second step comes late by this share of a step.
    #[serde(default)]
    swing: f32,
    order: Vec<String>,
    voices: BTreeMap<String, Instrument>,
    patterns: BTreeMap<String, BTreeMap<String, String>>,
}

/// Describes how one of a tune's voices sounds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Instrument {
    wave: Wave,
    level: f32,
    #[serde(default)]
    envelope: VolumeEnvelope,
    pitch: Option<String>,
    #[serde(default)]
    slide: f32,
    #[serde(default)]
    vibrato: f32,
    #[serde(default)]
    echo: bool,
}

/// Holds a note and the block of samples in which it starts.
pub(super) struct ScheduledNote {
    pub block: usize,
    pub note: SynthNote,
    pub echoes: bool,
}

/// Holds all the notes of a piece of music, ready to be played in a loop.
pub struct Tune {
    /// The notes are sorted by their start.
    pub(super) notes: Vec<ScheduledNote>,
    pub(super) blocks: usize,
    pub(super) echo_blocks: usize,
}

/// Says what is wrong with a tune's file. Tunes are built in, so only developers read this.
#[derive(Debug, thiserror::Error)]
pub enum TuneError {
    #[error("no such tune")]
    NotFound,
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("a tune needs a tempo of 20 to 400, beats, steps and an order")]
    BadHeader,
    #[error("{pattern}: no voice is called {voice}")]
    UnknownVoice { pattern: String, voice: String },
    #[error("no pattern is called {pattern}")]
    UnknownPattern { pattern: String },
    #[error("{pattern} is like itself")]
    CircularPattern { pattern: String },
    #[error("{pattern}: {word} is not a chord")]
    BadChord { pattern: String, word: String },
    #[error("{pattern} has no chords")]
    NoChords { pattern: String },
    #[error("{pattern}, {voice}: bar {bar} has {steps} steps")]
    WrongBarLength { pattern: String, voice: String, bar: usize, steps: usize },
    #[error("{pattern}, {voice}: {bars} bars do not fill the pattern evenly")]
    UnevenBars { pattern: String, voice: String, bars: usize },
    #[error("{voice}: {word} is not a note")]
    BadNote { voice: String, word: String },
}

pub fn has_tune(assets: Assets, name: &str) -> bool {
    assets.read(&format!("music/{name}.toml")).is_some()
}

impl Tune {
    /// Reads the tune `music/NAME.toml` from a game's assets.
    pub fn named(assets: Assets, name: &str) -> Result<Self, TuneError> {
        let file = assets.read(&format!("music/{name}.toml")).ok_or(TuneError::NotFound)?;
        Self::parse(&String::from_utf8_lossy(&file))
    }

    pub(super) fn parse(text: &str) -> Result<Self, TuneError> {
        let score: TuneFile = toml::from_str(text)?;
        if !(20.0..=400.0).contains(&score.tempo) || score.beats == 0 || score.steps == 0 || score.order.is_empty() {
            return Err(TuneError::BadHeader);
        }
        for (name, pattern) in &score.patterns {
            let is_known =
                |key: &&String| ["chords", "like"].contains(&key.as_str()) || score.voices.contains_key(*key);
            if let Some(key) = pattern.keys().find(|key| !is_known(key)) {
                return Err(TuneError::UnknownVoice { pattern: name.clone(), voice: key.clone() });
            }
        }
        let chords = score.order.iter().map(|name| score.chords(name)).collect::<Result<Vec<_>, _>>()?;
        let all_chords = chords.concat();
        let mut notes = Vec::new();
        for (name, voice) in &score.voices {
            let mut words = Vec::new();
            for (pattern, chords) in score.order.iter().zip(&chords) {
                words.extend(score.words(pattern, name, chords.len())?);
            }
            notes.extend(score.notes(name, voice, &words, &all_chords)?);
        }
        notes.sort_by_key(|scheduled| scheduled.block);
        let blocks = blocks_in(score.seconds_at(all_chords.len()));
        let echo_blocks = blocks_in(ECHO_BEATS * 60.0 / score.tempo);
        Ok(Self { notes, blocks, echo_blocks })
    }
}

fn blocks_in(seconds: f32) -> usize {
    (seconds * SAMPLES_PER_SECOND / BLOCK as f32).round() as usize
}

impl TuneFile {
    /// Returns the pattern's own line for `key`, or else that of the pattern that it is `like`.
    fn line(&self, pattern: &str, key: &str) -> Result<&str, TuneError> {
        let mut name = pattern;
        for _ in 0..=self.patterns.len() {
            let lines = self.patterns.get(name).ok_or_else(|| TuneError::UnknownPattern { pattern: name.into() })?;
            match (lines.get(key), lines.get("like")) {
                (None, Some(model)) => name = model,
                (line, _) => return Ok(line.map_or("", String::as_str)),
            }
        }
        Err(TuneError::CircularPattern { pattern: pattern.into() })
    }

    /// Splits a pattern's line into bars, and each bar into words.
    fn bars(&self, pattern: &str, key: &str) -> Result<Vec<Vec<&str>>, TuneError> {
        let bars = self.line(pattern, key)?.split(['|', '\n']).map(|bar| bar.split_whitespace().collect::<Vec<_>>());
        Ok(bars.filter(|bar| !bar.is_empty()).collect())
    }

    /// Returns the chord of each step of a pattern.
    fn chords(&self, pattern: &str) -> Result<Vec<Chord>, TuneError> {
        let mut chords = Vec::new();
        for bar in self.bars(pattern, "chords")? {
            for step in 0..self.steps {
                let name = bar[step * bar.len() / self.steps];
                chords.push(
                    Chord::parse(name)
                        .ok_or_else(|| TuneError::BadChord { pattern: pattern.into(), word: name.into() })?,
                );
            }
        }
        if chords.is_empty() { Err(TuneError::NoChords { pattern: pattern.into() }) } else { Ok(chords) }
    }

    /// Returns what `voice` plays on each of the pattern's `length` steps. A short line is repeated.
    fn words(&self, pattern: &str, voice: &str, length: usize) -> Result<Vec<&str>, TuneError> {
        let bars = self.bars(pattern, voice)?;
        if let Some(index) = bars.iter().position(|bar| bar.len() != self.steps) {
            return Err(TuneError::WrongBarLength {
                pattern: pattern.into(),
                voice: voice.into(),
                bar: index + 1,
                steps: bars[index].len(),
            });
        }
        let words = if bars.is_empty() { vec!["."] } else { bars.concat() };
        if !length.is_multiple_of(words.len()) {
            return Err(TuneError::UnevenBars { pattern: pattern.into(), voice: voice.into(), bars: bars.len() });
        }
        Ok(words.repeat(length / words.len()))
    }

    fn seconds_at(&self, step: usize) -> f32 {
        let late = if step % 2 == 1 { self.swing } else { 0.0 };
        (step as f32 + late) * self.beats as f32 / self.steps as f32 * 60.0 / self.tempo
    }

    /// Turns a voice's words into notes, given the chord of each step.
    fn notes(
        &self,
        name: &str,
        voice: &Instrument,
        words: &[&str],
        chords: &[Chord],
    ) -> Result<Vec<ScheduledNote>, TuneError> {
        let bad_note = |word: &str| TuneError::BadNote { voice: name.into(), word: word.into() };
        let base_pitch = voice.pitch.as_deref().unwrap_or("c4");
        let base_pitch = parse_pitch(base_pitch).ok_or_else(|| bad_note(base_pitch))?;
        let mut notes = Vec::new();
        for (step, word) in words.iter().enumerate().filter(|(_, word)| !matches!(**word, "-" | ".")) {
            let length = 1 + words[step + 1..].iter().take_while(|&&word| word == "-").count();
            let (word, stress) = word.strip_suffix('!').map_or((*word, 1.0), |word| (word, ACCENT));
            // A note that is held into a new chord anticipates it.
            let chord = chords[(step + if word == ">" { length } else { (length - 1).min(1) }) % chords.len()];
            let pitches = match word {
                "x" => Some(vec![base_pitch]),
                _ => chord.pitches(word, base_pitch).or_else(|| word.split('+').map(parse_pitch).collect()),
            };
            let [start, last, end] = [step, step + length - 1, step + length].map(|step| self.seconds_at(step));
            for pitch in pitches.ok_or_else(|| bad_note(word))? {
                let note = SynthNote {
                    wave: voice.wave,
                    hz: pitch_to_hz(pitch as f32),
                    to_hz: pitch_to_hz(pitch as f32 + voice.slide),
                    level: LEVEL * voice.level * stress,
                    held_ms: 1000.0 * (end - start - NOTE_GAP * (end - last)),
                    envelope: voice.envelope,
                    vibrato: voice.vibrato,
                };
                notes.push(ScheduledNote { block: blocks_in(start), note, echoes: voice.echo });
            }
        }
        Ok(notes)
    }
}
