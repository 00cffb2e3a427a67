#!/usr/bin/env bash
# Builds a folder and a zip for players into target/desktop. See docs/desktop.md.
set -euo pipefail
cd "$(dirname "$0")"
. platform/tools.sh
. platform/desktop/pack.sh

usage() {
    cat <<'END'
Usage: ./build-desktop.sh [--debug] [SYSTEM]...

  SYSTEM   linux, macos or windows (the default is this machine's, and on Linux windows too)
  --debug  pack the development build, which is quicker to make and slower to play
END
}

case $(uname -s) in
Linux) host=linux ;;
Darwin) host=macos ;;
*) host=windows ;;
esac

systems=() profile=release built=release
for argument in "$@"; do
    case $argument in
    windows | "$host") systems+=("$argument") ;;
    linux | macos) die "the game for $argument must be built on $argument" ;;
    --debug) profile=dev built=debug ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && die "unknown option $argument" ;;
    esac
done
if ((${#systems[@]} == 0)); then
    systems=("$host")
    [[ $host != linux ]] || systems+=(windows)
fi

WINDOWS=x86_64-pc-windows-gnu
out=$TARGET/desktop
windres=$(command -v x86_64-w64-mingw32-windres || echo windres)

# conda-forge has no standard library for MinGW, but has its source, from which cargo builds one.
use_rust_with_source() {
    local prefix=$CACHE/rust-$OTHER_RUST-source conda object
    local start=$prefix/lib/rustlib/$WINDOWS/lib
    if [[ ! -f $start/rsend.o ]]; then
        conda=$(command -v micromamba || command -v mamba || command -v conda) ||
            die "no Rust for $WINDOWS. Run: rustup target add $WINDOWS (or install micromamba)"
        say "Fetching Rust $OTHER_RUST and its source from conda-forge into $prefix"
        "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "rust=$OTHER_RUST" "rust-src=$OTHER_RUST" >&2
        mkdir -p "$start"
        for object in rsbegin rsend; do
            RUSTC_BOOTSTRAP=1 "$prefix/bin/rustc" --target $WINDOWS --emit obj -O -o "$start/$object.o" \
                "$prefix/lib/rustlib/src/rust/library/rtstartup/$object.rs"
        done
    fi
    export PATH=$prefix/bin:$PATH RUSTC_BOOTSTRAP=1
}

# Runs in a subshell, since it changes the PATH.
build_windows() (
    local options=() resources=$TARGET/mingw/wickbound-$VERSION.res.o
    if ! has_std rustc $WINDOWS && ! { have rustup && rustup target add $WINDOWS >&2; }; then
        use_rust_with_source
        options=(-Zbuild-std)
    fi
    # No other build shares these dependencies, and optimising them is most of the wait.
    [[ $profile != dev ]] || options+=(--config 'profile.dev.package."*".opt-level=0')
    mkdir -p "$TARGET/mingw"
    with_version wickbound.rc | "$windres" --include-dir "$SHELLS/icons" -O coff -o "$resources"
    # cargo does not watch the resources, so the program is always linked anew.
    rm -f "$TARGET/mingw/$WINDOWS/$built"/deps/wickbound-*.exe
    cargo rustc --locked --bin wickbound --profile $profile --target $WINDOWS \
        --target-dir "$TARGET/mingw" ${options[@]+"${options[@]}"} -- "-Clink-arg=$resources"
)

need zip:zip
[[ " ${systems[*]} " != *" windows "* ]] ||
    need x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32 "$windres":binutils-mingw-w64-x86-64

for system in "${systems[@]}"; do
    if [[ $system == windows ]]; then
        build_windows
        binary=$TARGET/mingw/$WINDOWS/$built/wickbound.exe
    else
        cargo build --locked --profile $profile
        binary=$TARGET/$built/wickbound
    fi
    name=wickbound-$system
    rm -rf "${out:?}/$name" "$out/$name.zip"
    mkdir -p "$out/$name"
    "pack_$system" "$binary" "$out/$name"
    # Apple's processors run nothing unsigned, and the linker's signature leaves the bundle out.
    [[ $system != macos ]] || codesign --force --sign - "$out/$name/Wickbound.app"
    cp LICENSE "$out/$name/LICENSE.txt"
    (cd "$out" && zip -qXr "$name.zip" "$name")
    say "Built $out/$name.zip ($(($(wc -c <"$out/$name.zip") / 1024)) KB)"
done
