//! File names as each system's archiver writes them.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8};

/// The upper half of code page 850, which Windows uses for zips in Brazil and western Europe.
const WESTERN: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´-±‗¾¶§÷¸°¨·¹³²■ ";
/// macOS stores a mark apart from its letter. Each mark, the letters that take it, and what they become.
const MARKS: [(char, &str, &str); 8] = [
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouAEIOU", "áéíóúÁÉÍÓÚ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{308}', "aeiouAEIOU", "äëïöüÄËÏÖÜ"),
    ('\u{327}', "cC", "çÇ"),
    (
        '\u{3099}',
        "うかきくけこさしすせそたちつてとはひふへほウカキクケコサシスセソタチツテトハヒフヘホ",
        "ゔがぎぐげござじずぜぞだぢづでどばびぶべぼヴガギグゲゴザジズゼゾダヂヅデドバビブベボ",
    ),
    ('\u{309a}', "はひふへほハヒフヘホ", "ぱぴぷぺぽパピプペポ"),
];
const JUNK: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

pub struct RawName {
    pub bytes: Vec<u8>,
    /// Otherwise its encoding has to be guessed.
    pub is_utf8: bool,
}

/// What archivers, file managers and version control leave behind. `name` is one part of a path.
pub fn is_junk(name: &str) -> bool {
    name.starts_with('.') || JUNK.iter().any(|junk| junk.eq_ignore_ascii_case(name))
}

/// With single forward slashes and whole letters. `None` if it is absolute or goes up a folder.
pub fn tidy(path: &str) -> Option<String> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".").collect();
    let has_drive = matches!(path.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    let leads_out = has_drive || path.starts_with(['/', '\\']) || parts.contains(&"..");
    (!leads_out).then(|| composed(&parts.join("/")))
}

fn composed(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut whole = String::new();
    for next in text.chars() {
        let joined = MARKS.iter().find(|(mark, ..)| *mark == next).and_then(|(_, plain, marked)| {
            plain.chars().zip(marked.chars()).find(|&(plain, _)| whole.ends_with(plain)).map(|(_, marked)| marked)
        });
        if joined.is_some() {
            whole.pop();
        }
        whole.push(joined.unwrap_or(next));
    }
    whole
}

/// One guess serves all the names, since a short one makes sense in several encodings.
pub fn decode(names: &[&RawName]) -> Vec<String> {
    let doubtful: Vec<&[u8]> =
        names.iter().filter(|name| !name.is_utf8 && !name.bytes.is_ascii()).map(|name| &name.bytes[..]).collect();
    let guessed = guess(&doubtful.join(&b'/'));
    let western: Vec<char> = ('\0'..='\x7f').chain(WESTERN.chars()).collect();
    let decode = |name: &&RawName| match if name.is_utf8 { Some(UTF_8) } else { guessed } {
        Some(encoding) => encoding.decode_without_bom_handling(&name.bytes).0.into_owned(),
        None => name.bytes.iter().map(|&byte| western[usize::from(byte)]).collect(),
    };
    names.iter().map(decode).collect()
}

/// `None` stands for the western code page.
fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
    if str::from_utf8(bytes).is_ok() {
        return Some(UTF_8);
    }
    let read = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).filter(|text| is_eastern(text))
    };
    match (read(SHIFT_JIS), read(GBK)) {
        // Chinese read as Japanese comes out as half-width kana and private letters.
        (Some(japanese), Some(_)) if japanese.contains(|c| matches!(c, '\u{e000}'..='\u{f8ff}' | '｡'..='ﾟ')) => {
            Some(GBK)
        }
        (Some(_), _) => Some(SHIFT_JIS),
        (None, chinese) => chinese.map(|_| GBK),
    }
}

/// An accent misread as an eastern letter stands alone, in a word of Latin ones.
fn is_eastern(text: &str) -> bool {
    let letters: Vec<char> = format!("/{text}/").chars().collect();
    letters.windows(3).any(|three| !three[1].is_ascii() && !three.iter().any(char::is_ascii_alphabetic))
        || letters.windows(2).any(|two| !two.iter().any(char::is_ascii))
}
