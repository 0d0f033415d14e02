# shellcheck shell=bash
# Sourced by the scripts that check packages, after setup.sh: the Debian package, a desktop, and proof that PufferPet
# shows on it.

# shellcheck disable=SC2034
needs_for_a_smoke_test=(xvfb:Xvfb openbox:openbox xdotool:xdotool x11-apps:xwd x11-xserver-utils:xset procps:pgrep)

# Where nobody is named as the builder, the package that is checked names the author of the last commit.
build_deb() {
    if packaging/maintainer.sh >/dev/null 2>&1 || [[ -n ${DEBEMAIL:-} ]]; then
        packaging/deb.sh "$@"
    else
        DEBEMAIL=$(git log -1 --format='%an <%ae>') packaging/deb.sh "$@"
    fi
}

# Usage: wait_until WHAT COMMAND...
wait_until() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        [[ $SECONDS -lt $deadline ]] || fail "Gave up waiting for $1."
        sleep 0.2
    done
}

# Ends what this script has started, children first. `unshare` ignores a polite signal, and takes its namespace with it.
end_children() {
    local child
    for child in $(pgrep --parent "${1:-$$}"); do
        if [[ $(ps -o comm= -p "$child") == unshare ]]; then
            kill -KILL "$child"
        else
            end_children "$child"
            kill "$child"
        fi 2>/dev/null || true
    done
}

# Sets DISPLAY. Call `end_children` on exit.
start_desktop() {
    local number
    number=$(mktemp)
    Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$number" 2>/dev/null &
    wait_until Xvfb test -s "$number"
    DISPLAY=:$(<"$number")
    export DISPLAY
    unset WAYLAND_DISPLAY
    rm "$number"
    xset s off
    openbox --sm-disable >/dev/null 2>&1 &
}

# A window that has opened but cannot paint has one colour or two.
is_painted() {
    local window colours
    window=$(xdotool search --onlyvisible --limit 1 --name "$1") || return
    colours=$(xwd -silent -nobdrs -id "$window" 2>/dev/null | tail -c +4097 | od -An -tx4 -w4 | awk '!seen[$1]++' | wc -l)
    [[ $colours -ge 12 ]]
}

see() {
    wait_until "the window \"$1\" to be painted" is_painted "$1"
    echo "Saw $1"
}

# The arguments are the command that stands for `pufferpet`.
see_pet_and_games() {
    "$@" &
    local pet=$!
    see 'PufferPet pet 1'
    "$@" open room
    see 'Messy Room'
    "$@" open adventure
    see 'Halloween Anniversary'
    "$@" quit
    wait "$pet"
}
