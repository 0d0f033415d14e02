//! Due dates as speakers of both languages type them.

use super::*;

/// Each line is the readings in order, or `refused`, and then the phrases that have them. The year 2027 is left out.
#[track_caller]
fn check(now: &str, table: &str) {
    let now: Now = format!("2027-{now}:00-03:00").parse().unwrap();
    let mut wrong = Vec::new();
    for (wanted, phrases) in table.lines().filter_map(|line| line.trim().split_once(": ")) {
        for phrase in phrases.split(" | ") {
            let readings = match read_due(phrase, now, Region::default()) {
                Ok(due) => vec![due.to_string()],
                Err(DueError::Ambiguous(readings)) => readings.iter().map(ToString::to_string).collect(),
                Err(DueError::WrongWeekday(_)) => vec!["wrong weekday".to_owned()],
                Err(DueError::Unreadable) => vec!["refused".to_owned()],
            };
            let readings = readings.join(" or ").replace("2027-", "");
            if readings != wanted {
                wrong.push(format!("{phrase}: {readings}, not {wanted}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const WEDNESDAY_MORNING: &str = "02-10T10:00";

#[test]
fn a_bare_hour_from_1_to_6_is_the_afternoon_and_a_written_one_is_as_written() {
    check(
        WEDNESDAY_MORNING,
        "02-11T15:00: tomorrow at 3 | tomorrow 3 | tomorrow @3 | amanhã às 3 | amanhã às três | 3 o'clock tomorrow
        02-10T17:30: today 5:30 | 5:30 | at 5.30 | half past five | hoje às 5 e meia | 5:30 PM | 17:30h | 17h30min
        02-10T17:00: by 5 | around 5pm | até as 17h | lá pelas 5 | por volta das 17hs | 17 horas | 17 hrs
        02-10T15:45: quarter to 4 | a quarter to four | às 3 e 45
        02-11T03:00: 03:00 | 3am | 3 a.m. | 3h | tomorrow 03:00 | 3 da madrugada | amanhã às 3 da manhã | at 03
        02-11T06:00: 6h | 6hs | tomorrow 6 in the morning | 2027-02-11T06:00 | 2027-02-11 6:00:00
        02-11T05:30: 5h30 | 05:30 | 5:30h | 5:30am | 2027-02-11T5:30
        02-11T09:05: 9h5 | 9h05
        02-10T21:00: às vinte e uma | vinte e uma horas
        02-11T07:00: at 7 | tomorrow 7 | 7:00
        02-10T12:00: at 12 | 12pm | 12 noon | meio dia | 12 da tarde
        02-10T20:00: 20hs | 20h | 20 h | às 20 | 20:00 | 20hrs | 8 da noite | 8h da noite | 20h da noite
        02-11T15:00 or 02-11T03:00: amanhã às 3 horas
        02-10T21:00 or 02-10T09:00: today at 9 | hoje às 9
        02-10T09:00: today 9am | today 09:00 | hoje 9h
        refused: 9 | 15 | by 15 | 4 March 9 | 13pm | 0pm | 9:5 | 9:60 | 24h | 9am 10am | 9am-10am | 9am EST",
    );
}

#[test]
fn twelve_at_night_is_midnight_and_the_hours_after_it_are_the_next_date() {
    check(
        WEDNESDAY_MORNING,
        "02-10T23:59: 12 da noite | 12h da noite | às 12 horas da noite | 12 at night | 12 tonight | tonight at 12
        02-10T23:59: meia-noite | à meia noite | hoje à meia-noite | midnight | 12 midnight | 24:00 | tonight 12am
        02-12T23:59: sexta 12 da noite | friday at 12 at night | fri midnight
        02-11T00:00: 12 am | 12am | 0h | 00:00 | tomorrow 12am | 12 da madrugada
        02-11T00:30: 12:30 da noite | meia-noite e meia | 12:30am | half past midnight
        02-11T01:00: 1 da noite | uma da manhã | 1 at night | tonight at 1 | hoje à noite à 1 | tonight 1am
        02-10T12:30: meio-dia e meia | meio dia e meio | 12:30
        02-13T01:00 or 02-12T01:00: sexta 1 da noite | friday night at 1
        02-10T12:00 or 02-11T00:00: 12 da manhã | 12 in the morning
        02-10T23:59 or 02-10T00:00: today 12am
        02-11T02:00 or 02-10T02:00: hoje às 2 da madrugada
        refused: tonight 9am | 9pm in the morning | 15h da manhã | 10 da tarde | noon tonight | de madrugada",
    );
    check("02-11T00:30", "02-11T01:00: tonight at 1 | 1 da noite");
}

#[test]
fn figures_with_a_full_stop_are_a_time_or_a_date_or_both() {
    check(
        WEDNESDAY_MORNING,
        "02-11T09:30 or 09-30: 9.30
        02-10T13:05 or 05-13: 13.05
        02-10T17:04 or 04-05 or 05-04: 5.04
        02-11T09:30: at 9.30 | 9.30am | 9.30 am | tomorrow 9.30 | 9.30h | amanhã às 9.30
        02-12T09:30: fri 9.30
        02-11T09:45: 9.45
        09-30: on 9.30 | 30.9. | 9/30 | 30.09.2027
        12-25: 25.12",
    );
}

#[test]
fn a_part_of_the_day_has_its_usual_hour_or_else_its_last_minute() {
    check(
        WEDNESDAY_MORNING,
        "02-10T20:00: tonight | Tonight. | hoje à noite | hj de noite | esta noite | à noite | tonight at 8 | 8 tonight
        02-11T09:00: tomorrow morning | amanhã de manhã | amanhã cedo | amanhã pela manhã | in the morning
        02-11T08:00: tomorrow morning at 8 | 8 tomorrow morning | amanhã de manhã às 8h | oito da manhã
        02-10T15:00: this afternoon | hoje à tarde | de tarde
        02-12T18:00: friday evening | on Friday in the evening | sexta-feira às 6 da tarde
        02-13T20:00: saturday night | sábado à noite | na noite de sábado
        02-10T11:59: this morning | hoje de manhã
        02-11T17:00 or 02-11T23:59: tomorrow eod | by end of day tomorrow | amanhã até o fim do dia",
    );
    check("02-10T21:15", "02-10T23:59: tonight | hoje à noite | this evening | à noite");
}

#[test]
fn days_are_named_in_many_ways() {
    check(
        WEDNESDAY_MORNING,
        "02-15: dia 15 | no dia 15 | até o dia 15 | the 15th | on the 15 | 15th | segunda dia 15 | Mon the 15th | 2ª feira
        02-15T14:00: dia 15 às 14h | 14h do dia 15 | the 15th at 2 | mon 15 2pm
        03-05: dia 5 | 5 mar | 05/mar | 5mar | 5-Mar-2027 | the 5th of March | March the 5th | cinco de março
        03-31: dia 31
        03-15: dia 15 do mês que vem | the 15th of next month
        03-01: dia primeiro | 1º de março | first of March
        06-04: June 4 2027 | June 4, 2027 | 4 jun. 2027 | em 4 de junho | 2027 June 4
        12-10: 10 dez | dez de dezembro
        02-12: this friday | by fri | until Friday | pra sexta | nesta sexta feira | next fri | fri 12 feb
        02-19: friday next week | next week on friday | sexta da semana que vem | sexta da próxima semana
        02-13: 3 days | in three days | 3 days from now | daqui 3 dias | dentro de 3 dias | in 3 days time
        02-24: in a fortnight | in 2 wks | daqui a duas semanas
        03-10: next month | mês que vem | in a month | daqui a um mês
        02-28: end of the month | eom | fim do mês | até o final do mês
        02-13 or 02-14: this weekend | no fim de semana
        02-12 or 02-14: end of week
        02-21 or 02-14: sunday next week
        04-05 or 05-04: 05/04/2027 | 5/4 | 5-4-2027 | 5/4/27 | dia 5/4
        04-05: mon 5/4
        02-12T19:00 or 02-19: fri 19
        wrong weekday: mon 4 mar | friday the 13th | tomorrow friday
        refused: dia 32 | dia 0 | 31/4 | last friday | 3 days ago | before friday | after tomorrow | next weekend
        refused: fri or sat | mon-fri | today tomorrow | a week from friday | in 3 business days | 4 sete | asap
        refused: March 2027 | every friday | tomorrow at | on the | not today | in 2 hours tomorrow | 3 4 5",
    );
}

#[test]
fn minutes_and_hours_count_from_now() {
    check(
        WEDNESDAY_MORNING,
        "02-10T10:45: in 45 minutes | in 45min | in 45m | 45 mins | 45 minutes from now | daqui a 45 minutos | em 45 min
        02-10T10:30: in half an hour | daqui a meia hora | in thirty minutes
        02-10T11:00: in an hour | in 1hr | 1 hour | em uma hora | daqui 1h
        02-10T11:30: in 1h30 | in 1h 30m | in 1.5 hours | in an hour and a half | in 1 hour 30 minutes
        02-10T11:30: em 1 hora e meia | daqui a 1h30min | em uma hora e 30 minutos
        02-11T10:00: in 24h | 24 hours
        02-10T10:00: now | agora
        02-10T10:05 or 07-10: in 5m
        02-10T14:00 or 02-11T02:00 or 02-10T12:00: 2 horas
        refused: em 1,5 horas | in 2 | in minutes | in 99999999999 minutes | in 4000000000 hours",
    );
}

#[test]
fn minutes_from_now_are_real_ones_when_the_clocks_change() {
    let summer_time_from_7_utc = |instant: Now| {
        let is_summer = instant.naive_utc() >= "2027-03-14T07:00:00".parse().unwrap();
        instant.naive_utc() - chrono::TimeDelta::hours(if is_summer { 4 } else { 5 })
    };
    let region = Region::new(summer_time_from_7_utc, []);
    let now: Now = "2027-03-14T01:30:00-05:00".parse().unwrap();
    for (typed, wanted) in
        [("in 45 minutes", "14T03:15"), ("in 24 hours", "15T02:30"), ("in 1 day at 01:30", "15T01:30")]
    {
        assert_eq!(read_due(typed, now, region).unwrap().to_string(), format!("2027-03-{wanted}"));
    }
}
