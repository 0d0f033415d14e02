//! Repeat rules as speakers of both languages type them.

use super::*;
use crate::companion::tasks::{Repeat, Weekdays};

/// Each line is a rule as a file has it, or the key of a refusal, and then the phrases that give it.
#[track_caller]
fn check(table: &str) {
    let mut wrong = Vec::new();
    for (wanted, phrases) in table.lines().filter_map(|line| line.trim().split_once(": ")) {
        for phrase in phrases.split(" | ") {
            let read = parse_repeat(phrase).map_or_else(|refusal| refusal.message(phrase).key().to_owned(), rule_text);
            if read != wanted {
                wrong.push(format!("{phrase}: {read}, not {wanted}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_range_of_weekdays_is_every_day_in_it() {
    check(
        "mon,tue,wed,thu: segunda a quinta | de segunda à quinta | seg até qui | seg-qui | segunda-feira a quinta-feira
        mon,tue,wed,thu: de 2ª a 5ª | das segundas às quintas | segunda-feira-quinta-feira | seg. a qui. | segunda as quinta
        mon,tue,wed,thu: mon-thu | Mon – Thu | mon to thurs | from Monday through Thursday | every mon thru thu
        tue,wed,thu,fri,sat,sun: terça a domingo | de terça ao domingo | daily except monday | todo dia menos segunda
        mon,fri,sat,sun: sexta a segunda | fri-mon | friday to monday
        mon,tue,wed,thu,fri,sat,sun: de segunda a segunda | domingo a domingo | mon-sun
        mon,tue,wed,fri: seg a qua e sex | mon-wed, fri | weekdays except thu
        mon,wed,fri: mon-wed-fri | seg/qua/sex | mon wed fri | Mon, Wed, & Fri | toda segunda, quarta e sexta
        mon,thu: segunda e quinta | às segundas e às quintas | às segundas, às quintas | weekly on mon and thu
        mon,tue,wed,thu,fri: every weekday | week days | business days | todo dia útil | nos dias de semana | 1b
        sat,sun: on weekends | on the weekend | todo fim de semana | aos finais de semana | sábados e domingos
        repeat-unreadable: segunda às quintas | entre segunda e quinta | mon to | a quinta a | mon or tue | from monday",
    );
}

#[test]
fn a_count_per_period_is_not_an_interval() {
    check(
        "repeat-count: 3 a day | 2/day | 3/week | 2/d | 3 per week | 3x a week | 3x/week | 2x day | 3 times a week
        repeat-count: twice a day | twice weekly | 2 daily | two a month | 3 days a week | 2 each day | 2 every 3 days
        repeat-count: 3 por dia | 2x ao dia | 3 vezes por semana | duas vezes no mês | 3 dias por semana | 2 a cada dia
        1w: todas as semanas | once a week | 1/week | 1x por semana | uma vez por semana
        1d: once daily | 1 a day | uma vez ao dia
        3d: once every 3 days | every third day | every 3rd day | de 3 em 3 dias | a cada três dias | every 3 day
        2d: every other day | dia sim, dia não | em dias alternados | every second day
        2w: fortnightly | every fortnight | semana sim semana não | quinzenal
        1m: 1m | 1mo | once a month | every month | uma vez por mês",
    );
}

#[test]
fn what_a_task_cannot_do_is_refused_with_the_reason() {
    check(
        "repeat-unsupported: yearly | todo ano | 1y | 2m | 30m | every 3 months | quarterly | every other month | hourly
        repeat-unsupported: de 8 em 8 horas | every other monday | 2nd tuesday | last friday of the month
        repeat-unsupported: every 2 weeks on monday | primeira segunda do mês | 99999 days
        repeat-has-due: todo dia 15 | every 15th | monthly on the 1st | every day at 9am | toda segunda às 8h
        repeat-has-due: every morning | todas as noites | todo dia de manhã
        repeat-biweekly: biweekly
        repeat-unreadable: once | 0d | todo 5 dia | sometimes | every | 3",
    );
}

#[test]
fn every_rule_is_read_back_as_it_is_printed() {
    let days = |bits: u8| (0..7u8).filter(move |day| bits & 1 << day != 0).filter_map(|day| day.try_into().ok());
    let chosen_days = (1..128).filter_map(|bits| Weekdays::new(days(bits))).map(Repeat::Weekdays);
    let gaps = (2..400).chain([65534, 65535]).map(|gap: u16| Repeat::EveryDays(gap.try_into().unwrap()));
    let locales = Language::ALL.map(base::testing::locale);
    for rule in chosen_days.chain(gaps).chain([Repeat::Daily, Repeat::Monthly]) {
        for printed in locales.iter().map(|locale| describe_repeat(rule, locale)).chain([rule_text(rule)]) {
            assert_eq!(parse_repeat(&printed), Ok(rule), "{printed}");
        }
    }
}
