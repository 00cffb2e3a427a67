#!/usr/bin/env bash
# Runs the game's Java and its x86_64 library in a desktop JVM. See docs/android.md.
# Usage: platform/android/rig/run.sh [PART OF A SCENARIO'S NAME...]
set -euo pipefail
cd "$(dirname "$0")/../../.."
. platform/tools.sh
. platform/android/sdk.sh

rig=platform/android/rig
out=$TARGET/android/rig
find_sdk
find_java_tools
need gcc:gcc
[[ -f /usr/include/GLES3/gl3.h && -f /usr/include/EGL/egl.h ]] ||
    die "missing EGL. Run: sudo apt-get install libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri"
rm -rf "$out"
mkdir -p "$out"/{classes,libraries}

# The NDK would ask for versions of bionic's symbols, which glibc does not have.
NDK_BIN=''
# Little optimisation, as building is most of the cost.
library=$(CARGO_PROFILE_MOBILE_OPT_LEVEL=1 CARGO_PROFILE_MOBILE_STRIP=false \
    build_game x86_64-linux-android -Copt-level=0)

# The game is compiled against Android's own jar, so a fake with a wrong signature does not link.
compile_java "$out/classes"
find "$rig" -name '*.java' -print0 | xargs -0 javac -encoding UTF-8 -Xlint:all -Werror -d "$out/classes"

jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")
gcc -Wall -Wextra -Werror -O1 -shared -fPIC -I"$jdk/include" -I"$jdk/include/linux" "$rig"/native/*.c \
    -o "$out/libraries/libshim.so" -Wl,--no-as-needed -lEGL -lGLESv2 -lm
for name in c m dl log android OpenSLES EGL; do ln -s libshim.so "$out/libraries/lib$name.so"; done

ulimit -c 0
# The scenarios already fill the cores, so Mesa gets no threads of its own.
LD_LIBRARY_PATH=$out/libraries:$library LIBGL_ALWAYS_SOFTWARE=1 LP_NUM_THREADS=0 \
    java -cp "$out/classes" -Drig.project="$PWD" -Drig.results="$out/results" -Drig.target="$TARGET_SDK" rig.Main "$@"
