#!/usr/bin/env bash
# Builds the game for browsers into target/web. See docs/web.md.
set -euo pipefail
invoked_from=$PWD
cd "$(dirname "$0")"
. platform/tools.sh

usage() {
    cat <<'END'
Usage: ./build-web.sh [--data DIR]... [--serve] [--lan] [--port N]

  --data DIR  lay this pack over the content, the last on top; when served, a refresh reloads it
  --serve     then serve the folder to this machine only
  --lan       then serve it to the local network, for phones
  --port N    the port to serve on (8000)
END
}

pack=() serve=false server=()
while (($#)); do
    case $1 in
    --data | --port) (($# > 1)) || die "$1 needs a value" ;;
    esac
    case $1 in
    --data) folder=$(cd "$invoked_from" && cd "$2" 2>/dev/null && pwd) || die "no folder at $2"
        pack+=(--data "$folder") && shift ;;
    --port) server+=(--port "$2") && shift ;;
    --serve) serve=true ;;
    --lan) serve=true && server+=(--lan) ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && die "unknown option $1" ;;
    esac
    shift
done
need node:nodejs

site=$TARGET/web

use_rust_for wasm32-unknown-unknown
# quad-snd leaves its imports for the page to supply, which Rust 1.96 refuses by default.
# The game's own code is built for size, as a first visit has 3 MB to reach the village with.
built=$(build_library wasm32-unknown-unknown -Clink-arg=--allow-undefined -Copt-level=s)
miniquad=$(crate_folder miniquad)
quad_snd=$(crate_folder quad-snd)

node platform/web/build.js "$site" "$built/wickbound.wasm" assets \
    "$miniquad/js/gl.js" "$quad_snd/js/audio.js" ${pack[@]+"${pack[@]}"}
say "Built $site"

if $serve; then exec node platform/web/serve.js "$site" ${pack[@]+"${pack[@]}"} ${server[@]+"${server[@]}"}; fi
