//! Reads the tunes in a game's `music` folder. `docs/developing/music.md` describes the notation.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    BLOCK, RATE,
    harmony::{Chord, hz_of, parse_pitch},
    tone::{Envelope, Note},
    wave::Wave,
};
use crate::assets::Assets;

/// The level of a voice whose `level` is 1. It leaves room for effects over the music.
const LEVEL: f32 = 0.07;
const ACCENT: f32 = 1.5;
/// The share of its last step that a note leaves free, so that a repeated note is heard twice.
const BREATH: f32 = 0.15;
const ECHO_BEATS: f32 = 0.75;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Score {
    tempo: f32,
    beats: usize,
    /// In a bar.
    steps: usize,
    #[serde(default)]
    swing: f32,
    order: Vec<String>,
    voices: BTreeMap<String, Voice>,
    patterns: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    wave: Wave,
    level: f32,
    #[serde(default)]
    envelope: Envelope,
    pitch: Option<String>,
    #[serde(default)]
    slide: f32,
    #[serde(default)]
    vibrato: f32,
    #[serde(default)]
    echo: bool,
}

pub(super) struct Cue {
    pub block: usize,
    pub note: Note,
    pub echoes: bool,
}

pub struct Tune {
    /// In order of time.
    pub(super) cues: Vec<Cue>,
    pub(super) blocks: usize,
    pub(super) echo_blocks: usize,
}

pub fn has_tune(assets: Assets, name: &str) -> bool {
    assets.read(&format!("music/{name}.toml")).is_some()
}

impl Tune {
    pub fn named(assets: Assets, name: &str) -> Result<Self, String> {
        let file = assets.read(&format!("music/{name}.toml")).ok_or("no such tune")?;
        Self::parse(&String::from_utf8_lossy(&file))
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let score: Score = toml::from_str(text).map_err(|error| error.to_string())?;
        if !(20.0..=400.0).contains(&score.tempo) || score.beats == 0 || score.steps == 0 || score.order.is_empty() {
            return Err("a tune needs a tempo of 20 to 400, beats, steps and an order".into());
        }
        for (name, pattern) in &score.patterns {
            let is_known =
                |key: &&String| ["chords", "like"].contains(&key.as_str()) || score.voices.contains_key(*key);
            if let Some(key) = pattern.keys().find(|key| !is_known(key)) {
                return Err(format!("{name}: no voice is called {key}"));
            }
        }
        let chords = score.order.iter().map(|name| score.chords(name)).collect::<Result<Vec<_>, _>>()?;
        let all_chords = chords.concat();
        let mut cues = Vec::new();
        for (name, voice) in &score.voices {
            let mut words = Vec::new();
            for (pattern, chords) in score.order.iter().zip(&chords) {
                words.extend(score.words(pattern, name, chords.len())?);
            }
            cues.extend(score.cues(voice, &words, &all_chords).map_err(|mistake| format!("{name}: {mistake}"))?);
        }
        cues.sort_by_key(|cue| cue.block);
        let blocks = blocks_in(score.seconds_at(all_chords.len()));
        let echo_blocks = blocks_in(ECHO_BEATS * 60.0 / score.tempo);
        Ok(Self { cues, blocks, echo_blocks })
    }
}

fn blocks_in(seconds: f32) -> usize {
    (seconds * RATE / BLOCK as f32).round() as usize
}

impl Score {
    /// The pattern's own line, or else that of the pattern it is like.
    fn line(&self, pattern: &str, key: &str) -> Result<&str, String> {
        let mut name = pattern;
        for _ in 0..=self.patterns.len() {
            let lines = self.patterns.get(name).ok_or_else(|| format!("no pattern is called {name}"))?;
            match (lines.get(key), lines.get("like")) {
                (None, Some(model)) => name = model,
                (line, _) => return Ok(line.map_or("", String::as_str)),
            }
        }
        Err(format!("{pattern} is like itself"))
    }

    fn bars(&self, pattern: &str, key: &str) -> Result<Vec<Vec<&str>>, String> {
        let bars = self.line(pattern, key)?.split(['|', '\n']).map(|bar| bar.split_whitespace().collect::<Vec<_>>());
        Ok(bars.filter(|bar| !bar.is_empty()).collect())
    }

    /// One for each step.
    fn chords(&self, pattern: &str) -> Result<Vec<Chord>, String> {
        let mut chords = Vec::new();
        for bar in self.bars(pattern, "chords")? {
            for step in 0..self.steps {
                let name = bar[step * bar.len() / self.steps];
                chords.push(Chord::parse(name).ok_or_else(|| format!("{pattern}: {name} is not a chord"))?);
            }
        }
        if chords.is_empty() { Err(format!("{pattern} has no chords")) } else { Ok(chords) }
    }

    /// One for each of the pattern's `length` steps.
    fn words(&self, pattern: &str, voice: &str, length: usize) -> Result<Vec<&str>, String> {
        let bars = self.bars(pattern, voice)?;
        if let Some(index) = bars.iter().position(|bar| bar.len() != self.steps) {
            return Err(format!("{pattern}, {voice}: bar {} has {} steps", index + 1, bars[index].len()));
        }
        let words = if bars.is_empty() { vec!["."] } else { bars.concat() };
        if !length.is_multiple_of(words.len()) {
            return Err(format!("{pattern}, {voice}: {} bars do not fill the pattern evenly", bars.len()));
        }
        Ok(words.repeat(length / words.len()))
    }

    fn seconds_at(&self, step: usize) -> f32 {
        let late = if step % 2 == 1 { self.swing } else { 0.0 };
        (step as f32 + late) * self.beats as f32 / self.steps as f32 * 60.0 / self.tempo
    }

    fn cues(&self, voice: &Voice, words: &[&str], chords: &[Chord]) -> Result<Vec<Cue>, String> {
        let home = voice.pitch.as_deref().unwrap_or("c4");
        let home = parse_pitch(home).ok_or_else(|| format!("{home} is not a note"))?;
        let mut cues = Vec::new();
        for (step, word) in words.iter().enumerate().filter(|(_, word)| !matches!(**word, "-" | ".")) {
            let length = 1 + words[step + 1..].iter().take_while(|&&word| word == "-").count();
            let (word, stress) = word.strip_suffix('!').map_or((*word, 1.0), |word| (word, ACCENT));
            // A note that is held into a new chord anticipates it.
            let chord = chords[(step + if word == ">" { length } else { (length - 1).min(1) }) % chords.len()];
            let pitches = match word {
                "x" => Some(vec![home]),
                _ => chord.pitches(word, home).or_else(|| word.split('+').map(parse_pitch).collect()),
            };
            let [start, last, end] = [step, step + length - 1, step + length].map(|step| self.seconds_at(step));
            for pitch in pitches.ok_or_else(|| format!("{word} is not a note"))? {
                let note = Note {
                    wave: voice.wave,
                    hz: hz_of(pitch as f32),
                    to_hz: hz_of(pitch as f32 + voice.slide),
                    level: LEVEL * voice.level * stress,
                    held_ms: 1000.0 * (end - start - BREATH * (end - last)),
                    envelope: voice.envelope,
                    vibrato: voice.vibrato,
                };
                cues.push(Cue { block: blocks_in(start), note, echoes: voice.echo });
            }
        }
        Ok(cues)
    }
}
