# shellcheck shell=bash
# The desktop steps of .ci/run.

STEPS+=(install)

# Builds from the files of the packaged crate, and runs the result with those files gone.
step_install() {
    local away
    away=$(mktemp -d)
    cargo package --locked --allow-dirty --no-verify --quiet
    tar -xzf "$TARGET"/package/wickbound-*.crate -C "$away"
    CARGO_PROFILE_DEV_OPT_LEVEL=0 \
        cargo install --locked --debug --path "$away"/wickbound-* --root "$away" --target-dir "$TARGET"
    rm -r "$away"/wickbound-*
    (
        cd "$away"
        bin/wickbound check
        with_display bin/wickbound shot --scene combat --device phone-notch --out combat.png
        test -s combat.png
    )
    rm -r "$away"
}
