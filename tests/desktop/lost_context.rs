//! The pet and its windows come back from the loss of their OpenGL contexts. `scripts/check-wine` has a driver that
//! fails in other ways too.

use crate::{
    support::{Bus, wait_until},
    *,
};

const TASKS: &str = "PufferPet Tasks";

#[test]
fn after_a_driver_reset_the_pet_its_words_and_a_half_typed_task_are_all_there() {
    let desk = Desk::new(true);
    let mut home = Home::on(&desk, "reduced_motion = true");
    home.set("PUFFERPET_GL_RESETS", home.path("resets"));
    let bus = Bus::start(&mut home);
    let mut pet = home.start();
    let place = resting_pet(&home);
    let (old_pet, _) = desk.wait_for_window(PET);
    home.ok(&["open", "tasks"]);
    let (tasks, _) = desk.wait_for_window(TASKS);
    wait_until("the window to have the focus", || desk.focus() == tasks);
    bus.find_where(&home, "the focused field", |control| control.name == "New task" && control.is("focused"));
    desk.xdotool("type Half");
    let see_typed_text = || bus.find_where(&home, "the typed text", |field| field.text.as_deref() == Some("Half"));
    see_typed_text();
    // X11 gives a new process the window ids of one that has ended.
    let tasks_process = || desk.property_numbers(desk.find(TASKS)?.0, "_NET_WM_PID").pop();
    let old_process = tasks_process();

    home.write("resets", "1");
    home.ok(&["task", "add", "A reason to paint"]);
    home.ok(&["say", "Still here"]);
    wait_until("the pet's new window", || desk.find(PET).is_some_and(|(id, rect)| id != old_pet && rect == place));
    see_pet(&desk, "the pet", |picture| picture.share(PUFFER_YELLOW) > 0.03);
    desk.see("its words", desk.wait_for_window(BUBBLE).1, |picture| picture.count(BLACK) > 100);

    wait_until("a new task window", || tasks_process().is_some_and(|process| Some(process) != old_process));
    see_typed_text();
    open_menu(&desk, &home);
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
}
