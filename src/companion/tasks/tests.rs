use chrono::Weekday;

use super::*;
use crate::content::figures;

fn at(moment: &str) -> Today<'static> {
    Today::new(format!("{moment}:00").parse().unwrap(), &figures().tasks)
}

fn due(moment: &str) -> Option<Due> {
    let (date, time) = moment.split_once('T').map_or((moment, None), |(date, time)| (date, time.parse().ok()));
    Some(Due { date: date.parse().unwrap(), time })
}

const ID: TaskId = TaskId(1);

fn list_of(repeat: Option<Repeat>, due: Option<Due>, added: &str) -> TaskList {
    let mut list = TaskList::default();
    list.apply(TaskCommand::Add(Plan { text: "water".into(), repeat, due, priority: None }), at(added)).unwrap();
    list
}

fn pays(list: &mut TaskList, moment: &str) -> bool {
    list.apply(TaskCommand::Done(ID), at(moment)).unwrap() == TaskEvent::Finished { pays: true }
}

#[test]
fn a_daily_task_comes_round_at_four_and_keeps_a_streak_until_a_day_is_missed() {
    let mut list = list_of(Some(Repeat::Daily), None, "2027-03-01T10:00");
    assert!(pays(&mut list, "2027-03-01T23:00"));
    assert!(list.all()[0].is_done(at("2027-03-02T03:59")) && !list.all()[0].is_done(at("2027-03-02T04:00")));
    assert!(pays(&mut list, "2027-03-03T02:00"));
    let streak = |list: &TaskList, moment| list.all()[0].streak(at(moment));
    assert_eq!([streak(&list, "2027-03-03T12:00"), streak(&list, "2027-03-04T12:00")], [2, 0]);

    list.apply(TaskCommand::Undo(ID), at("2027-03-03T02:30")).unwrap();
    assert_eq!((streak(&list, "2027-03-03T02:30"), list.finished_on(at("2027-03-02T12:00").day)), (1, 0));
    assert!(!pays(&mut list, "2027-03-03T02:40"));
    assert_eq!(streak(&list, "2027-03-03T02:40"), 2);
}

#[test]
fn each_rule_falls_due_on_its_own_days() {
    let weekend = Repeat::Weekdays(Weekdays::new([Weekday::Sat, Weekday::Sun]).unwrap());
    for (repeat, start, expected) in [
        (weekend, "2027-03-01", ["2027-03-06", "2027-03-07", "2027-03-13"]),
        (Repeat::EveryDays(3.try_into().unwrap()), "2027-02-27", ["2027-02-27", "2027-03-02", "2027-03-05"]),
        (Repeat::Monthly, "2027-01-31", ["2027-01-31", "2027-02-28", "2027-03-31"]),
    ] {
        let list = list_of(Some(repeat), due(start), "2027-01-01T10:00");
        let days = at("2027-01-01T10:00").day.iter_days().take(100);
        let mut seen: Vec<String> =
            days.map(|day| list.all()[0].due(at(&format!("{day}T12:00"))).unwrap().to_string()).collect();
        seen.dedup();
        assert_eq!(seen[..3], expected);
    }
}

#[test]
fn a_reminder_is_given_once_and_again_after_a_snooze() {
    let mut list = list_of(None, due("2027-03-04T09:00"), "2027-03-01T10:00");
    let next = |list: &TaskList| list.next_reminder(at("2027-03-09T08:00")).map(|(moment, _)| moment.to_string());
    assert_eq!(next(&list).as_deref(), Some("2027-03-04 09:00:00"));
    list.apply(TaskCommand::Reminded(ID), at("2027-03-09T08:00")).unwrap();
    assert_eq!(next(&list), None);
    list.apply(TaskCommand::Snooze(ID), at("2027-03-09T08:00")).unwrap();
    assert_eq!(next(&list).as_deref(), Some("2027-03-09 08:10:00"));
    pays(&mut list, "2027-03-09T08:05");
    assert_eq!(next(&list), None);
}

#[test]
fn a_week_of_missed_daily_reminders_comes_as_one() {
    let mut list = list_of(Some(Repeat::Daily), due("2027-03-01T22:00"), "2027-03-01T10:00");
    let morning = at("2027-03-09T08:00");
    assert!(list.next_reminder(morning).unwrap().0 <= morning.now);
    list.apply(TaskCommand::Reminded(ID), morning).unwrap();
    assert_eq!(list.next_reminder(morning).unwrap().0, at("2027-03-09T22:00").now);
}

#[test]
fn a_time_in_the_small_hours_belongs_to_the_day_before() {
    let list = list_of(Some(Repeat::Daily), due("2027-03-02T01:00"), "2027-03-01T10:00");
    assert_eq!(list.all()[0].due(at("2027-03-05T23:00")), due("2027-03-06T01:00"));
}

#[test]
fn moving_removing_and_bringing_back_keep_the_order() {
    let (mut list, today) = (list_of(None, None, "2027-03-01T10:00"), at("2027-03-01T10:00"));
    let mut order_after = |command| {
        list.apply(command, today).unwrap();
        list.all().iter().map(|task| task.id.0).collect::<Vec<_>>()
    };
    for _ in 0..2 {
        order_after(TaskCommand::Add(Plan { text: "more".into(), ..Plan::default() }));
    }
    assert_eq!(order_after(TaskCommand::Move { id: ID, before: Some(TaskId(3)) }), [2, 1, 3]);
    assert_eq!(order_after(TaskCommand::Move { id: TaskId(2), before: None }), [1, 3, 2]);
    assert_eq!(order_after(TaskCommand::Remove(TaskId(3))), [1, 2]);
    assert_eq!(order_after(TaskCommand::BringBack), [1, 3, 2]);
}

#[test]
fn tasks_imported_as_done_never_pay_and_a_second_import_adds_nothing() {
    let (mut list, today) = (TaskList::default(), at("2027-03-01T10:00"));
    let twin = Imported {
        plan: Plan { text: " call\tback ".into(), ..Plan::default() },
        is_done: true,
        ..Imported::default()
    };
    let import = TaskCommand::Import(vec![twin.clone(), twin]);
    assert_eq!(list.apply(import.clone(), today), Ok(TaskEvent::Imported { added: 2, known: 0 }));
    assert_eq!(list.apply(import, today), Ok(TaskEvent::Imported { added: 0, known: 2 }));
    assert_eq!(list.all()[0].plan.text, "call back");
    list.apply(TaskCommand::Undo(ID), today).unwrap();
    assert!(!pays(&mut list, "2027-03-05T10:00"));
}
