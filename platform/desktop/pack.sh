# shellcheck shell=bash
# Lays a built game out as each system's players expect it. Source it from the top of the checkout.

VERSION=$(sed -n 's/^version = "\([0-9.]*\).*/\1/p' Cargo.toml | head -n 1)
SHELLS=platform/desktop

with_version() {
    sed "s/@VERSION@/$VERSION/; s/@NUMBERS@/${VERSION//./,},0/" "$SHELLS/$1"
}

# Each pack_SYSTEM BINARY FOLDER fills an empty folder.
pack_windows() {
    cp "$1" "$2/wickbound.exe"
}

pack_linux() {
    cp "$1" "$2/wickbound"
    cp "$SHELLS"/{add-to-menu.sh,wickbound.desktop,icons/wickbound.png} "$2/"
    chmod +x "$2"/{add-to-menu.sh,wickbound.desktop}
}

pack_macos() {
    local contents=$2/Wickbound.app/Contents
    mkdir -p "$contents"/{MacOS,Resources}
    cp "$1" "$contents/MacOS/wickbound"
    cp "$SHELLS/icons/wickbound.icns" "$contents/Resources/"
    with_version Info.plist >"$contents/Info.plist"
}
