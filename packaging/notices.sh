#!/usr/bin/env bash
# Prints the licences of the crates that are linked into the program, for every package to carry.
# Usage: packaging/notices.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/.."

[[ $# -gt 0 ]] || set -- "$(rustc -vV | sed -n 's/^host: //p')"
texts=$(mktemp -d)
trap 'rm -rf "$texts"' EXIT

crates=$(cargo tree --locked --package pufferpet --color never --edges normal,no-proc-macro --prefix none --format '{p}|{l}|{r}' \
    "${@/#/--target=}" | sed -e '/^pufferpet[ -]/d' -e '/^$/d' -e 's/ (\*)$//' | LC_ALL=C sort -u)
# No jq, which Git Bash lacks. The backslashes are those of Windows paths.
folders=$(cargo metadata --locked --format-version 1 "${@/#/--filter-platform=}" | grep -o '"manifest_path":"[^"]*"' |
    cut -d '"' -f 4 | sed -e 's|\\\\|/|g' -e 's|/Cargo.toml$||')

cat <<'END'
PufferPet is linked with Rust's standard library (MIT OR Apache-2.0, by The Rust Project
Developers) and with the crates below, all unchanged. Each is listed with its licence and
where its source is. Their licence files follow the list. A crate that has no such file is
under the standard text of its licence, which is among them.

END

while IFS='|' read -r crate licence repository; do
    folder=$(grep -F "/${crate/ v/-}" <<<"$folders" | awk -F / -v name="${crate/ v/-}" '$NF == name')
    [[ -d $folder ]] || { echo "The source of $crate was not found." >&2 && exit 1; }
    echo "$crate ($licence) $repository"
    files=$(find "$folder" -maxdepth 2 -type f ! -name '*.rs' \( -ipath "$folder/licen[cs]e*" -o -ipath "$folder/unlicense*" \
        -o -ipath "$folder/copy*" -o -ipath "$folder/notice*" \) | LC_ALL=C sort)
    if [[ -z $files ]]; then
        awk '/^authors = /, /\]/' "$folder/Cargo.toml" | sed -n 's/[^"]*"\([^"]*\)".*/    by \1/p'
        continue
    fi
    while read -r file; do
        # Most crates have the same few texts, laid out differently.
        text=$texts/$(tr -d ' \t\r\n' <"$file" | cksum | tr ' ' -)
        [[ -e $text.txt ]] || tr -d '\r' <"$file" >"$text.txt"
        echo "$crate: ${file#"$folder"/}" >>"$text.crates"
    done <<<"$files"
done <<<"$crates"

for text in "$texts"/*.txt; do
    printf '\n%s\n%s\n\n' "$(printf '=%.0s' {1..80})" "$(cat "${text%.txt}.crates")"
    cat "$text"
done
