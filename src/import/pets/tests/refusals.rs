use proptest::{prelude::*, sample::Index};

use super::*;

#[track_caller]
fn assert_refused(files: &Files, cause: &str) {
    let refusal = import(files).err().unwrap();
    assert!(refusal.contains(cause), "{refusal}");
}

#[test]
fn xml_past_a_limit_is_refused_by_that_limit() {
    let holding = |more: String| shimeji_with(&ACTIONS.replace("</Mascot>", &(more + "</Mascot>")));
    let nested = |depth| holding("<a b='/>'>".repeat(depth) + &"</a>".repeat(depth));
    assert!(import(&nested(63)).is_ok());
    assert_refused(&nested(64), "limit of 64 levels");
    assert_refused(&holding("<a>".repeat(2_000_000)), "limit of 64 levels");
    assert_refused(&holding(" ".repeat(8 << 20)), "limit of 8 MB");
    assert_refused(&holding("<a/>".repeat(300_000)), "300000 tags");
    assert_refused(
        &holding(format!("<a{}/>", (0..65).map(|n| format!(" a{n}=''")).collect::<String>())),
        "64 attributes",
    );
}

#[test]
fn broken_xml_is_refused_with_its_line() {
    assert_refused(
        &shimeji_with(&format!("\n{}", ACTIONS.replace("\"Walk\" Type", "Walk Type"))),
        "actions.xml, line 8",
    );
    assert_refused(&shimeji_with("<html/>"), "does not start with Mascot");
    assert_refused(&shimeji_with("<!DOCTYPE Mascot [<!ENTITY a 'b'>]><Mascot>&a;</Mascot>"), "DTD");
    assert_refused(&shimeji_with("<Mascot/>"), "no picture for standing");
}

#[test]
fn xml_is_never_read_in_an_encoding_that_it_does_not_declare() {
    let saved_as = |bytes: &[u8]| with(shimeji_with(ACTIONS), &[("conf/actions.xml", bytes)]);
    let japanese = ACTIONS.replace("\"Walk\" Type", "\"歩く\" Type");
    assert_refused(&saved_as(&encoding_rs::SHIFT_JIS.encode(&japanese).0), "line 7: this is not valid UTF-8");
    assert_refused(&shimeji_with(&japanese.replace("UTF-8", "Shift_JIS")), "line 1: it cannot be read as Shift_JIS");
    assert_refused(&shimeji_with(&ACTIONS.replace("UTF-8", "Klingon")), "line 1: it cannot be read as Klingon");
    let western = ACTIONS.replace("GoUp", "Ação").replace("UTF-8", "ISO-8859-1");
    assert!(only(&saved_as(&encoding_rs::WINDOWS_1252.encode(&western).0)).report.contains("Ação"));
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    for side in [8193, u32::MAX] {
        let mut header = frame(1, 16)[..24].to_vec();
        header[20..].copy_from_slice(&side.to_be_bytes());
        assert_refused(&with(shimeji_with(ACTIONS), &[("img/shime4.png", &header)]), "limit of 8192 pixels");
    }
    assert_refused(&shimeji_with(&ACTIONS.replace("Anchor=\"", "Anchor=\"60")), "512 pixels");
}

#[test]
fn a_picture_outside_the_pack_is_refused_and_a_shared_one_is_not() {
    for path in ["/../../secret.png", "..\\..\\secret.png", "/../etc/passwd", "C:\\secret.png", "a/../../../secret.png"]
    {
        assert_refused(&shimeji_with(&ACTIONS.replace("/shime4.png", path)), "outside the pack");
    }
    let shared = with(shimeji_with(&ACTIONS.replace("/shime4.png", "/../fall.png")), &[("fall.png", &frame(7, 16))]);
    assert_eq!(numbers(&only(&shared).sprites(), Animation::Falling, Facing::Left), [7]);
}

const ODD_VALUES: [&str; 12] =
    ["", "0", "-1", "1e38", "NaN", "0,0", "1e38,-1e38", "99999,0.001", "Walk", "Rest", "/shime99.png", "${é}"];

proptest! {
    #![proptest_config(base::testing::cases(96))]

    #[test]
    fn a_pack_with_odd_values_is_refused_or_loads(changes in prop::collection::vec(any::<(Index, Index)>(), 1..12)) {
        let both = format!("{ACTIONS}\0{BEHAVIOURS}");
        let mut parts: Vec<&str> = both.split('"').collect();
        for (place, value) in changes {
            let quoted = 7 + 2 * place.index(parts.len() / 2 - 3);
            parts[quoted] = *value.get(&ODD_VALUES);
        }
        let changed = parts.join("\"");
        let (actions, behaviours) = changed.split_once('\0').unwrap();
        for imported in import(&with(shimeji_with(actions), &[("conf/behaviors.xml", behaviours.as_bytes())])).iter().flatten() {
            imported.sprites();
        }
    }

    #[test]
    fn a_pack_with_damaged_files_is_refused_or_loads(damage in prop::collection::vec(any::<(Index, Index, u8)>(), 1..6)) {
        let mut files = shimeji_with(ACTIONS);
        for (file, place, byte) in damage {
            let bytes = &mut file.get_mut(&mut files).1;
            let at = place.index(bytes.len());
            bytes[at] = byte;
            bytes.truncate(if byte % 4 == 0 { at + 1 } else { usize::MAX });
        }
        for imported in import(&files).iter().flatten() {
            imported.sprites();
        }
    }
}
