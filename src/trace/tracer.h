/* Turns a machine's instructions and accesses into what each call drew, with its true mask.
 *
 * Memory counts as a screen from the first time that it is displayed. A drawing ends when its call
 * returns, when other code draws, or when nothing has been drawn for a while. */
#pragma once

#include "trace/calls.h"
#include "trace/drawing.h"

typedef struct Tracer Tracer;

/* `entered`, `left` and `accessed` are optional. */
typedef struct {
    void (*drew)(void *context, const Call *call, Drawing *drawing);
    /* What it holds was drawn unseen. */
    void (*found_screen)(void *context, uint32_t screen);
    void (*entered)(void *context, const Call *call, const uint32_t *registers);
    void (*left)(void *context, const Call *call);
    /* For all but screens. */
    void (*accessed)(void *context, const Call *call, Access access);
    /* Before each instruction, when the call that it is in is known. */
    void (*reached)(void *context, uint32_t address);
    void *context;
} TracerClient;

Tracer *tracer_new(Ram ram, TracerClient client);
void tracer_free(Tracer *tracer);

/* For the adapter's events. */
TraceListener tracer_listener(Tracer *tracer);

/* Call as a picture of the screen at `base` ends. */
void tracer_end_frame(Tracer *tracer, uint32_t base);

/* Drawing that is made over this memory gets `under`, as it does over a screen. */
void tracer_add_backdrop(Tracer *tracer, uint32_t address, uint32_t size);

/* Forgets the screens and backdrops. */
void tracer_forget(Tracer *tracer);

/* The screen that holds an address, or 0. */
uint32_t tracer_screen_at(const Tracer *tracer, uint32_t address);

/* Marks the call in progress and returns its depth. With `join`, all that its callees draw is part
 * of its own drawing. */
int tracer_claim(Tracer *tracer, bool join);
