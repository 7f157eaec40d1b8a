#include "trace/blitter.h"

#include <glib.h>

enum {
    SOURCE_X_STEP = 0x20,
    END_MASKS = 0x28,
    DESTINATION_Y_STEP = 0x30,
    X_COUNT = 0x36,
    Y_COUNT = 0x38,
    HALFTONE_OPERATION = 0x3a,
    LOGIC = 0x3b,
    CONTROL = 0x3c,
    SKEW = 0x3d,
};
enum { USES_HALFTONE = 1, USES_SOURCE = 2, SMUDGE = 0x20, NO_FINAL_READ = 0x40, NIBBLE = 15 };

static uint16_t word_at(const Blitter *blitter, unsigned offset) {
    return (uint16_t)(blitter->registers[offset] << 8 | blitter->registers[offset + 1]);
}

void blitter_set(Blitter *blitter, Access access) {
    const unsigned offset = access.address - BLITTER_BASE;
    for (unsigned i = 0; i < access.size && offset + i < BLITTER_SIZE; i++) {
        blitter->registers[offset + i] = (uint8_t)(access.value >> 8 * (access.size - 1 - i));
    }
    if (offset == X_COUNT || offset == Y_COUNT) {
        blitter->word_in_row = blitter->read_count = 0;
    } else if (offset == CONTROL) {
        blitter->halftone_row = blitter->registers[CONTROL] & NIBBLE;
    }
}

static void shift_in(Blitter *blitter, uint32_t word) {
    blitter->shifter = (int16_t)word_at(blitter, SOURCE_X_STEP) < 0
                           ? blitter->shifter >> 16 | word << 16
                           : blitter->shifter << 16 | word;
}

static uint16_t source_word(const Blitter *blitter) {
    const unsigned operation = blitter->registers[HALFTONE_OPERATION];
    const uint16_t shifted = (uint16_t)(blitter->shifter >> (blitter->registers[SKEW] & NIBBLE));
    const unsigned row = blitter->registers[CONTROL] & SMUDGE ? shifted : blitter->halftone_row;
    return (operation & USES_SOURCE ? shifted : UINT16_MAX) &
           (operation & USES_HALFTONE ? word_at(blitter, 2 * (row & NIBBLE)) : UINT16_MAX);
}

static void follow_write(Blitter *blitter, Taint *taint, Access write) {
    const bool ends_row = blitter->word_in_row + 1 >= word_at(blitter, X_COUNT);
    const unsigned end = blitter->word_in_row == 0 ? 0 : ends_row ? 2 : 1;
    const uint16_t mask = word_at(blitter, END_MASKS + 2 * end);
    unsigned sources = blitter->read_count;
    sources -= sources && blitter->reads[sources - 1].address == write.address;
    for (unsigned i = 0; i < sources; i++) {
        shift_in(blitter, blitter->reads[i].value);
    }
    if (ends_row && !sources && blitter->registers[SKEW] & NO_FINAL_READ) {
        shift_in(blitter, 0);
    }
    const uint16_t source = source_word(blitter);
    const Access *read = sources ? &blitter->reads[sources - 1] : NULL;
    const bool is_copy = read && read->value == source && !(blitter->registers[SKEW] & NIBBLE);
    for (unsigned i = 0; i < 2 && write.address + i < taint->ram.size; i++) {
        const unsigned shift = 8 - 8 * i;
        const uint32_t address = write.address + i;
        const uint8_t byte = (uint8_t)(source >> shift);
        const Tag from = is_copy ? taint_load(taint, read->address + i, byte) : tag_plain(byte);
        const Tag old = taint_load(taint, address, taint->ram.bytes[address]);
        taint_store(
            taint, address, (uint8_t)(write.value >> shift),
            tag_combine(blitter->registers[LOGIC] & NIBBLE, from, old, (uint8_t)(mask >> shift)));
    }
    blitter->read_count = 0;
    blitter->word_in_row = ends_row ? 0 : blitter->word_in_row + 1;
    if (ends_row) {
        blitter->halftone_row += (int16_t)word_at(blitter, DESTINATION_Y_STEP) < 0 ? NIBBLE : 1;
    }
}

void blitter_access(Blitter *blitter, Taint *taint, Access access) {
    if (access.is_write) {
        follow_write(blitter, taint, access);
    } else if (blitter->read_count < G_N_ELEMENTS(blitter->reads)) {
        blitter->reads[blitter->read_count++] = access;
    }
}
