# shellcheck shell=bash
# Sourced by the scripts that build the Linux and macOS packages.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"

umask 022
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
built=${CARGO_TARGET_DIR:-target}
program=$built/release/pufferpet
# Dated by the commit, so that packing it again gives the same files.
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}

must_build() {
    [[ $# -gt 0 ]] || return 0
    [[ $* == --no-build ]] || fail "Usage: $0 [--no-build]"
    [[ -x $program ]] || fail "--no-build needs $program"
    return 1
}

icon_of_size() {
    if [[ -e assets/icons/app-$1.png ]]; then echo "assets/icons/app-$1.png"; else echo "assets/launcher/app-$1.png"; fi
}

# Usage: lay_out_manual FOLDER [TARGET...]
lay_out_manual() {
    local linked
    mkdir -p "$1"
    cp -R README.md CHANGELOG.md LICENSE LICENSE-FONT docs "$1"
    # The examples that the manual links to come along, each to the place that it has in the source. A folder sorts before
    # its files, which are then there already.
    grep -ho '](\.\./\.\./[^)#]*' docs/*/*.md | cut -c 9- | LC_ALL=C sort -u | while read -r linked; do
        [[ ! -e $1/$linked ]] || continue
        mkdir -p "$(dirname "$1/$linked")"
        cp -R "$linked" "$1/$linked"
    done
    packaging/notices.sh "${@:2}" >"$1/THIRD-PARTY-NOTICES.txt"
}

# What a Linux package puts under share/. Nothing may go in share/pufferpet: in a home folder, the saves are there.
# Usage: lay_out_share FOLDER ZSH_FOLDER
lay_out_share() {
    local share=$1 size
    put() { install -D -m 644 /dev/stdin "$share/$1"; }
    put applications/pufferpet.desktop <packaging/pufferpet.desktop
    put applications/pufferpet-gift.desktop <packaging/linux/pufferpet-gift.desktop
    put mime/packages/pufferpet.xml <packaging/linux/gift-type.xml
    sed -e "s/@VERSION@/$version/" -e "s/@DATE@/$(date -ud "@$SOURCE_DATE_EPOCH" +%F)/" packaging/linux/metainfo.xml |
        put metainfo/org.pufferpet.PufferPet.metainfo.xml
    for size in 16 32 48 64 128 256 512; do
        put "icons/hicolor/${size}x$size/apps/pufferpet.png" <"$(icon_of_size "$size")"
    done
    "$program" man-page | gzip -9n | put man/man1/pufferpet.1.gz
    "$program" completions bash | put bash-completion/completions/pufferpet
    "$program" completions zsh | put "zsh/$2/_pufferpet"
    "$program" completions fish | put fish/vendor_completions.d/pufferpet.fish
    lay_out_manual "$share/doc/pufferpet"
}
