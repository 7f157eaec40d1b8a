#include "discover/terms.h"

enum { RETURN_ADDRESS_BYTES = 4 };

uint32_t arguments_pointer(const Arguments *arguments, unsigned number) {
    if (number < TRACE_REGISTERS) {
        return arguments->registers[number] & BUS_MASK;
    }
    const uint16_t *words = arguments->stack + (number - TRACE_REGISTERS);
    return ((uint32_t)words[0] << 16 | words[1]) & BUS_MASK;
}

bool term_exists(unsigned term, uint32_t header) {
    return term < TERM_HEADER_BYTES ? 2 * term < header
                                    : term >= TERM_ZERO || term - TERM_HEADER_BYTES < header;
}

static int32_t term_value(unsigned term, const Sample *sample, unsigned pointer) {
    const Ram header = sample->memory[pointer];
    if (term < TERM_HEADER_BYTES) {
        return (int16_t)ram_word(header, 2 * term);
    }
    if (term < TERM_ZERO) {
        return ram_word(header, term - TERM_HEADER_BYTES) >> 8;
    }
    if (term >= TERM_STACK) {
        return (int16_t)sample->arguments.stack[term - TERM_STACK];
    }
    return term == TERM_ZERO ? 0 : (int16_t)sample->arguments.registers[term - TERM_REGISTERS];
}

int32_t formula_value(Formula formula, const Sample *sample, unsigned pointer) {
    return (term_value(formula.term, sample, pointer) - term_value(formula.minus, sample, pointer) +
            formula.offset) *
           formula.scale;
}

static void append_register(GString *text, unsigned number) {
    g_string_append_printf(text, "cpu.%c%u", number < 8 ? 'd' : 'a', number % 8);
}

static void append_read(GString *text, const char *type, const char *base, unsigned offset) {
    g_string_append_printf(text, offset ? "ram.%s(%s + %u)" : "ram.%s(%s)", type, base, offset);
}

static void append_term(GString *text, unsigned term) {
    if (term < TERM_HEADER_BYTES) {
        append_read(text, "s16", "source", 2 * term);
    } else if (term < TERM_ZERO) {
        append_read(text, "u8", "source", term - TERM_HEADER_BYTES);
    } else if (term < TERM_STACK) {
        append_register(text, term - TERM_REGISTERS);
        g_string_append_c(text, 'w');
    } else {
        append_read(text, "s16", "cpu.a7", RETURN_ADDRESS_BYTES + 2 * (term - TERM_STACK));
    }
}

json_t *formula_text(Formula formula) {
    if (formula.term == TERM_ZERO) {
        return json_sprintf("%d", formula.offset * formula.scale);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    append_term(text, formula.term);
    if (formula.minus != TERM_ZERO) {
        append_term(g_string_append(text, " - "), formula.minus);
    }
    if (formula.offset) {
        g_string_append_printf(text, " %c %d", formula.offset < 0 ? '-' : '+', ABS(formula.offset));
    }
    if (formula.scale == 1) {
        return json_string(text->str);
    }
    return json_sprintf(formula.offset ? "(%s) * %d" : "%s * %d", text->str, formula.scale);
}

json_t *pointer_text(unsigned pointer) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (pointer < TRACE_REGISTERS) {
        append_register(text, pointer);
    } else {
        append_read(text, "u32", "cpu.a7", RETURN_ADDRESS_BYTES + 2 * (pointer - TRACE_REGISTERS));
    }
    return json_string(text->str);
}
