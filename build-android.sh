#!/usr/bin/env bash
# Builds target/android/wickbound-unsigned.apk, and signs it as wickbound.apk. See docs/android.md.
set -euo pipefail
invoked_from=$PWD
cd "$(dirname "$0")"
. platform/tools.sh
. platform/android/sdk.sh

usage() {
    cat <<'END'
Usage: ./build-android.sh [--abi ABI]... [--key FILE [--alias NAME] | --unsigned] [--install]

  --abi ABI     arm64-v8a (the default), x86_64, or with an NDK armeabi-v7a
  --key FILE    sign with this keystore in place of the debug key; the password
                is read from WICKBOUND_KEY_PASSWORD, or asked for
  --alias NAME  the key to use, if the keystore holds several
  --unsigned    stop at wickbound-unsigned.apk, for a store that signs it itself
  --install     install and start the game through adb
END
}

abis=() key='' alias='' unsigned=false install=false
while (($#)); do
    case $1 in
    --abi | --key | --alias) (($# > 1)) || die "$1 needs a value" ;;
    esac
    case $1 in
    --abi) abis+=("$2") && shift ;;
    --key) key=$2 && shift ;;
    --alias) alias=$2 && shift ;;
    --unsigned) unsigned=true ;;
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
if $unsigned && { [[ -n $key ]] || $install; }; then die "--unsigned goes with neither --key nor --install"; fi
# Only the signer gets the password, not the build scripts of every dependency.
password=${WICKBOUND_KEY_PASSWORD:-}
unset WICKBOUND_KEY_PASSWORD

out=$TARGET/android
work=$out/work
unsigned_apk=$out/wickbound-unsigned.apk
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

build_native() {
    local folder
    folder=$(build_game "$(triple_of "$1")")
    mkdir -p "$work/lib/$1"
    cp "$folder/libwickbound.so" "$work/lib/$1/"
}

build_dex() {
    mkdir "$work/classes"
    compile_java "$work/classes"
    # dx wants each path to match the name of its class.
    (cd "$work/classes" && "${DEX[@]}" quad_native/*.class app/wickbound/*.class && mv classes.dex ..)
}

package() {
    local version
    version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
    cp -R platform/android/res "$work/res"
    mkdir "$work/res/drawable-nodpi"
    cp assets/baked/app-icon.png "$work/res/drawable-nodpi/icon.png"
    aapt2 compile --dir "$work/res" -o "$work/res.zip"
    aapt2 link -I "$FRAMEWORK" --manifest platform/android/AndroidManifest.xml -0 arsc \
        --min-sdk-version "$MIN_SDK" --target-sdk-version "$TARGET_SDK" --version-name "$version" \
        --version-code "$(version_code)" -o "$work/bare.apk" "$work/res.zip"
    # The library holds all the art and sound, and only compressed does it keep the APK small.
    # Android unpacks it at install.
    (cd "$work" && zip -qXrD9 bare.apk classes.dex lib)
    zipalign -f "$PAGE_SIZE" "$work/bare.apk" "$unsigned_apk"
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
    PASSWORD=$password apksigner sign "${options[@]}" "$unsigned_apk" ||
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
if $unsigned; then apk=$unsigned_apk; else sign; fi
say "Built $apk ($(($(wc -c <"$apk") / 1024)) KB)"

if $install; then
    adb install -r "$apk"
    adb shell am start -n app.wickbound/.MainActivity
fi
