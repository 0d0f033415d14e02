#!/usr/bin/env bash
# Makes the Windows icon and the installer's picture from the baked icons. Both are committed, so that a build on
# Windows needs none of these tools.
# Usage: packaging/windows/make-pictures.sh [FOLDER]
set -euo pipefail
folder=$(realpath "${1:-$(dirname "$0")}")
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../../scripts/setup.sh"
provide icoutils:icotool netpbm:pngtopam

icotool --create --output="$folder/pufferpet.ico" \
    assets/icons/app-{16,32}.png assets/launcher/app-48.png assets/icons/app-64.png --raw=assets/launcher/app-256.png

pngtopam -alphapam assets/launcher/app-128.png | pamcomp -align=center -yoff=70 - <(ppmmake '#008080' 164 314) |
    ppmtobmp -quiet >"$folder/welcome.bmp"
