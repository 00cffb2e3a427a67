#!/usr/bin/env bash
# Runs clippy on the code for Windows and macOS, which needs no linker of theirs.
set -euo pipefail
cd "$(dirname "$0")/../.."
. platform/tools.sh

for triple in x86_64-pc-windows-msvc aarch64-apple-darwin; do
    use_rust_for $triple
    cargo clippy --locked --target $triple --target-dir "$TARGET/lint" \
        --config 'profile.dev.package."*".opt-level=0' -- -D warnings
done
