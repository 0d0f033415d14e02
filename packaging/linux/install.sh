#!/bin/sh
# Installs or upgrades PufferPet for this user, under ~/.local. Settings and saves are never touched.
# Usage: install.sh [--uninstall]
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
program=$HOME/.local/bin/pufferpet
share=${XDG_DATA_HOME:-$HOME/.local/share}
# This script and the list of installed files are kept there, for when the unpacked folder has gone.
records=$HOME/.local/lib/pufferpet
libraries='libasound.so.2 libfontconfig.so.1 libGL.so.1 libX11.so.6 libX11-xcb.so.1 libxcb.so.1 libXcursor.so.1
libXi.so.6 libxkbcommon.so.0 libxkbcommon-x11.so.0 libXrender.so.1'

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

name_missing_libraries() {
    known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
    missing=
    for library in $libraries; do
        case $known in *"$library "*) ;; *) missing="$missing $library" ;; esac
    done
    [ -z "$missing" ] || echo "PufferPet needs these libraries. Install them with your package manager:$missing" >&2
}

# The pet starts its windows from the installed file, so the two must be of one version.
stop_pet() {
    was_running=false
    case $("$program" status --json 2>/dev/null) in
        *'"running":true'*) was_running=true ;;
    esac
    [ "$was_running" = false ] || "$program" quit
}

remove_files() {
    [ -e "$records/files" ] || return 0
    while IFS= read -r file; do
        rm -f -- "$file"
    done <"$records/files"
    find "$share/doc/pufferpet" -depth -type d -exec rmdir {} + 2>/dev/null || true
    rm "$records/files"
}

# Each is missing on some desktops, which then do without.
refresh_caches() {
    update-mime-database "$share/mime" >/dev/null 2>&1 || true
    update-desktop-database "$share/applications" >/dev/null 2>&1 || true
    touch -c "$share/icons/hicolor"
    if [ -e "$share/icons/hicolor/icon-theme.cache" ]; then
        gtk-update-icon-cache --force --ignore-theme-index "$share/icons/hicolor" >/dev/null 2>&1 || true
    fi
}

# Launchers need the whole path, as ~/.local/bin may not be on their PATH. Some misread a first word that is quoted or
# has `%` or `=`, so such a path is an argument of `nice`.
launcher_command() {
    case $program in
        *[!A-Za-z0-9/._-]*) printf '%s' "$program" | sed 's/[\\"`$]/\\&/g;s/\\/\\\\/g;s/%/%%/g;s/.*/nice -n 0 "&"/' ;;
        *) printf '%s' "$program" ;;
    esac
}

copy_share() {
    (cd "$here/share" && find . -type f) | while IFS= read -r file; do
        copy=$share/${file#./}
        mkdir -p "${copy%/*}"
        printf '%s\n' "$copy" >>"$records/files"
        case $file in
            *.desktop) COMMAND=$(launcher_command) awk \
                'sub(/^Exec=pufferpet/, "") { $0 = "Exec=" ENVIRON["COMMAND"] $0 } 1' "$here/share/$file" >"$copy" ;;
            *) cp "$here/share/$file" "$copy" ;;
        esac
    done
}

install_pet() {
    [ -e "$here/bin/pufferpet" ] || fail "Run the install.sh of an unpacked tarball. This copy is for --uninstall."
    name_missing_libraries
    # Copied first, so that a full disk or a program that cannot run here leaves the old one as it is.
    mkdir -p "${program%/*}"
    trap 'rm -f "$program.new"' EXIT
    cp "$here/bin/pufferpet" "$program.new"
    chmod 755 "$program.new"
    name=$("$program.new" --version) || fail "PufferPet cannot run on this system. Nothing was installed."

    stop_pet
    remove_files
    mkdir -p "$records"
    cp "$here/install.sh" "$records/install.sh"
    chmod 755 "$records/install.sh"
    printf '%s\n' "$program" >"$records/files"
    mv -f "$program.new" "$program"
    copy_share
    refresh_caches

    case :$PATH: in *":${program%/*}:"*) command=pufferpet ;; *) command=$program ;; esac
    printf '%s\n' "Installed $name. Start it from the applications menu, or with: $command" \
        "To remove it: $records/install.sh --uninstall"
    [ "$was_running" = false ] || "$program" show || echo "The pet was stopped for the upgrade. Start it again." >&2
}

uninstall_pet() {
    [ -e "$records/files" ] || fail "This script has not installed PufferPet for this user."
    stop_pet
    remove_files
    rm -f "${XDG_CONFIG_HOME:-$HOME/.config}/autostart/pufferpet.desktop" "$records/install.sh"
    rmdir "$records" 2>/dev/null || true
    refresh_caches
    echo "Removed PufferPet. Your settings and saves are kept."
}

case $* in
    '') install_pet ;;
    --uninstall) uninstall_pet ;;
    *) fail "Usage: $0 [--uninstall]" ;;
esac
