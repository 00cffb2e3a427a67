# shellcheck shell=bash
# The Android steps of .ci/run.

PACKAGES+=(aapt android-framework-res apksigner dexdump unzip zip zipalign)
PACKAGES+=(gcc libegl-dev libegl-mesa0 libgles-dev)
STEPS+=(android android_rig)

step_android() {
    JDK_JAVAC_OPTIONS=-Werror ./build-android.sh
    platform/android/check-apk.sh
}

step_android_rig() {
    JDK_JAVAC_OPTIONS=-Werror platform/android/rig/run.sh
}
