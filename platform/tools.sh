# shellcheck shell=bash
# What the builds for other systems share. Source it from the top of the checkout.

# Fetched tools are kept here, so that `cargo clean` does not cost a download.
CACHE=${WICKBOUND_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wickbound}
TARGET=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)
# The oldest Rust that the game supports. conda-forge has it for phones and the web only.
OLDEST_RUST=1.93.1
# The one that conda-forge has for the other targets.
OTHER_RUST=1.94.0

say() { printf '%s\n' "$*" >&2; }

die() {
    say "${0##*/}: $*"
    exit 2
}

have() { command -v "$1" >/dev/null; }

# need PROGRAM:PACKAGE...: names every missing program at once, with the command that installs them.
need() {
    local pair programs=() packages=()
    for pair in "$@"; do
        if ! have "${pair%%:*}"; then
            programs+=("${pair%%:*}")
            [[ " ${packages[*]-} " == *" ${pair#*:} "* ]] || packages+=("${pair#*:}")
        fi
    done
    ((${#programs[@]} == 0)) ||
        die "missing ${programs[*]}. On Debian or Ubuntu: sudo apt-get install ${packages[*]}"
}

has_std() {
    local folder
    folder=$("$1" --print target-libdir --target "$2" 2>/dev/null) && [[ -d $folder ]]
}

# use_rust_for TRIPLE: puts a Rust that can build for it first on the PATH.
use_rust_for() {
    local triple=$1 version=$OLDEST_RUST prefix=${WICKBOUND_RUST:-$CACHE/rust-$OLDEST_RUST} conda action=create
    if [[ -z ${WICKBOUND_RUST:-} ]]; then
        has_std rustc "$triple" && return
        have rustup && rustup target add "$triple" >&2 && has_std rustc "$triple" && return
    fi
    if [[ $triple != aarch64-linux-android && $triple != wasm32-* ]] && ! has_std "$prefix/bin/rustc" "$triple"; then
        version=$OTHER_RUST prefix=$CACHE/rust-$OTHER_RUST
    fi
    if ! has_std "$prefix/bin/rustc" "$triple"; then
        conda=$(command -v micromamba || command -v mamba || command -v conda) ||
            die "no Rust for $triple. Run: rustup target add $triple (or install micromamba)"
        say "Fetching Rust $version for $triple from conda-forge into $prefix"
        [[ -d $prefix/conda-meta ]] && action=install
        "$conda" "$action" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "rust=$version" "rust-std-$triple=$version" >&2 ||
            die "no Rust for $triple. Run: rustup target add $triple"
    fi
    PATH=$prefix/bin:$PATH
}

# build_library TRIPLE [RUSTC FLAG...]: builds the game as a library, and prints its folder.
build_library() {
    local triple=$1
    shift
    # A folder apart, since this Rust may not be the one that builds for the desktop.
    cargo rustc --locked --lib --crate-type cdylib --profile mobile --target "$triple" \
        --target-dir "$TARGET/cross" -- "$@" >&2 || exit
    printf '%s\n' "$TARGET/cross/$triple/mobile"
}

# crate_folder NAME: where cargo keeps the locked version of a dependency.
crate_folder() {
    local manifest
    manifest=$(cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown |
        grep -o "\"manifest_path\":\"[^\"]*/$1-[0-9][^\"/]*/Cargo.toml") ||
        die "cargo cannot find the source of $1"
    dirname "${manifest#*:\"}"
}
