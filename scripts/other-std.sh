# shellcheck shell=bash
# Sourced by the scripts that compile for another system. Finds that system's standard library.

cargo=${CARGO:-cargo}

has_std() { compgen -G "$(rustc --print sysroot)/lib/rustlib/$1/lib/libstd-*.rlib" >/dev/null; }

# Prints the folder that holds this package of conda-forge. Without its dependencies, which would be a second compiler.
download_std() {
    local version prefix
    version=$(rustc --version | cut -d ' ' -f 2)
    prefix=$(realpath -m "${CARGO_TARGET_DIR:-target}/other-systems/$version/$1")
    if [[ ! -e $prefix/.complete ]]; then
        command -v micromamba >/dev/null || return
        rm -rf "$prefix"
        mkdir -p "$(dirname "$prefix")"
        timeout 300 micromamba create --yes --quiet --no-deps --prefix "$prefix" --override-channels \
            --channel conda-forge "$1==$version" >"$prefix.log" 2>&1 || return
        touch "$prefix/.complete"
    fi
    echo "$prefix"
}

# Usage: cargo_for TARGET COMMAND [ARGUMENT...]
cargo_for() {
    local target=$1 found flags
    local command=("$cargo" "$2" --target "$target")
    shift 2
    if has_std "$target"; then
        "${command[@]}" "$@"
    elif found=$(download_std "rust-std-$target"); then
        # Only the target's crates see the other sysroot: with --target, build scripts and macros get no RUSTFLAGS.
        read -ra flags <<<"${RUSTFLAGS:-}"
        flags+=("--sysroot=$found")
        CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") "${command[@]}" "$@"
    elif found=$(download_std rust-src); then
        # Cargo has no stable way to build std, nor to find its source outside the toolchain.
        RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$found/lib/rustlib/src/rust/library \
            "${command[@]}" -Zbuild-std=std "$@"
    elif command -v micromamba >/dev/null; then
        echo "conda-forge gave no standard library for $target: see the logs in target/other-systems." >&2
        echo "Run 'rustup target add $target' and try again." >&2
        return 1
    elif timeout 120 rustup target add "$target"; then
        "${command[@]}" "$@"
    else
        echo "'rustup target add $target' failed or took two minutes. Run it yourself, or install micromamba." >&2
        return 1
    fi
}
