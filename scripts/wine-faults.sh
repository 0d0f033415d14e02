# shellcheck shell=bash
# shellcheck disable=SC2154
# Sourced by check-wine, after wine.sh: a save that another program holds open, and OpenGL that fails.

# Usage: hold_save_until FILE
hold_save_until() {
    in_background holder hold "$(winepath --windows "$data/save.json")" "$1"
    wait_until "another program opens the save" grep -q held "$work/holder"
}

check_held_save() {
    pet quit
    hold_save_until 'C:\let-go'
    expect "a save that stays open cannot be replaced" fails_with 1 task add 'Never saved'
    touch "$drive/let-go"
    wait $!
    hold_save_until "$(winepath --windows "$data")\\.pufferpet-draft"
    expect "one that is let go after a moment is" pet task add 'Worth the wait'
    expect "and has the task" grep -qF 'Worth the wait' "$data/save.json"
}

process_of() { probe describe "$1" && grep process "$work/out"; }
is_new_process() { local now && now=$(process_of "$1") && [[ $now != "$2" ]]; }
x_window_of() { xdotool search --onlyvisible --name "$1" 2>/dev/null; }
is_new_window() { local now && now=$(x_window_of "$1") && [[ $now != "$2" ]]; }

set_fault() { echo "$1" >"$drive/next-fault" && mv "$drive/next-fault" "$drive/driver-fault"; }

check_lost_context() {
    local fault pet_process pet_window tasks_process
    pet quit
    x86_64-w64-mingw32-gcc -shared -o "$folder/bcryptprimitives.dll" tests/wine/failing_driver.c
    WINEDLLOVERRIDES="$WINEDLLOVERRIDES;bcryptprimitives=n" start_pet
    pet_process=$(process_of "$first_pet")
    pet open tasks
    for fault in swap current memory; do
        wait_until "the task window is painted" shows '^PufferPet Tasks' 5000 "${grey[@]}"
        tasks_process=$(process_of 'PufferPet Tasks')
        pet_window=$(x_window_of "$pet_title")
        set_fault "$fault"
        pet task add "After the $fault fault"
        pet say "After the $fault fault"
        wait_until "after the $fault fault, the pet has a new window" is_new_window "$pet_title" "$pet_window"
        wait_until "in which it shows" pet_shows
        wait_until "its bubble is painted" shows '^PufferPet bubble' 100 0 0 0
        expect "it is the same process" test "$(process_of "$first_pet")" = "$pet_process"
        wait_until "the task window opens again" is_new_process 'PufferPet Tasks' "$tasks_process"
    done
    wait_until "the task window is painted" shows '^PufferPet Tasks' 5000 "${grey[@]}"

    set_fault no-driver
    pet task add 'While the driver is away'
    wait_until "with no driver, the task window and then the pet go" has_no_windows
    set_fault back
    wait_until "the pet comes back with the driver" pet_shows
    expect "it is the same process" test "$(process_of "$first_pet")" = "$pet_process"
    pet open tasks
    wait_until "the task window is painted" shows '^PufferPet Tasks' 5000 "${grey[@]}"
    open_menu
    screenshot lost-context
    pet quit
    wait_until "they close" has_no_windows
    rm "$folder/bcryptprimitives.dll"
}

close_box() {
    wait_until "$1" find_window '^PufferPet$'
    screenshot "$2"
    probe close PufferPet
    wait_until "the box closes" has_no_windows
}

check_that_it_says_why() {
    pet quit
    expect "it exits with 1" fails_with 1
    expect "and says why" grep -q OpenGL "$work/err"
    windows start /unix "$shortcut"
    close_box "or does so in a box, when started from the Start menu" "$1"
    windows start /unix "$folder/pufferpetw.exe" open tasks
    close_box "or by a shortcut to one of its windows" "$1-shortcut"
}

# Windows' own OpenGL, which some remote desktops are left with, is as old as this.
check_old_opengl() { MESA_GL_VERSION_OVERRIDE=1.2 check_that_it_says_why old-opengl; }

check_without_opengl() {
    pet quit
    start_desktop -extension GLX
    restart_wine
    check_that_it_says_why no-opengl
    start_desktop
    restart_wine
}
