/* Infers where a routine is told its sprite, and how that is stored, by trying each way on calls
 * whose drawing is known. Private to this module. */
#pragma once

#include "trace/drawing.h"

#include <jansson.h>

enum { STACK_WORDS = 12, POINTER_COUNT = TRACE_REGISTERS + STACK_WORDS - 1, SAMPLE_BYTES = 8192 };

/* What a call is handed. */
typedef struct {
    uint32_t registers[TRACE_REGISTERS];
    uint16_t stack[STACK_WORDS]; /* after the return address */
} Arguments;

/* The long word of this number: a register's, or one from the stack. */
uint32_t arguments_pointer(const Arguments *arguments, unsigned number);

typedef struct {
    Arguments arguments;
    Sighting drew;
    Ram memory[POINTER_COUNT]; /* copies of what each points to, if the call read from there */
} Sample;

void sample_free(void *pointer);

/* The fields of draw.traced as Lua expressions, and how many samples they fit. NULL if no way fits
 * most of them. */
json_t *layout_infer(const GPtrArray *samples);
