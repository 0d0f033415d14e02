#!/usr/bin/env bash
# Builds the tarball for any Linux, with its per-user installer, into target/tarball.
# Usage: packaging/tarball.sh [--no-build]
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"

name=pufferpet-$version-linux-$(uname -m)
stage=target/packaging/tarball

provide "${needs_to_run[@]}"
provide_rust
if must_build "$@"; then cargo build --release --locked; fi

rm -rf "$stage" target/tarball
install -D -m 755 "$program" "$stage/$name/bin/pufferpet"
install -m 755 packaging/linux/install.sh "$stage/$name"
lay_out_share "$stage/$name/share" site-functions
mkdir target/tarball
tar -czf "target/tarball/$name.tar.gz" -C "$stage" --sort=name --mtime="@$SOURCE_DATE_EPOCH" \
    --owner=0 --group=0 --numeric-owner "$name"
echo "target/tarball/$name.tar.gz"
