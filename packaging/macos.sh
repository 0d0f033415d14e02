#!/usr/bin/env bash
# Builds PufferPet.app into target/macos, signs it ad hoc and zips it. Elsewhere than on macOS, --no-build lays the
# bundle out around the release binary that is there, so that the layout can be checked.
# Usage: packaging/macos.sh [--no-build]
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

export MACOSX_DEPLOYMENT_TARGET=11.0
targets=(aarch64-apple-darwin x86_64-apple-darwin)
app=target/macos/PufferPet.app
executable=$app/Contents/MacOS/pufferpet

# An import that macOS 11 lacks keeps the program from loading there, unless it is weak. build.rs makes CoreAudio's so.
require_weak_audio_imports() {
    local imports
    imports=$(nm -m "$1" | grep -F '(from CoreAudio)') || fail "nm found no imports from CoreAudio in $1."
    ! grep -vF 'weak external' <<<"$imports" || fail "Those imports must be weak, or the program may need macOS 14.2."
}

build() {
    local target slices=()
    for target in "${targets[@]}"; do
        [[ -d $(rustc --print sysroot)/lib/rustlib/$target/lib ]] || { echo "Not universal: Rust lacks $target." >&2 && continue; }
        cargo build --release --locked --target "$target"
        require_weak_audio_imports "$built/$target/release/pufferpet"
        slices+=("$built/$target/release/pufferpet")
    done
    lipo -create -output "$executable" "${slices[@]}"
}

# An icns file, and each PNG in it, starts with four letters and a big-endian length that counts those eight bytes too.
chunk() {
    local length=$(($(wc -c <"$2") + 8))
    printf '%s%b' "$1" "$(printf '\\x%02x' $((length >> 24)) $((length >> 16 & 255)) $((length >> 8 & 255)) $((length & 255)))"
    cat "$2"
}

write_icon() {
    local entry pictures=target/macos/pictures
    for entry in ic11:32 ic12:64 ic07:128 ic13:256 ic08:256 ic14:512 ic09:512; do
        chunk "${entry%:*}" "$(icon_of_size "${entry#*:}")"
    done >"$pictures"
    chunk icns "$pictures" >"$1"
    rm "$pictures"
}

provide_rust
rm -rf target/macos
mkdir -p "$app/Contents/MacOS"
if must_build "$@"; then
    [[ $(uname) == Darwin ]] || fail "The macOS program can only be built on macOS."
    build
else
    cp "$program" "$executable"
fi
sed -e "s/@VERSION@/$version/" -e "s/@OLDEST_SYSTEM@/$MACOSX_DEPLOYMENT_TARGET/" packaging/macos/Info.plist \
    >"$app/Contents/Info.plist"
lay_out_manual "$app/Contents/Resources" "${targets[@]}"
write_icon "$app/Contents/Resources/PufferPet.icns"

if [[ $(uname) != Darwin ]]; then
    echo "$app is laid out. Only macOS can sign and zip it."
    exit
fi
plutil -lint "$app/Contents/Info.plist"
# codesign refuses files that carry Finder's attributes.
xattr -cr "$app"
codesign --force --sign - "$app"
codesign --verify --strict "$app"
ditto -c -k --keepParent "$app" "target/macos/PufferPet-$version-macos.zip"
echo "target/macos/PufferPet-$version-macos.zip"
