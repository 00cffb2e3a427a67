# shellcheck shell=bash
# Finds the Android tools: in an SDK and NDK if there is one, else in Debian's packages.
# shellcheck disable=SC2034 # The variables set here are for the scripts that source this.

MIN_SDK=26
TARGET_SDK=36
PAGE_SIZE=16384

# Android and the stores take a higher code for a newer build, so this is the age of the last
# commit: seconds since 2025. Outside a checkout it is the time of the build.
version_code() {
    local time=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
    echo $((time - 1735689600))
}

# newest PATH...: the one with the highest version that exists, if any does.
newest() {
    local path
    for path in "$@"; do [[ ! -e $path ]] || printf '%s\n' "$path"; done | sort -V | tail -n 1
}

# Sets SDK_JAR and NDK_BIN, each empty if absent, and puts an SDK's tools on the PATH.
find_sdk() {
    local sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}} build_tools ndk=${ANDROID_NDK_HOME:-}
    [[ -n $sdk ]] || sdk=$(newest "$HOME/Android/Sdk" "$HOME/Library/Android/sdk")
    SDK_JAR='' NDK_BIN=''
    if [[ -n $sdk ]]; then
        build_tools=$(newest "$sdk"/build-tools/*/d8)
        if [[ -n $build_tools ]]; then
            SDK_JAR=$(newest "$sdk"/platforms/*/android.jar)
            PATH=${build_tools%/*}:$sdk/platform-tools:$PATH
        fi
        [[ -n $ndk ]] || ndk=$(newest "$sdk"/ndk/*)
    fi
    [[ -z $ndk ]] || NDK_BIN=$(newest "$ndk"/toolchains/llvm/prebuilt/*/bin)
}

# The first Debian mirror in this machine's own apt sources.
debian_mirror() {
    # shellcheck disable=SC2016 # apt expands these itself.
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/*$'
}

# fetch_debian RELEASE PACKAGE...: unpacks packages into the cache, and installs nothing.
fetch_debian() {
    local release=$1 apt=$CACHE/apt mirror package
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    shift
    have apt-get || die "no Android SDK. Set ANDROID_HOME to one with build-tools and a platform"
    mirror=${WICKBOUND_DEBIAN_MIRROR:-$(debian_mirror)} ||
        die "no Debian mirror in the apt sources. Set WICKBOUND_DEBIAN_MIRROR, or ANDROID_HOME"
    [[ -f $keyring ]] || die "missing Debian's keys. Run: sudo apt-get install debian-archive-keyring"
    say "Fetching $* from Debian $release into $CACHE"
    rm -rf "$apt"
    mkdir -p "$apt"/{lists/partial,cache,parts,debs}
    echo "deb [signed-by=$keyring] $mirror $release main" >"$apt/sources.list"
    local options=(-qq -o "Dir::Etc::sourcelist=$apt/sources.list" -o "Dir::Etc::sourceparts=$apt/parts"
        -o "Dir::State::lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    (cd "$apt/debs" && apt-get "${options[@]}" update && apt-get "${options[@]}" download "$@") ||
        die "cannot fetch $* from $mirror. Set WICKBOUND_DEBIAN_MIRROR to a mirror of $release"
    for package in "$apt"/debs/*.deb; do dpkg-deb -x "$package" "$CACHE/debian"; done
    rm -rf "$apt"
}

# Sets ANDROID_JAR to compile against, FRAMEWORK to link resources against, and DEX to a command.
find_java_tools() {
    if [[ -n $SDK_JAR ]]; then
        need javac:default-jdk-headless keytool:default-jdk-headless zip:zip
        ANDROID_JAR=$SDK_JAR FRAMEWORK=$SDK_JAR
        DEX=(d8 --release --min-api "$MIN_SDK" --lib "$SDK_JAR" --output .)
        return
    fi
    need javac:default-jdk-headless keytool:default-jdk-headless zip:zip \
        aapt2:aapt zipalign:zipalign apksigner:apksigner
    local share=$CACHE/debian/usr/share
    ANDROID_JAR=$share/java/com.android.android-23.jar
    DEX=(java -cp "$share/java/com.android.dx.jar" com.android.dx.command.Main
        --dex "--min-sdk-version=$MIN_SDK" --output=classes.dex)
    # Later releases of Debian dropped both jars.
    [[ -f $ANDROID_JAR && -f $share/java/com.android.dx.jar ]] ||
        fetch_debian bullseye libandroid-23-java dalvik-exchange
    FRAMEWORK=/usr/share/android-framework-res/framework-res.apk
    [[ -f $FRAMEWORK ]] ||
        die "missing framework-res.apk. Run: sudo apt-get install android-framework-res"
}

# Each name that the game may import, as "LIBRARY NAME"; "=" before a name marks data.
allowed_imports() {
    awk '!/^#/ { for (i = 2; i <= NF; i++) print $1, $i }' platform/android/stubs/symbols.txt
}

rust_lld() { printf '%s\n' "$(rustc --print target-libdir)/../bin/rust-lld"; }

# make_stubs TRIPLE FOLDER: empty libraries to link against in place of the NDK's.
make_stubs() {
    local triple=$1 folder=$2 library
    local compile=(rustc --edition 2024 --target "$triple" --crate-type lib --emit obj -C panic=abort -O)
    mkdir -p "$folder"
    for library in $(allowed_imports | cut -d ' ' -f 1 | sort -u); do
        allowed_imports | awk -v library="$library" '
            BEGIN { print "#![no_std] #![no_builtins] #![allow(warnings)]" }
            $1 != library { next }
            sub(/^=/, "", $2) { print "#[unsafe(no_mangle)] static " $2 ": usize = 0;"; next }
            { print "#[unsafe(no_mangle)] extern \"C\" fn " $2 "() {}" }' >"$folder/stub.rs"
        "${compile[@]}" "$folder/stub.rs" -o "$folder/stub.o"
        "$(rust_lld)" -flavor gnu -shared -soname "lib$library.so" "$folder/stub.o" -o "$folder/lib$library.so"
    done
    "${compile[@]}" platform/android/stubs/unwind.rs -o "$folder/unwind.o"
    # A linker script serves as the archive, so that no `ar` is needed.
    echo "INPUT(\"$folder/unwind.o\")" >"$folder/libunwind.a"
    # miniquad names these two, but loads them at run time.
    for library in EGL GLESv2; do echo '/* empty */' >"$folder/lib$library.so"; done
}

# build_game TRIPLE [RUSTC FLAG...]: builds libwickbound.so, and prints its folder. Run it in a subshell.
build_game() {
    local triple=$1 linker flag prefix='' link=()
    # Bash turns this off inside $(...).
    set -e
    use_rust_for "$triple"
    if [[ -n $NDK_BIN ]]; then
        linker=$NDK_BIN/${triple/armv7/armv7a}$MIN_SDK-clang prefix=-Wl,
    else
        linker=$(rust_lld)
        make_stubs "$triple" "$TARGET/android/stubs/$triple"
        # For every crate, since lewton links a shared library of its own.
        export CARGO_ENCODED_RUSTFLAGS=-Lnative=$TARGET/android/stubs/$triple
    fi
    export "CARGO_TARGET_$(tr 'a-z-' 'A-Z_' <<<"$triple")_LINKER=$linker"
    for flag in --no-undefined --build-id -soname=libwickbound.so \
        "-zmax-page-size=$PAGE_SIZE" "-zcommon-page-size=$PAGE_SIZE"; do
        link+=("-Clink-arg=$prefix$flag")
    done
    build_library "$triple" "${link[@]}" "${@:2}"
}

# compile_java FOLDER: compiles the game's Java against ANDROID_JAR.
compile_java() {
    javac -source 8 -target 8 -encoding UTF-8 -Xlint:all,-options -bootclasspath "$ANDROID_JAR" \
        -d "$1" platform/android/java/quad_native/*.java platform/android/java/app/wickbound/*.java
}
