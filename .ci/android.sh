# shellcheck shell=bash
# The Android steps of .ci/run.

PACKAGES+=(aapt android-framework-res apksigner dexdump unzip zip zipalign)
STEPS+=(android)

step_android() {
    JDK_JAVAC_OPTIONS=-Werror ./build-android.sh
    platform/android/check-apk.sh
}
