/* Numbers that a routine may have been given, and their names in Lua. Private to this module. */
#pragma once

#include "discover/layout.h"

enum { HEADER_LIMIT = 16 };

/* A word or byte of the sprite's header, a register's low word, a word on the stack, or 0. */
enum {
    TERM_HEADER_WORDS = 0,
    TERM_HEADER_BYTES = TERM_HEADER_WORDS + HEADER_LIMIT / 2,
    TERM_ZERO = TERM_HEADER_BYTES + HEADER_LIMIT,
    TERM_REGISTERS,
    TERM_STACK = TERM_REGISTERS + TRACE_REGISTERS - 1,
    TERM_COUNT = TERM_STACK + STACK_WORDS,
};

/* (term - minus + offset) * scale */
typedef struct {
    unsigned term, minus;
    int32_t offset, scale;
} Formula;

/* False for a part of a header that is not that long. */
bool term_exists(unsigned term, uint32_t header);

/* `pointer` is the number of the argument that leads to the header. */
int32_t formula_value(Formula formula, const Sample *sample, unsigned pointer);

/* In these the header is at `source`. */
json_t *formula_text(Formula formula);
json_t *pointer_text(unsigned pointer);
