// Android's native windows and the part of EGL that shows them, over Mesa's off-screen buffers.

#include "shim.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

// A slow display, which keeps the tests cheap.
enum { REFRESH_MICROSECONDS = 25000 };

// Never freed, so that a late use is caught.
struct window {
    // A buffer of this width and height holds the screen either way up.
    int side;
    atomic_bool abandoned;
};

static struct window *shown;
static atomic_int frames, frame_width, frame_height;
// Where a test wants the next frame's pixels.
static void *_Atomic camera;

void *ANativeWindow_fromSurface(JNIEnv *env, jobject surface) {
    jfieldID field = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, surface), "window", "J");
    return (void *)(*env)->GetLongField(env, surface, field);
}

void ANativeWindow_release(struct window *window) { (void)window; }

EGLDisplay eglGetDisplay(EGLNativeDisplayType display) {
    return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, display, NULL);
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs, EGLint room,
                           EGLint *count) {
    EGLint off_screen[64] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT}, *next = off_screen + 2;
    for (; wanted[0] != EGL_NONE; wanted += 2) {
        // Rule: EGL_SAMPLES is a least number, and a device need not multisample at all.
        if (wanted[0] == EGL_SAMPLES && wanted[1] > 0) {
            *count = 0;
            return EGL_TRUE;
        }
        *next++ = wanted[0];
        *next++ = wanted[0] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wanted[1];
    }
    *next = EGL_NONE;
    PFNEGLCHOOSECONFIGPROC mesa = dlsym(dlopen("libEGL.so.1", RTLD_NOW), "eglChooseConfig");
    return mesa(display, off_screen, configs, room, count);
}

EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType window,
                                  const EGLint *attributes) {
    (void)attributes;
    shown = (struct window *)window;
    // Rule: a Surface may be used only between surfaceCreated and the return of surfaceDestroyed.
    if (shown->abandoned) broken("an EGL surface was made for a dead window");
    EGLint size[] = {EGL_WIDTH, shown->side, EGL_HEIGHT, shown->side, EGL_NONE};
    return eglCreatePbufferSurface(display, config, size);
}

// Filling in pixels is most of a frame's cost, so it is on only for a frame that a test wants.
static void photograph(int width, int height) {
    if (camera && !glIsEnabled(GL_RASTERIZER_DISCARD)) {
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, camera);
        camera = NULL;
    }
    (camera ? glDisable : glEnable)(GL_RASTERIZER_DISCARD);
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
    (void)display, (void)surface;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glFinish();
    if (glGetError() != GL_NO_ERROR) broken("a call to OpenGL ES failed");
    photograph(viewport[2], viewport[3]);
    // Rule: a swap blocks until the display has room for the frame.
    usleep(REFRESH_MICROSECONDS);
    // The same rule as above.
    if (shown->abandoned) broken("a frame was drawn on a dead window");
    frame_width = viewport[2];
    frame_height = viewport[3];
    frames++;
    return EGL_TRUE;
}

SHIM(jlong, openWindow, jint side) {
    struct window *window = calloc(1, sizeof *window);
    window->side = side;
    return (jlong)window;
}

SHIM(void, abandonWindow, jlong window) { ((struct window *)window)->abandoned = true; }

SHIM(jint, frames) { return frames; }

SHIM(jint, frameWidth) { return frame_width; }

SHIM(jint, frameHeight) { return frame_height; }

SHIM(void, photographNextFrame, jobject pixels) { camera = (*env)->GetDirectBufferAddress(env, pixels); }
