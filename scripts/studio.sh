# shellcheck shell=bash
# Sourced by the scripts that take pictures. Gives them the program as $pet, and a home and a desktop of their own.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

provide "${needs_for_a_test_desktop[@]}" ffmpeg:ffmpeg hsetroot:hsetroot
if [[ -z ${PUFFERPET:-} ]]; then
    provide_rust
    cargo build --release --locked
fi
# shellcheck disable=SC2034
pet=${PUFFERPET:-${CARGO_TARGET_DIR:-target}/release/pufferpet}

work=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$work"' EXIT
export PUFFERPET_HOME=$work XDG_CONFIG_HOME=$work DBUS_SESSION_BUS_ADDRESS=unix:path=$work/no-bus
export DBUS_SYSTEM_BUS_ADDRESS=$DBUS_SESSION_BUS_ADDRESS

# start_desktop WIDTHxHEIGHT
start_desktop() {
    mkfifo "$work/display"
    Xvfb -displayfd 3 -noreset -nolisten tcp -s 0 -screen 0 "$1x24" 3>"$work/display" 2>/dev/null &
    DISPLAY=:$(head -n 1 "$work/display")
    export DISPLAY
    openbox --sm-disable >/dev/null 2>&1 &
    hsetroot -solid '#3B3A66' >/dev/null
    picom --backend xrender --config /dev/null 2>/dev/null &
    sleep 1
}
