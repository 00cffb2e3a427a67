#!/usr/bin/env bash
# Draws the store listing's icon, feature graphic and screenshots into fastlane/, in each language.
# It needs a display; without one, run it under `xvfb-run -a`.
set -euo pipefail
cd "$(dirname "$0")/../.."
. platform/tools.sh
need convert:imagemagick

SCENES=(combat card-pick map awakened lobby)
ART=assets/baked
INK='#1A1026' GOLD='#FFCB45' PAPER='#FFF4D6'
JPEG=(-strip -quality 80 -sampling-factor 4:2:0)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# screenshot SCENE LANGUAGE FILE
screenshot() {
    cargo run --locked --quiet -- shot --scene "$1" --lang "$2" --device phone-small --out "$work/shot.png"
    # Without the strip that the stand-in for a camera lies in.
    convert "$work/shot.png" -chop 0x48 "${JPEG[@]}" "$3"
}

# feature_graphic TITLE TAGLINE FILE
feature_graphic() {
    local figure name size place cast=()
    # Each one's height, and its top left corner.
    for figure in tiger-lord:300:+715+175 gumiho:250:+560+235 goblin:160:+480+330 \
        huntress:200:+30+280 lamplighter:235:+165+258; do
        IFS=: read -r name size place <<<"$figure"
        cast+=("$ART/cast/$name.png[x$size]" -geometry "$place" -composite)
    done
    convert "$ART/scenery/lantern-road-stage.png" -resize 1024x -crop 1024x500+0+20 +repage "${cast[@]}" \
        -font assets/fonts/Pretendard-Bold.otf -gravity north \
        -pointsize 112 -stroke "$INK" -strokewidth 16 -fill "$INK" -annotate +0+22 "$1" \
        -stroke none -fill "$GOLD" -annotate +0+22 "$1" \
        -pointsize 36 -stroke "$INK" -strokewidth 8 -fill "$INK" -annotate +0+156 "$2" \
        -stroke none -fill "$PAPER" -annotate +0+156 "$2" "${JPEG[@]}" -quality 88 "$3"
}

for listing in fastlane/metadata/android/*; do
    locale=${listing##*/} images=$listing/images
    language=${locale%-*}
    texts=data/languages/$language/strings
    [[ $language != en ]] || texts=data/strings
    tagline=$(sed -n 's/.*"village-tagline": "\([^"]*\)".*/\1/p' "$texts"/*.json)
    [[ -n $tagline ]] || die "$texts has no village-tagline"
    rm -rf "$images"
    mkdir -p "$images/phoneScreenshots"
    # Google Play takes only a 32-bit PNG.
    convert "$ART/app-icon.png" -strip "PNG32:$images/icon.png"
    feature_graphic "$(<"$listing/title.txt")" "$tagline" "$images/featureGraphic.jpg"
    for index in "${!SCENES[@]}"; do
        screenshot "${SCENES[index]}" "$language" "$images/phoneScreenshots/$((index + 1))-${SCENES[index]}.jpg"
    done
done
say "Drew $(find fastlane -name '*.png' -o -name '*.jpg' | wc -l) pictures into fastlane/"
