#!/usr/bin/env bash
# Builds the Debian package into target/debian. Its fields are in Cargo.toml, and its maintainer is whoever builds it.
# Usage: packaging/deb.sh [--no-build]
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

most_bytes=20000000
stage=target/packaging/deb
maintainer=$(packaging/maintainer.sh)

provide "${needs_to_run[@]}" dpkg-dev:dpkg-shlibdeps
provide_rust
if must_build "$@"; then cargo build --release --locked; fi
cargo deb --version >/dev/null 2>&1 || cargo install --locked cargo-deb@^3.8

rm -rf "$stage" target/debian/pufferpet_*.deb
lay_out_share "$stage/share" vendor-completions
{
    cat LICENSE
    printf '\nThe font, Galmuri:\n\n'
    cat LICENSE-FONT
    printf '\nThe licences of the linked crates are in THIRD-PARTY-NOTICES.txt, beside this file.\n'
} >"$stage/copyright"
cat >"$stage/changelog" <<END
pufferpet ($version-1) unstable; urgency=medium

  * Package PufferPet $version.

 -- $maintainer  $(date -uRd "@$SOURCE_DATE_EPOCH")
END

package=$(cargo deb --locked --no-build --maintainer "$maintainer" --output target/debian/)
bytes=$(stat -c %s "$package")
if [[ $bytes -gt $most_bytes ]]; then
    rm "$package"
    fail "The package came to $bytes bytes, and may have $most_bytes."
fi
echo "$package"
