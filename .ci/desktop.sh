# shellcheck shell=bash
# The desktop steps of .ci/run.

STEPS+=(install desktop)
OPTIONAL_STEPS+=(wine)
PACKAGES+=(
    openbox tk tkdnd wmctrl x11-utils x11-xkb-utils xclip zenity
    desktop-file-utils gcc-mingw-w64-x86-64-win32 icnsutils icoutils libgtk-3-bin libplist-utils unzip zip
)
[[ " $* " != *" wine "* ]] || PACKAGES+=(imagemagick wine wine64)

# Builds from the files of the packaged crate, and runs the result with those files gone.
step_install() {
    local away
    away=$(mktemp -d)
    cargo package --locked --allow-dirty --no-verify --quiet
    # With the old dates that they are packed with, cargo would take them for files that it has built.
    tar -mxzf "$TARGET"/package/wickbound-*.crate -C "$away"
    CARGO_PROFILE_DEV_OPT_LEVEL=0 \
        cargo install --locked --debug --path "$away"/wickbound-* --root "$away" --target-dir "$TARGET"
    rm -r "$away"/wickbound-*
    (
        cd "$away" || exit
        bin/wickbound check
        with_display bin/wickbound shot --scene combat --device phone-notch --out combat.png
        test -s combat.png
    )
    rm -r "$away"
}

# Lints the code of the other systems, and checks what players unzip.
step_desktop() {
    platform/desktop/lint.sh
    cargo clippy --locked --test wine -- -D warnings
    cargo run --locked --example desktop-icons -- --check
    # These builds are checked but not played, and optimising them is most of the wait.
    CARGO_PROFILE_DEV_OPT_LEVEL=0 ./build-desktop.sh --debug
    with_display platform/desktop/check.sh
}

step_wine() (
    ./build-desktop.sh --debug windows
    export WICKBOUND_EXE=$TARGET/desktop/wickbound-windows/wickbound.exe WINEPREFIX=$TARGET/wine
    # Without these, wine offers to download .NET and a browser, and adds to the user's menus.
    export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    trap 'wineserver --kill || true' EXIT
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [[ ! -f $library ]]; then
        with_display sh -c 'wineboot --init && wineserver --wait'
        x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -shared -o "$library" platform/desktop/wine-prng.c
    fi
    with_display cargo test --locked --test wine -- --test-threads 1
    echo "A screenshot is in $TARGET/tmp/wine.png"
)
