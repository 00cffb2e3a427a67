#!/usr/bin/env bash
# Checks the built APK for everything that can be known without a phone.
set -euo pipefail
cd "$(dirname "$0")/../.."
. platform/tools.sh
. platform/android/sdk.sh
export LC_ALL=C

apk=$TARGET/android/wickbound.apk
unsigned_apk=$TARGET/android/wickbound-unsigned.apk
max_bytes=20000000
[[ -f $apk ]] || die "no $apk. Run ./build-android.sh first"
find_sdk
need aapt2:aapt apksigner:apksigner dexdump:dexdump readelf:binutils unzip:unzip zipalign:zipalign
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unzip -q "$apk" -d "$work"
library=$work/lib/arm64-v8a/libwickbound.so
failed=0

# check WHAT COMMAND...
check() {
    if "${@:2}"; then echo "ok      $1"; else echo "FAILED  $1" && failed=1; fi
}

# all_within WANTED PRESENT: there are lines in the first, and each is in the second.
all_within() {
    local missing
    missing=$(comm -23 <(sort -u <<<"$1") <(sort -u <<<"$2"))
    [[ -z $missing ]] || say "$missing"
    [[ -n $1 && -z $missing ]]
}

# symbols imported|exported
symbols() {
    readelf --dyn-syms --wide "$library" | awk -v want="$1" '
        $1 ~ /^[0-9]+:$/ && NF >= 8 && $5 == "GLOBAL" && ($7 == "UND") == (want == "imported") {
            sub(/@.*/, "", $8); print $8
        }'
}

# Every method in the dex, as "CLASS NAME SIGNATURE ACCESS...".
methods() {
    dexdump "$work/classes.dex" | tr -d "'()" | awk '
        $1 == "Class" && $2 == "descriptor" { class = substr($4, 2, length($4) - 2) }
        $1 == "name" { name = $3 }
        $1 == "type" { type = $3 }
        $1 == "access" { $1 = $2 = $3 = ""; print class, name, type, $0 }'
}

native_symbols() {
    methods | awk '/NATIVE/ { s = $1 "/" $2; gsub("_", "_1", s); gsub("/", "_", s); print "Java_" s }'
}

host_methods() { methods | awk '$1 ~ /Host$/ && !/STATIC/ { print $2, $3 }'; }

# The name and signature pairs in our source and miniquad's.
methods_called_from_rust() {
    cat src/platform/android/to_java.rs "$(crate_folder miniquad)/src/native/android.rs" | tr -d ' \n' |
        sed 's/),jni_sig!(/,/g' | grep -oE '"[A-Za-z]+","\([^"]*"' | tr -d '()"' | tr , ' '
}

segments_are_aligned() {
    [[ $(readelf --segments --wide "$library" | awk '$1 == "LOAD" { print $NF }' | sort -u) == 0x4000 ]]
}

# The width in the PNG's header.
icon_width() { od -An -tu1 -j 18 -N 2 "$work"/res/drawable-nodpi*/icon.png | awk '{ print $1 * 256 + $2 }'; }

xml_says() { aapt2 dump xmltree --file "$1" "$apk" | grep -E "$2" >/dev/null; }

# Higher than that of a build from a second before the last commit.
version_code_has_risen() {
    local earlier
    earlier=$(SOURCE_DATE_EPOCH=$(($(git log -1 --format=%ct) - 1)) version_code)
    (($(sed -n "s/.*versionCode='\([0-9]*\)'.*/\1/p" <<<"$badging") > earlier))
}

# The names, sizes and checksums of an APK's files, but for its signature.
contents() { unzip -v "$1" | awk '$7 ~ /^[0-9a-f]+$/ && $8 !~ /^META-INF/ { print $8, $1, $7 }' | sort; }

unsigned_is_the_same_app() {
    ! apksigner verify "$unsigned_apk" &>/dev/null && [[ $(contents "$unsigned_apk") == "$(contents "$apk")" ]]
}

badging=$(aapt2 dump badging "$apk")
says() { grep -Eq "$1" <<<"$badging"; }

check "the signature verifies" apksigner verify "$apk"
check "minSdk is $MIN_SDK" says "[sS]dkVersion:'$MIN_SDK'"
check "it targets API 36 or later" says "targetSdkVersion:'(3[6-9]|[4-9][0-9])'"
check "its version code has risen" version_code_has_risen
check "the unsigned APK is the same app" unsigned_is_the_same_app
check "it has arm64 code" says "native-code:.*'arm64-v8a'"
check "it can be launched" says "launchable-activity: name='app.wickbound.MainActivity'"
check "it has an icon" says "^application: .*icon='res/"
check "the icon is 432 pixels or more" test "$(icon_width)" -ge 432
check "the icon has a monochrome layer" xml_says res/mipmap-anydpi-v26/launcher.xml 'E: monochrome'
check "uninstalling offers to keep the saves" xml_says AndroidManifest.xml 'hasFragileUserData.*=(true|.*0xffffffff)'
check "it asks for no permission" test "$(grep -c uses-permission <<<"$badging")" = 0
check "the library's segments are 16 KB aligned" segments_are_aligned
check "the archive is 16 KB aligned" zipalign -c "$PAGE_SIZE" "$apk"
check "every native method is exported" all_within "$(native_symbols)" "$(symbols exported)"
check "every method that Rust calls exists" all_within "$(methods_called_from_rust)" "$(host_methods)"
check "every import is in API $MIN_SDK" \
    all_within "$(symbols imported)" "$(allowed_imports | cut -d ' ' -f 2 | tr -d =)"
check "a newer Rust's file locks would link" all_within "c flock" "$(allowed_imports)"
check "it is 20 MB or less ($(wc -c <"$apk") bytes)" test "$(wc -c <"$apk")" -le "$max_bytes"
((failed == 0))
