// What stands in for Android's native libraries, over glibc and Mesa. rig/Shim.java declares
// the tests' handles on it.
#pragma once

#include <jni.h>

// Defines a static native method of rig.Shim.
#define SHIM(type, name, ...)                                                   \
    JNIEXPORT type JNICALL Java_rig_Shim_##name(__attribute__((unused)) JNIEnv *env, \
                                                __attribute__((unused)) jclass class __VA_OPT__(, ) __VA_ARGS__)

// Ends the test, as the game has broken this rule of Android's.
_Noreturn void broken(const char *rule);
