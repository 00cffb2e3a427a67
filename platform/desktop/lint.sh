#!/usr/bin/env bash
# Runs clippy on the code for Windows and macOS, which needs no linker of theirs.
set -euo pipefail
cd "$(dirname "$0")/../.."
. platform/tools.sh

targets=()
for triple in x86_64-pc-windows-msvc aarch64-apple-darwin; do
    use_rust_for $triple
    targets+=(--target "$triple")
done
# Both at once, as checking the game keeps only one core busy.
cargo clippy --locked "${targets[@]}" --target-dir "$TARGET/lint" \
    --config 'profile.dev.package."*".opt-level=0' -- -D warnings
