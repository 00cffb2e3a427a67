// OpenSL ES, as far as quad-snd uses it, with a speaker that listens.
//
// An interface is a pointer to a pointer to a table of functions. The tables below fill only the
// places that are called, numbered as in the OpenSL ES 1.0.1 specification.

#include "shim.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

typedef uint32_t result;
enum { SUCCESS = 0, RESOURCE_ERROR = 4 };
enum { PLAYING = 3 };
// quad-snd's buffers of 1,024 samples at 44.1 kHz.
enum { BUFFER_MICROSECONDS = 23220 };

const void *SL_IID_ENGINE = "engine", *SL_IID_PLAY = "play", *SL_IID_BUFFERQUEUE = "queue";

struct object {
    void **table;
    bool realized;
};

// How many more objects can be created or realized; negative for no limit.
static atomic_int resources = -1;
static atomic_int engines, sounding_buffers, silent_buffers;
static atomic_bool playing;
static void (*refill)(void *queue, void *context);
static void *refill_context;

static bool take_resource(void) { return resources < 0 || (resources > 0 && resources--); }

static result set_play_state(void *self, uint32_t state) {
    (void)self;
    playing = state == PLAYING;
    sounding_buffers = silent_buffers = 0;
    return SUCCESS;
}

static result enqueue(void *self, const float *samples, uint32_t bytes) {
    (void)self;
    bool sounds = false;
    for (uint32_t i = 0; i < bytes / sizeof *samples; i++) sounds |= samples[i] != 0;
    sounding_buffers = sounds ? sounding_buffers + 1 : 0;
    silent_buffers = sounds ? 0 : silent_buffers + 1;
    return SUCCESS;
}

// Rule: the callback comes on a thread of the system's, whenever a buffer has been played.
static void *play_buffers(void *queue) {
    for (;;) {
        usleep(BUFFER_MICROSECONDS);
        if (playing) refill(queue, refill_context);
    }
    return NULL;
}

static result register_callback(void *self, void *callback, void *context) {
    pthread_t thread;
    refill = callback;
    refill_context = context;
    return pthread_create(&thread, NULL, play_buffers, self) ? RESOURCE_ERROR : SUCCESS;
}

static result create(void *engine, struct object **made);

static void **engine_interface = (void *[8]){[2] = create /* a player */, [7] = create /* a mix */};
static void **play_interface = (void *[1]){[0] = set_play_state};
static void **queue_interface = (void *[4]){[0] = enqueue, [3] = register_callback};
static struct object *engine_object;

static result realize(struct object *self) {
    self->realized = take_resource();
    return self->realized ? SUCCESS : RESOURCE_ERROR;
}

static result get_interface(struct object *self, const void *id, void **interface) {
    // Rule: an object has no interfaces until it is realized.
    if (!self->realized) broken("an OpenSL object was used though it could not be realized");
    *interface = id == SL_IID_ENGINE ? &engine_interface : id == SL_IID_PLAY ? &play_interface : &queue_interface;
    return SUCCESS;
}

static void destroy(struct object *self) {
    if (self == engine_object) engines--;
    self->realized = false;
}

static void *object_table[7] = {[0] = realize, [3] = get_interface, [6] = destroy};

// Rule: a creation may fail, and then gives no object.
static result create(void *engine, struct object **made) {
    (void)engine;
    *made = take_resource() ? calloc(1, sizeof **made) : NULL;
    if (!*made) return RESOURCE_ERROR;
    (*made)->table = object_table;
    return SUCCESS;
}

result slCreateEngine(struct object **made) {
    // Rule: Android allows an app one engine at a time.
    if (engines > 0) broken("a second OpenSL engine was created");
    result outcome = create(NULL, made);
    engine_object = *made;
    engines += outcome == SUCCESS;
    return outcome;
}

SHIM(void, limitSoundResources, jint count) { resources = count; }

SHIM(jboolean, isPlaying) { return playing; }

SHIM(jint, soundingBuffers) { return sounding_buffers; }

SHIM(jint, silentBuffers) { return silent_buffers; }
