use std::{collections::HashSet, iter};

use super::{
    PetSound::*,
    effect::EFFECTS,
    player::TunePlayer,
    tone::{Oscillator, SynthNote, VolumeEnvelope},
    wave::Wave,
    *,
};

const SECOND: usize = SAMPLE_RATE as usize;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |most, pair| most.max((pair[1] - pair[0]).abs()))
}

fn record(length: usize, next_block: impl FnMut() -> Block) -> Vec<f32> {
    iter::repeat_with(next_block).take(length / BLOCK).collect::<Vec<_>>().into_flattened()
}

fn tune_with_pattern(pattern: &str) -> Result<Tune, TuneError> {
    let head = "tempo = 120\nbeats = 4\nsteps = 4\norder = ['a']";
    let voice = "voices.solo = { wave = 'sine', level = 1, envelope = { sustain = 1 } }";
    Tune::parse(&format!("{head}\n{voice}\n[patterns.a]\n{pattern}"))
}

fn mix_playing(line: &str) -> Mixer {
    let mut mix = Mixer::default();
    mix.change_tune(tune_with_pattern(&format!("chords = 'C'\nsolo = '{line}'")).ok());
    mix.set_gain(1.0);
    mix
}

#[test]
fn every_effect_is_short_audible_unclipped_and_free_of_clicks() {
    for effect in [Petted, Tick, Pearl, Grew, Chime, Munch, BoxShakes, Reveal, RareReveal] {
        assert!(peak(&effect.samples()) > 0.05, "{effect:?}");
    }
    for name in EFFECTS.keys() {
        let samples = effect_samples(name);
        assert!((0.02..1.0 / gain_for_volume(100)).contains(&peak(&samples)), "{name}: {}", peak(&samples));
        assert!(samples.len() < SECOND * 3 / 2, "{name}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{name}");
    }
    assert!(has_effect("blip") && !has_effect("blap"));
}

#[test]
fn every_tune_is_long_full_level_and_loops_without_a_seam() {
    let scores = crate::testing::asset_texts("music");
    assert!(scores.len() >= 7);
    for (file, score) in scores {
        let file = file.display();
        let tune = Tune::parse(&score).unwrap_or_else(|mistake| panic!("{file}: {mistake}"));
        let length = tune.blocks * BLOCK;
        assert!(length >= 60 * SECOND, "{file}");
        let pitched = tune.notes.iter().map(|scheduled| scheduled.note).filter(|note| note.wave != Wave::Noise);
        let voices: HashSet<_> = pitched.map(|note| format!("{:?} {:?}", note.wave, note.envelope)).collect();
        assert!(voices.len() >= 3, "{file}");

        let mut player = TunePlayer::new(tune);
        let samples = record(length + 4 * SECOND, || player.next_block());
        assert!((0.1..0.35).contains(&peak(&samples)), "{file} peaks at {}", peak(&samples));
        assert!(samples.chunks_exact(2 * SECOND).all(|part| (0.015..0.09).contains(&loudness(part))), "{file}");
        assert!(steepest(&samples[length - 1..=length]) <= steepest(&samples[length - BLOCK..length]) * 2.0 + 0.002);
        let first = &samples[3 * SECOND..4 * SECOND];
        let second = &samples[length + 3 * SECOND..];
        assert!(first.iter().zip(second).all(|(one, other)| (one - other).abs() < 0.005), "{file} comes round changed");
    }
}

#[test]
fn figures_follow_the_chords_and_a_short_line_repeats() {
    let pitches = |pattern| {
        let pitch = |hz: f32| (69.0 + 12.0 * (hz / 440.0).log2()).round() as i32;
        tune_with_pattern(pattern).unwrap().notes.iter().map(|scheduled| pitch(scheduled.note.hz)).collect::<Vec<_>>()
    };
    assert_eq!(pitches("chords = 'Dm | G7'\nsolo = '1 3 5 >'"), [62, 65, 69, 66, 67, 71, 62, 61]);
    assert_eq!(pitches("chords = 'C G7'\nsolo = 'bb3+f#4! * - .'"), [58, 66, 71, 62, 65]);
}

#[test]
fn a_mistake_in_a_tune_is_named() {
    for (pattern, expected) in [
        ("chords = 'C | C'\nsolo = 'c4 - - - | c4 - -'", "a, solo: bar 2 has 3 steps"),
        ("chords = 'C | C | C'\nsolo = '1 - - - | 1 - - -'", "2 bars do not fill"),
        ("chords = 'C'\nsolo = 'é4 - - -'", "é4 is not a note"),
        ("chords = 'Cxyz'", "Cxyz is not a chord"),
        ("chords = 'C'\nsola = ''", "no voice is called sola"),
        ("like = 'a'", "like itself"),
        ("like = 'b'", "no pattern is called b"),
        ("", "no chords"),
    ] {
        let mistake = tune_with_pattern(pattern).err().unwrap().to_string();
        assert!(mistake.contains(expected), "{mistake}");
    }
}

#[test]
fn a_high_note_has_nothing_but_its_harmonics() {
    let envelope = VolumeEnvelope { sustain: 1.0, ..VolumeEnvelope::default() };
    let note =
        SynthNote { wave: Wave::Pulse, hz: 1900.0, to_hz: 1900.0, level: 1.0, held_ms: 1e4, envelope, vibrato: 0.0 };
    let mut tone = Oscillator::new(note, 0);
    let mut blocks = [[0.0; BLOCK]; 100];
    assert!(blocks.iter_mut().all(|block| tone.add_to(block)));
    let samples = blocks[50..].as_flattened();
    let amplitude = |hz: usize| {
        let angle = |index: usize| (index * hz % SECOND) as f32 / SAMPLES_PER_SECOND * std::f32::consts::TAU;
        let sum = |wave: fn(f32) -> f32| samples.iter().enumerate().map(|(at, level)| level * wave(angle(at))).sum();
        f32::hypot(sum(f32::sin), sum(f32::cos))
    };
    // Any alias of 1,900 Hz is a multiple of 100 Hz.
    let loudest_alias = (100..12_000).step_by(100).filter(|hz| hz % 1900 != 0).map(amplitude).fold(0.0, f32::max);
    assert!(loudest_alias < amplitude(1900) / 1000.0);
}

#[test]
fn a_tune_fades_out_before_the_next_starts() {
    let mut mix = mix_playing("c3 - - -");
    let mut samples = record(SECOND / 2, || mix.next_block());
    mix.change_tune(tune_with_pattern("chords = 'C'\nsolo = 'e3 - - -'").ok());
    samples.extend(record(SECOND, || mix.next_block()));
    let tenths: Vec<f32> = samples.chunks(SECOND / 10).map(peak).collect();
    assert!(tenths[9] < tenths[4] / 4.0 && tenths[11] > tenths[4] * 0.9, "{tenths:?}");
    assert!(steepest(&samples) < 0.005);
}

#[test]
fn a_silenced_tune_waits_where_it_was() {
    let mut mix = mix_playing("c3 - . .");
    record(SECOND / 2, || mix.next_block());
    mix.set_gain(0.0);
    let pause = record(SECOND, || mix.next_block());
    assert!(steepest(&pause) < 0.005 && peak(&pause[SECOND / 5..]) == 0.0);
    mix.set_gain(1.0);
    let resumed = record(SECOND, || mix.next_block());
    assert!(peak(&resumed[..SECOND / 4]) > 0.05 && peak(&resumed[SECOND / 2..]) < 0.001);
}

#[test]
fn a_heap_of_effects_at_full_volume_does_not_clip() {
    let mut mix = mix_playing("c3 - - -");
    mix.set_gain(gain_for_volume(100));
    (0..20).for_each(|_| mix.add_effect(effect_samples("great")));
    assert!((0.8..1.0).contains(&peak(&record(SECOND, || mix.next_block()))));
}
