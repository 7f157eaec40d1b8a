/* What the recorder asks of an emulated 68000 machine. An adapter fills in a Machine, and tells the
 * recorder what happens through capture/recorder.h.
 *
 * The callbacks are called only from inside recorder_instruction, recorder_end_frame and
 * recorder_finish, while the machine stands still. */
#pragma once

#include "trace/events.h"

typedef enum { REGISTER_D0 = 0, REGISTER_A0 = 8, REGISTER_COUNT = 16 } Register;

/* How far the picture in progress has got. */
typedef struct {
    uint32_t buffer; /* the screen base that was latched for it */
    /* Rows that are on the screen already: 0 from the vertical blank to the first row, and the
     * picture's height or more from the last row to the next vertical blank. */
    uint32_t rows_shown;
} Beam;

typedef struct {
    void *context;
    /* Returns NULL unless the whole span is RAM. The bytes need only last until the next call. */
    const uint8_t *(*read_ram)(void *context, uint32_t address, uint32_t size);
    uint32_t (*read_register)(void *context, Register name);
    /* Asked once by each hook that draws. If the adapter cannot tell it leaves this NULL, and all
     * that was drawn before a vertical blank counts as shown. */
    Beam (*beam)(void *context);
    /* Optional. Says that the program is about to draw into the buffer at this address. */
    void (*will_draw)(void *context, uint32_t buffer);
    /* Empty unless the adapter can trace: tell a TraceListener of every instruction and access. */
    Ram ram;
} Machine;
