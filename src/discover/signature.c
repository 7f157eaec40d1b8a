/* A signature is instructions that ran and never changed. Long operands are left out, since those
 * are what TOS changes as it loads a program somewhere else. */
#include "discover/survey_state.h"

enum { LEAST_PART = 6, PART_LIMIT = 24, ENOUGH = 48, LEAST = 16, RESET_VECTORS = 8 };

static void add_part(json_t *parts, uint32_t address, const uint8_t *bytes, uint32_t size) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t i = 0; i < size; i++) {
        g_string_append_printf(text, "%02x", bytes[i]);
    }
    json_array_append_new(parts, json_pack("{si ss}", "address", address, "bytes", text->str));
}

/* An opcode, or the only word between two. */
static bool is_steady(const Survey *survey, const Routine *routine, uint32_t offset) {
    const bool *starts = survey->is_instruction + (routine->entry + offset) / 2;
    return (starts[0] || (offset > 0 && starts[-1] && starts[1])) &&
           !routine->code_varies[offset] && !routine->code_varies[offset + 1];
}

static uint32_t add_code(const Survey *survey, const Routine *routine, json_t *parts,
                         uint32_t total) {
    for (uint32_t start = 0, size = 0; start < CODE_BYTES && total < ENOUGH;
         start += MAX(size, 2)) {
        size = 0;
        while (size < PART_LIMIT && start + size < CODE_BYTES - 2 &&
               is_steady(survey, routine, start + size)) {
            size += 2;
        }
        if (size >= LEAST_PART) {
            add_part(parts, routine->entry + start, routine->code + start, size);
            total += size;
        }
    }
    return total;
}

json_t *survey_signature(const Survey *survey, const GPtrArray *routines) {
    json_t *parts = json_array();
    uint32_t total = 0;
    for (guint i = 0; i < routines->len && total < LEAST; i++) {
        const Routine *routine = routines->pdata[i];
        if (routine->frames && routine->entry < survey->ram.size) {
            total = add_code(survey, routine, parts, total);
        }
    }
    /* Drawing that is all in ROM is known by the ROM's first bytes, which RAM mirrors. */
    if (!total) {
        add_part(parts, 0, survey->ram.bytes, RESET_VECTORS);
    }
    return parts;
}
