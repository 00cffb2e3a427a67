#!/usr/bin/env bash
# Checks the zips that ./build-desktop.sh made on Linux, and the Mac's bundle as far as Linux can.
# It needs a display.
set -euo pipefail
cd "$(dirname "$0")/../.."
. platform/tools.sh
. platform/desktop/pack.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Players' folders have such names.
away="$scratch/my \$games (100%) 게임"
mkdir "$away"
export LC_ALL=C.UTF-8 XDG_DATA_HOME=$away/data

# expect WHAT PATTERN COMMAND...: fails unless the command's output matches.
expect() {
    local what=$1 pattern=$2 output
    shift 2
    output=$("$@") || die "$what: $* failed"
    grep -q -- "$pattern" <<<"$output" || die "$what: no '$pattern' in: $output"
}

# await WHAT COMMAND...: repeats the command until it succeeds.
await() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        ((SECONDS < deadline)) || die "gave up waiting for $1"
        sleep 0.1
    done
}

# A search fails when any window goes while it looks, so xdotool's own --sync cannot do the waiting.
FIND_GAME=(xdotool search --onlyvisible --class '^wickbound$')

# Starts the entry at this path below the menu's folder, and closes the window that it must open.
launch() {
    desktop-file-validate "$XDG_DATA_HOME/applications/$1"
    (cd / && DBUS_SESSION_BUS_ADDRESS=disabled: gtk-launch "${1/\//-}")
    await "$1 to open a window" "${FIND_GAME[@]}" windowkill
}

check_linux() {
    # Only here does gtk-launch find an entry, which it then starts as a file manager does.
    local menu=$XDG_DATA_HOME/applications
    mkdir -p "$menu"
    unzip -q "$TARGET/desktop/wickbound-linux.zip" -d "$menu"
    launch wickbound-linux/wickbound.desktop
    "$menu/wickbound-linux/add-to-menu.sh" >/dev/null
    rm -r "$menu/wickbound-linux"
    launch wickbound.desktop
}

version_text() {
    wrestool --extract --raw --type=16 "$1" | tr -d '\0'
}

check_windows() {
    unzip -q "$TARGET/desktop/wickbound-windows.zip" -d "$away"
    local exe=$away/wickbound-windows/wickbound.exe
    expect "no console" 'Subsystem.*Windows GUI' x86_64-w64-mingw32-objdump -p "$exe"
    expect "the version" "ProductVersion$VERSION" version_text "$exe"
    wrestool --extract --type=14 --output="$scratch/icon.ico" "$exe"
    expect "the icon" 'width=256' icotool --list "$scratch/icon.ico"
    ! x86_64-w64-mingw32-objdump -p "$exe" | grep -i 'DLL Name: lib' || die "Windows lacks that library"
}

# A text file takes the place of the program, which only a Mac can link.
check_macos() {
    local contents=$away/Wickbound.app/Contents
    pack_macos LICENSE "$away"
    plistutil -i "$contents/Info.plist" -f bin | plistutil -f xml -o "$scratch/Info.plist"
    value() { grep -A1 "<key>$1<" "$scratch/Info.plist" | sed -n 's|.*<string>\(.*\)</string>|\1|p'; }
    expect "the version" "^$VERSION$" value CFBundleShortVersionString
    [[ -f $contents/MacOS/$(value CFBundleExecutable) ]] || die "Info.plist names no program"
    expect "the icon" 512x512 icns2png --list "$contents/Resources/$(value CFBundleIconFile)" 2>/dev/null
}

check_linux
check_windows
check_macos
say "The desktop builds are as players need them."
