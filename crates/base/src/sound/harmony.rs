//! Reads the names of notes and chords. A pitch is a MIDI number: `c4` is 60.

/// Pairs each chord's suffix with its notes, in semitones above the root: the root, the third, the fifth, and then any
/// others.
const CHORD_KINDS: [(&str, &[i32]); 13] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("7", &[0, 4, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("m7", &[0, 3, 7, 10]),
    ("m7b5", &[0, 3, 6, 10]),
    ("dim", &[0, 3, 6, 9]),
    ("aug", &[0, 4, 8]),
    ("sus", &[0, 5, 7, 10]),
    ("9", &[0, 4, 7, 10, 14]),
    ("7b9", &[0, 4, 7, 10, 13]),
];

/// Holds a chord's root, in semitones above C, and the intervals of its notes above that.
#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    intervals: &'static [i32],
}

/// Reads a note's letter and any sharp or flat. Returns its semitones above C, and the rest of the word.
fn split_letter(word: &str) -> Option<(i32, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["cdefgab".find(&letter.to_lowercase())?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// Reads a note such as `f#4` as a MIDI number.
pub fn parse_pitch(word: &str) -> Option<i32> {
    let (semitones, octave) = split_letter(word)?;
    Some(semitones + 12 * (i32::from(octave.parse::<u8>().ok().filter(|&octave| octave <= 8)?) + 1))
}

/// Converts a MIDI number to a frequency.
pub fn pitch_to_hz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

impl Chord {
    pub fn parse(word: &str) -> Option<Self> {
        let (root, kind) = split_letter(word)?;
        CHORD_KINDS.iter().find(|(name, _)| *name == kind).map(|&(_, intervals)| Self { root, intervals })
    }

    /// Returns the notes of the chord that a figure such as `1`, `5` or `*` stands for, or `None` if it is no figure.
    /// Every note falls in the octave above `lowest`, so a voice moves little from one chord to the next.
    pub fn pitches(self, figure: &str, lowest: i32) -> Option<Vec<i32>> {
        let place = |interval: &i32| lowest + (self.root + interval - lowest).rem_euclid(12);
        Some(match figure {
            "1" => vec![place(&0)],
            "3" => vec![place(&self.intervals[1])],
            "5" => vec![place(&self.intervals[2])],
            "7" => vec![place(self.intervals.get(3).unwrap_or(&0))],
            "8" => vec![place(&0) + 12],
            ">" => vec![place(&0) - 1],
            // The bass has the root, and beside a seventh it would be muddy.
            "*" => self.intervals.iter().skip(usize::from(self.intervals.len() > 3)).map(place).collect(),
            _ => return None,
        })
    }
}
