// What bionic, liblog and libandroid have and glibc lacks.

#include "shim.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { LOG_WARN = 5 };

_Noreturn void broken(const char *rule) {
    fprintf(stderr, "BROKEN: %s\n", rule);
    _exit(1);
}

int *__errno(void) { return &errno; }

// Rule: a property that is not set is empty.
int __system_property_get(const char *name, char *value) {
    (void)name;
    *value = 0;
    return 0;
}

int __android_log_write(int priority, const char *tag, const char *text) {
    return fprintf(stderr, "%s %s: %s\n", priority >= LOG_WARN ? "WARNING" : "logcat", tag, text);
}

// miniquad links to these, but the APK has no assets.
#define UNUSED_API(name) \
    void name(void) { broken("the game called " #name); }
UNUSED_API(AAssetManager_fromJava)
UNUSED_API(AAssetManager_open)
UNUSED_API(AAsset_getLength64)
UNUSED_API(AAsset_read)
UNUSED_API(AAsset_close)

// Rule: Android kills a process without warning. An orderly exit would also tear Mesa down under
// the game thread.
SHIM(void, die, jint status) { _exit(status); }

// Makes a second call without asking whether the first one threw.
SHIM(void, misuseJni) {
    jmethodID frames = (*env)->GetStaticMethodID(env, class, "frames", "()I");
    (*env)->CallStaticIntMethod(env, class, frames);
    (*env)->CallStaticIntMethod(env, class, frames);
}
