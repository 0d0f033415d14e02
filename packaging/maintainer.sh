#!/usr/bin/env bash
# Prints whoever is building a package, as `Name <address>`: from DEBFULLNAME and DEBEMAIL, or else as Git knows them.
# Usage: packaging/maintainer.sh
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../scripts/setup.sh"

name=${DEBFULLNAME:-}
address=${DEBEMAIL:-}
# Debian's own tools take a name in DEBEMAIL too.
with_name='^(.*[^ ]) +<(.*)>$'
if [[ $address =~ $with_name ]]; then
    name=${name:-${BASH_REMATCH[1]}}
    address=${BASH_REMATCH[2]}
fi
name=${name:-$(git config user.name 2>/dev/null || true)}
address=${address:-$(git config user.email 2>/dev/null || true)}

[[ -n $name && -n $address ]] ||
    fail "The package needs a maintainer. Set DEBFULLNAME and DEBEMAIL, or user.name and user.email with 'git config'."
[[ $name != *[\<\>[:cntrl:]]* ]] || fail "The maintainer's name must be one line, without < or >: $name"
plain_address='^[^@<>[:space:]]+@[^@<>[:space:]]+$'
[[ $address =~ $plain_address ]] || fail "The maintainer's address is not an email address: $address"
echo "$name <$address>"
