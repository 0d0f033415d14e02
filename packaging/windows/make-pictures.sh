#!/usr/bin/env bash
# Makes the Windows icon and the installer's picture from assets/icons. Both are committed, so that a build on Windows
# needs none of these tools.
# Usage: packaging/windows/make-pictures.sh [FOLDER]
set -euo pipefail
folder=$(realpath "${1:-$(dirname "$0")}")
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../../scripts/setup.sh"
provide icoutils:icotool netpbm:pamtopng

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fish() { pngtopam -alphapam assets/icons/app-64.png; }

fish | pamscale -linear -width 48 | pamtopng >"$work/48.png"
fish | pamenlarge 4 | pamtopng >"$work/256.png"
icotool --create --output="$folder/pufferpet.ico" \
    assets/icons/app-{16,32}.png "$work/48.png" assets/icons/app-64.png --raw="$work/256.png"

ppmmake '#008080' 164 314 >"$work/teal.ppm"
fish | pamenlarge 2 | pamcomp -align=center -yoff=70 - "$work/teal.ppm" | ppmtobmp -quiet >"$folder/welcome.bmp"
