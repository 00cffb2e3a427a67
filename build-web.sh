#!/usr/bin/env bash
# Builds the game for browsers into target/web. See docs/web.md.
set -euo pipefail
invoked_from=$PWD
cd "$(dirname "$0")"
. platform/tools.sh

usage() {
    cat <<'END'
Usage: ./build-web.sh [--data DIR] [--serve] [--lan] [--port N]

  --data DIR  lay this pack over the content; when served, a refresh reloads it
  --serve     then serve the folder to this machine only
  --lan       then serve it to the local network, for phones
  --port N    the port to serve on (8000)
END
}

pack='' serve=false server=()
while (($#)); do
    case $1 in
    --data | --port) (($# > 1)) || die "$1 needs a value" ;;
    esac
    case $1 in
    --data) pack=$(cd "$invoked_from" && cd "$2" 2>/dev/null && pwd) || die "no folder at $2"
        server+=(--data "$pack") && shift ;;
    --port) server+=(--port "$2") && shift ;;
    --serve) serve=true ;;
    --lan) serve=true && server+=(--lan) ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && die "unknown option $1" ;;
    esac
    shift
done
if $serve; then need node:nodejs; fi

site=$TARGET/web

# The page cannot list a folder, so index.txt names the pack's files.
copy_pack() {
    local file
    mkdir "$site/pack"
    : >"$site/pack/index.txt"
    [[ -n $pack ]] || return 0
    (cd "$pack" && find . -type f ! -path '*/.*' \( -iname '*.json' -o -iname '*.png' \)) |
        cut -c 3- | sort >"$site/pack/index.txt"
    while IFS= read -r file; do
        mkdir -p "$(dirname "$site/pack/$file")"
        cp "$pack/$file" "$site/pack/$file"
    done <"$site/pack/index.txt"
}

use_rust_for wasm32-unknown-unknown
# quad-snd leaves its imports for the page to supply, which Rust 1.96 refuses by default.
built=$(build_library wasm32-unknown-unknown -Clink-arg=--allow-undefined)
miniquad=$(crate_folder miniquad)
quad_snd=$(crate_folder quad-snd)

rm -rf "$site"
cp -R platform/web/site "$site"
cp "$built/wickbound.wasm" "$miniquad/js/gl.js" "$quad_snd/js/audio.js" "$site/"
cp assets/baked/app-icon.png "$site/icon.png"
copy_pack
say "Built $site ($(($(wc -c <"$site/wickbound.wasm") / 1024)) KB of WebAssembly)"

if $serve; then exec node platform/web/serve.js "$site" ${server[@]+"${server[@]}"}; fi
