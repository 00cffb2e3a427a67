#!/bin/sh
# Copies the game into your home folder, and adds it to the applications menu.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
game=$data/wickbound-game

mkdir -p "$game" "$data/applications"
cp -f wickbound wickbound.png "$game/"
# A desktop entry escapes these once for the command line, and its backslashes again as text.
command=$(printf '%s' "$game/wickbound" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^#\|^Exec=\|^Icon=' wickbound.desktop
    printf 'Exec="%s"\nIcon=%s\n' "$command" "$game/wickbound.png"
} >"$data/applications/wickbound.desktop"
echo "Wickbound is in the menu. To remove it, delete $game and $data/applications/wickbound.desktop."
