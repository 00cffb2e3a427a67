#!/usr/bin/env bash
# Builds and signs target/android/wickbound.apk. See docs/android.md.
set -euo pipefail
invoked_from=$PWD
cd "$(dirname "$0")"
. platform/tools.sh
. platform/android/sdk.sh

usage() {
    cat <<'END'
Usage: ./build-android.sh [--abi ABI]... [--key FILE [--alias NAME]] [--install]

  --abi ABI     arm64-v8a (the default), x86_64, or with an NDK armeabi-v7a
  --key FILE    sign with this keystore in place of the debug key; the password
                is read from WICKBOUND_KEY_PASSWORD, or asked for
  --alias NAME  the key to use, if the keystore holds several
  --install     install and start the game through adb
END
}

abis=() key='' alias='' install=false
while (($#)); do
    case $1 in
    --abi | --key | --alias) (($# > 1)) || die "$1 needs a value" ;;
    esac
    case $1 in
    --abi) abis+=("$2") && shift ;;
    --key) key=$2 && shift ;;
    --alias) alias=$2 && shift ;;
    --install) install=true ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && die "unknown option $1" ;;
    esac
    shift
done
((${#abis[@]})) || abis=(arm64-v8a)
[[ -z $key || $key == /* ]] || key=$invoked_from/$key
[[ -z $key || -f $key ]] || die "no keystore at $key"
[[ -z $alias || -n $key ]] || die "--alias needs --key"
# Only the signer gets the password, not the build scripts of every dependency.
password=${WICKBOUND_KEY_PASSWORD:-}
unset WICKBOUND_KEY_PASSWORD

out=$TARGET/android
work=$out/work
apk=$out/wickbound.apk

triple_of() {
    case $1 in
    arm64-v8a) echo aarch64-linux-android ;;
    x86_64) echo x86_64-linux-android ;;
    armeabi-v7a) [[ -n $NDK_BIN ]] || die "$1 needs an NDK. Set ANDROID_NDK_HOME"
        echo armv7-linux-androideabi ;;
    *) die "unknown ABI $1; choose arm64-v8a, x86_64 or armeabi-v7a" ;;
    esac
}

# Runs in a subshell, since it changes the PATH and cargo's settings.
build_native() (
    local abi=$1 triple setting linker flag prefix='' link=() folder
    triple=$(triple_of "$abi")
    use_rust_for "$triple"
    setting=CARGO_TARGET_$(tr 'a-z-' 'A-Z_' <<<"$triple")
    if [[ -n $NDK_BIN ]]; then
        linker=$NDK_BIN/${triple/armv7/armv7a}$MIN_SDK-clang prefix=-Wl,
    else
        linker=$(rust_lld)
        make_stubs "$triple" "$out/stubs/$abi"
        # For every crate, since lewton links a shared library of its own.
        export CARGO_ENCODED_RUSTFLAGS=-Lnative=$out/stubs/$abi
    fi
    export "${setting}_LINKER=$linker"
    for flag in --no-undefined --build-id -soname=libwickbound.so \
        "-zmax-page-size=$PAGE_SIZE" "-zcommon-page-size=$PAGE_SIZE"; do
        link+=("-Clink-arg=$prefix$flag")
    done
    folder=$(build_library "$triple" "${link[@]}")
    mkdir -p "$work/lib/$abi"
    cp "$folder/libwickbound.so" "$work/lib/$abi/"
)

build_dex() {
    mkdir "$work/classes"
    javac -source 8 -target 8 -encoding UTF-8 -Xlint:all,-options -bootclasspath "$ANDROID_JAR" \
        -d "$work/classes" platform/android/java/quad_native/*.java platform/android/java/app/wickbound/*.java
    # dx wants each path to match the name of its class.
    (cd "$work/classes" && "${DEX[@]}" quad_native/*.class app/wickbound/*.class && mv classes.dex ..)
}

package() {
    local version major minor patch
    version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
    IFS=.- read -r major minor patch _ <<<"$version"
    cp -R platform/android/res "$work/res"
    mkdir "$work/res/drawable-nodpi"
    cp assets/baked/app-icon.png "$work/res/drawable-nodpi/icon.png"
    aapt2 compile --dir "$work/res" -o "$work/res.zip"
    aapt2 link -I "$FRAMEWORK" --manifest platform/android/AndroidManifest.xml -0 arsc \
        --min-sdk-version "$MIN_SDK" --target-sdk-version "$TARGET_SDK" --version-name "$version" \
        --version-code $((major * 1000000 + minor * 1000 + patch)) -o "$work/bare.apk" "$work/res.zip"
    # The library holds all the art and sound, and only compressed does it keep the APK under 12 MB.
    # Android unpacks it at install.
    (cd "$work" && zip -qXrD9 bare.apk classes.dex lib)
    zipalign -f "$PAGE_SIZE" "$work/bare.apk" "$work/aligned.apk"
}

# Kept out of the build folder and the cache: an APK with a new key cannot replace the installed
# one, and uninstalling deletes the saves.
use_debug_key() {
    key=${XDG_DATA_HOME:-$HOME/.local/share}/wickbound-build/debug.keystore
    password=android
    [[ ! -f $key ]] || return 0
    say "Making a debug key at $key"
    mkdir -p "${key%/*}"
    PASSWORD=$password keytool -genkeypair -keystore "$key" -storepass:env PASSWORD -alias debug \
        -keyalg RSA -keysize 2048 -validity 10000 -dname 'CN=Wickbound debug' 2>/dev/null
}

sign() {
    [[ -n $key ]] || use_debug_key
    local options=(--ks "$key" --out "$work/signed.apk")
    [[ -z $alias ]] || options+=(--ks-key-alias "$alias")
    [[ -z $password ]] || options+=(--ks-pass env:PASSWORD)
    PASSWORD=$password apksigner sign "${options[@]}" "$work/aligned.apk" ||
        die "cannot sign with $key; check the password and the alias"
    mv "$work/signed.apk" "$apk"
}

find_sdk
for abi in "${abis[@]}"; do triple_of "$abi" >/dev/null; done
find_java_tools
if $install; then need adb:adb; fi
rm -rf "$work"
mkdir -p "$work"
build_dex
for abi in "${abis[@]}"; do build_native "$abi"; done
package
sign
say "Built $apk ($(($(wc -c <"$apk") / 1024)) KB)"

if $install; then
    adb install -r "$apk"
    adb shell am start -n app.wickbound/.MainActivity
fi
