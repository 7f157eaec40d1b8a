#include "hatari/debugger_answers.h"

#include <glib.h>

#define STOP_LABEL "\nCPU=$"

bool answer_number(const char *text, const char *label, unsigned base, uint32_t *number) {
    const char *found = strstr(text, label);
    if (!found) {
        return false;
    }
    const char *digits = found + strlen(label);
    digits += strspn(digits, " :");
    char *end = NULL;
    *number = (uint32_t)g_ascii_strtoull(digits, &end, base);
    return end != digits;
}

bool answer_place(const char *text, Stop *stop) {
    const char *line = g_strrstr(text, STOP_LABEL);
    return line && answer_number(line, STOP_LABEL, 16, &stop->pc) &&
           answer_number(line, "VBL=", 10, &stop->vertical_blanks) &&
           answer_number(line, "FrameCycles=", 10, &stop->frame_cycles) &&
           answer_number(line, "HBL=", 10, &stop->line);
}

bool answer_registers(const char *text, Stop *stop) {
    for (unsigned i = 0; i < REGISTER_COUNT; i++) {
        const char label[] = {i < REGISTER_A0 ? 'D' : 'A', (char)('0' + i % 8), ' ', '\0'};
        text = strstr(text, label);
        if (!text || !answer_number(text, label, 16, &stop->registers[i])) {
            return false;
        }
        text += strnlen(text, strlen("D0 00000000"));
    }
    return true;
}
