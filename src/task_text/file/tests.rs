use chrono::{NaiveDateTime, TimeDelta};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::{
    companion::tasks::{Plan, TaskCommand, TaskEvent, TaskList},
    content::figures,
    locale::Language,
    task_text::{parse_due, parse_repeat},
};

fn today() -> Today<'static> {
    Today::new("2027-02-10T14:20:00".parse::<NaiveDateTime>().unwrap(), &figures().tasks)
}

/// Each task as `x|A|text|due|rule`.
fn read(text: &str) -> Vec<String> {
    let summary = |Imported { plan, is_done, .. }: Imported| {
        let parts = [
            is_done.then(|| "x".to_owned()),
            plan.priority.map(|priority| char::from(priority).to_string()),
            Some(plan.text),
            plan.due.map(|due| due.to_string()),
            plan.repeat.map(rule_text),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("|")
    };
    parse(text, today()).unwrap().tasks.into_iter().map(summary).collect()
}

#[test]
fn a_line_of_any_of_the_formats_is_read() {
    for (line, wanted) in [
        ("(A) 2027-01-01 Call Mom +family @phone t:1 due:2027-03-04", "A|Call Mom +family @phone t:1|2027-03-04"),
        ("x 2027-01-02 2027-01-01 Pay pri:B", "x|B|Pay"),
        ("X 2027-01-02 (C) 2027-01-01 Pay", "x|C|Pay"),
        ("Water rec:+1w", "Water|1w"),
        ("Work rec:1b", "Work|mon,tue,wed,thu,fri"),
        ("Renew rec:1y pri:none", "Renew rec:1y pri:none"),
        ("\t* [X] (B) Ship Due:2027-03-04 09:00", "x|B|Ship|2027-03-04T09:00"),
        ("12) [ ] Dentist (due: 4 March 9am) downtown", "Dentist downtown|2027-03-04T09:00"),
        ("• Read due:fri on the bus", "Read on the bus|2027-02-12"),
        ("> - [x] x marks", "x|x marks"),
        ("- 2027-03-04 party", "2027-03-04 party"),
        ("☑ Ler", "x|Ler"),
    ] {
        assert_eq!(read(line), [wanted]);
    }
    for bullet in ["- ", "-", "+ ", "*\t", "– ", "1. ", "1.", "(2) ", "3 - ", "1.2. ", "a) ", "iv. ", "[] ", "-[ ]"] {
        assert_eq!(read(&format!("{bullet}Milk")), ["Milk"], "{bullet}");
    }
    let plain = ["xylophone", "X-ray", "+garden weed", "1.5 kg", "J. Smith", "#42 fix", "*very* soon", "Rent due: ask"];
    assert_eq!(read(&plain.join("\r")), plain);
}

#[test]
fn only_the_items_of_a_markdown_document_are_tasks() {
    let text = "---\ntags:\n  - home\n---\nWeek\n====\nSome words.\n\n## Shop\n- [ ] Milk and\n  eggs\n  - Rye\n- [ ]\n\
                ***\n```\n- [ ] code\n```\n<!--\n- [ ] hidden\n-->\n(A) Call\n```\n- [x] Last\n";
    assert_eq!(read(text), ["Milk and eggs", "Rye", "A|Call", "x|Last"]);
    assert_eq!(parse(text, today()).unwrap().prose_lines, [7, 22]);
    assert_eq!(read("# Saturday\nShop:\n  Milk\n\n  Eggs\n"), ["Milk", "Eggs"]);
}

#[test]
fn finished_copies_of_a_repeating_task_do_not_repeat() {
    assert_eq!(read("x 2027-02-09 Run rec:1d\nRun rec:1d"), ["x|Run", "Run|1d"]);
}

#[test]
fn a_mistake_comes_with_its_line() {
    let long = "a".repeat(2001);
    for (line, cause) in
        [("Pay due:3/4", "2027-04-03"), ("Pay due: 3/4", "2027-03-04"), ("Pay due:soon", "\"soon\""), (&long, "2001")]
    {
        let (number, message) = parse(&format!("Fine\r\n\r\n{line}"), today()).unwrap_err();
        assert!(number == 3 && Locale::new(Language::English).say(&message).contains(cause), "{message:?}");
    }
}

#[test]
fn binary_is_told_from_text_even_without_zero_bytes() {
    let mut chance = Pcg32::seed_from_u64(1);
    let noise: Vec<u8> = (0..999).map(|_| chance.random_range(1..=255)).collect();
    for bytes in [&noise[..], b"%PDF-1.4\n1 0 obj", b"\x89PNG\r\n\x1a\n", b"{\\rtf1 Milk}"] {
        assert_eq!(as_text(bytes), None);
    }
    assert!(as_text(b"P\xe3o \x96 \x80\r\n\x1a").is_some());
}

#[test]
fn terminal_colours_are_dropped() {
    assert_eq!(as_text(b"\x1b[1;32mx Pay\x1b[0m\n").as_deref(), Some("x Pay\n"));
}

fn random_plan(chance: &mut Pcg32, now: NaiveDateTime) -> Plan {
    let words = "x X (A) due:soon due: (Due:fri) due\\:1 pri:A rec:1d streak:1,2027-01-01,2027-01-01 # - [ ] [x] \
                 2027-03-04 1. > ``` <!-- --> --- 9am list: ação 🐡 \\ \u{feff} +home";
    let words: Vec<&str> = words.split(' ').collect();
    let length = chance.random_range(1..4);
    let mut pick = |choices: &[&'static str]| choices[chance.random_range(0..choices.len())];
    Plan {
        text: (0..length).map(|_| pick(&words)).collect::<Vec<_>>().join(" "),
        priority: parse_priority(pick(&["", "", "A", "B", "Z"])),
        due: parse_due(pick(&["", "", "today", "2am", "fri 9:30", "2027-01-31"]), now).ok(),
        repeat: parse_repeat(pick(&["", "", "day", "day", "mon,fri", "3d", "2w", "month"])).ok(),
    }
}

#[test]
fn export_then_import_loses_nothing_and_importing_again_adds_nothing() {
    for seed in 0..200 {
        let (mut chance, mut list, mut today) = (Pcg32::seed_from_u64(seed), TaskList::default(), today());
        for _ in 0..15 {
            list.apply(TaskCommand::Add(random_plan(&mut chance, today.now)), today).unwrap();
            for id in list.all().iter().map(|task| task.id).collect::<Vec<_>>() {
                match chance.random_range(0..8) {
                    0..4 => list.apply(TaskCommand::Done(id), today).map(drop).unwrap(),
                    4 => list.apply(TaskCommand::Undo(id), today).map(drop).unwrap(),
                    _ => {}
                }
            }
            today = Today::new(today.now + TimeDelta::hours(chance.random_range(0..30)), today.figures);
        }
        let (text, mut copy) = (export(list.all(), today), TaskList::default());
        let import = || TaskCommand::Import(parse(&text, today).unwrap().tasks);
        copy.apply(import(), today).unwrap();
        let facts = |list: &TaskList| -> Vec<_> {
            let tasks = list.all().iter();
            tasks.map(|task| (task.plan.clone(), task.created, task.is_done(today), task.streak(today))).collect()
        };
        assert_eq!(facts(&copy), facts(&list), "seed {seed}:\n{text}");
        assert_eq!(export(copy.all(), today), text, "seed {seed}");
        for mut home in [list, copy] {
            assert_eq!(home.apply(import(), today), Ok(TaskEvent::Imported { added: 0, known: 15 }), "seed {seed}");
        }
    }
}
