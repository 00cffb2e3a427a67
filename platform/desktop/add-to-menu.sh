#!/bin/sh
# Copies the game into your home folder, and adds it to the applications menu.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
game=$data/wickbound-game

mkdir -p "$game" "$data/applications"
cp -f wickbound wickbound.png "$game/"
{
    grep -v '^#\|^Exec=\|^Icon=' wickbound.desktop
    # Starting in the game's folder keeps its name, which may need quoting, out of the command.
    printf 'Path=%s\nExec=env ./wickbound\nIcon=%s\n' "$game" "$game/wickbound.png"
} >"$data/applications/wickbound.desktop"
echo "Wickbound is in the menu. To remove it, delete $game and $data/applications/wickbound.desktop."
