# shellcheck shell=bash
# The web steps of .ci/run.

PACKAGES+=(chromium firefox-esr)
STEPS+=(web)

step_web() {
    ./build-web.sh
    # The desktop game to compare with, as the tests have already built it.
    cargo test --locked --test cli --no-run
    with_display npm test --prefix platform/web
}
