#!/usr/bin/env bash
# Builds the Windows program, its launcher and their installer into target/windows: in Git Bash on Windows, or from Linux with MinGW.
# Usage: packaging/windows.sh [--no-build]
# With PUFFERPET_QUICK_PACK=1 the installer is not compressed.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../scripts/setup.sh"
# shellcheck source=scripts/other-std.sh
source scripts/other-std.sh

[[ $# -eq 0 || $* == --no-build ]] || fail "Usage: $0 [--no-build]"
provide gcc:cc libc6-dev:/usr/include/stdlib.h gcc-mingw-w64-x86-64:x86_64-w64-mingw32-gcc nsis:makensis
provide_rust

target=x86_64-pc-windows-gnu
if [[ $(rustc -vV) == *windows-msvc* ]]; then
    target=x86_64-pc-windows-msvc
    # Otherwise it needs VCRUNTIME140.dll, which Windows does not come with.
    export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
fi
# NSIS's own installer does not put it on the path.
PATH="$PATH:/c/Program Files (x86)/NSIS"
command -v makensis >/dev/null || fail "NSIS 3 is missing. On Windows: winget install NSIS.NSIS"

if [[ $# -eq 0 ]]; then
    cargo_for "$target" build --release --locked
    # By itself, because building an example would give the program the features that its tests use.
    cargo_for "$target" build --release --locked --package pufferpetw --example pufferpetw
fi
programs=("${CARGO_TARGET_DIR:-target}/$target/release/"{pufferpet,examples/pufferpetw}.exe)
[[ -e ${programs[0]} && -e ${programs[1]} ]] || fail "--no-build needs ${programs[*]}"

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
installer=target/windows/PufferPet-$version-setup.exe
# All in one folder, so that the installer's script has no path for the two systems to disagree about.
files=target/windows/files
rm -rf target/windows
mkdir -p "$files"
cp "${programs[@]}" packaging/windows/{installer.nsi,pufferpet.ico,welcome.bmp} "$files"
cp LICENSE "$files/LICENSE.txt"
cp LICENSE-FONT "$files/LICENSE-FONT.txt"
packaging/notices.sh "$target" >"$files/THIRD-PARTY-NOTICES.txt"
(cd "$files" && makensis -V2 -INPUTCHARSET UTF8 "-DVERSION=$version" ${PUFFERPET_QUICK_PACK:+-DQUICK} installer.nsi)
mv "$files"/{pufferpet.exe,pufferpetw.exe,PufferPet-*-setup.exe} target/windows
rm -r "$files"
echo "$installer"
