/* Follows which bits of each byte still depend on a background, and where the rest came from.
 *
 * A byte that is read from a screen or a backdrop carries the value that it would have if the
 * background were all zeros and if it were all ones. Bitwise operations are done on both. Bits that
 * end up the same in both were drawn, even where they happen to equal what was there: that is the
 * true mask. Any other operation makes a byte plain data, which is never wrong, only coarser. */
#pragma once

#include "trace/events.h"

typedef struct {
    uint32_t under;  /* address of the background byte; 0 if none */
    uint32_t source; /* address of the data that was loaded; 0 if none */
    uint32_t epoch;
    uint8_t value; /* the tag is void once the byte holds anything else */
    uint8_t if_clear, if_set;
} Tag;

/* What each byte of RAM is. Zero is plain data. */
enum { AREA_BACKDROP = 1, AREA_FIRST_SCREEN = 2 };

typedef struct {
    Ram ram;
    uint8_t *areas;
    Tag *memory;
    Tag registers[TRACE_REGISTERS][4]; /* the highest byte first */
    uint32_t epoch;                    /* raising it voids the tags in memory */
} Taint;

/* Truth tables of source and destination, numbered as the blitter's are. */
enum { LOGIC_AND = 1, LOGIC_CLEAR_BITS = 4, LOGIC_XOR = 6, LOGIC_OR = 7, LOGIC_NOT = 10 };

void taint_init(Taint *taint, Ram ram);
void taint_clear(Taint *taint);

static inline Tag tag_plain(uint8_t value) {
    return (Tag){.value = value, .if_clear = value, .if_set = value};
}

Tag taint_load(const Taint *taint, uint32_t address, uint8_t value);
void taint_store(Taint *taint, uint32_t address, uint8_t value, Tag tag);

/* Bits outside `mask` stay as they are in `destination`. */
Tag tag_combine(unsigned logic, Tag source, Tag destination, uint8_t mask);

/* An instruction that has just run. */
typedef struct {
    Instruction instruction;
    uint32_t before[TRACE_REGISTERS];
    Access accesses[40]; /* the longest, a MOVEM, has 33 */
    unsigned count;
} Step;

void taint_step(Taint *taint, const Step *step);
