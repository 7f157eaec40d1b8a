#include "launch/prg.h"

#include "base/error.h"

enum { ADDRESS_SIZE = 2, LINE_TEXT_OFFSET = 6, MEMORY_SIZE = 0x10000, SYS_TOKEN = 0x9e };

/* The number that a line consisting of SYS and a plain number calls, or 0. */
static uint16_t sys_address(const char *line) {
    line += strspn(line, " :");
    if ((uint8_t)*line != SYS_TOKEN) {
        return 0;
    }
    char *rest = NULL;
    const guint64 address = g_ascii_strtoull(line + 1 + strspn(line + 1, " ("), &rest, 10);
    rest += strspn(rest, " )");
    const bool is_expression = (uint8_t)*rest > SYS_TOKEN; /* as the operators' tokens are */
    return address < MEMORY_SIZE && !is_expression ? (uint16_t)address : 0;
}

bool prg_inspect(const char *name, GBytes *file, uint16_t basic_start, Prg *prg, GError **error) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (size <= ADDRESS_SIZE) {
        return error_set(error, "%s: is too short to be a program.", name);
    }
    const uint16_t load = (uint16_t)(bytes[0] | bytes[1] << 8);
    if (load + size - ADDRESS_SIZE > MEMORY_SIZE) {
        return error_set(error, "%s: loads at $%04X and runs %zu bytes past the end of memory.",
                         name, load, load + size - ADDRESS_SIZE - MEMORY_SIZE);
    }
    *prg = (Prg){.kind = PRG_MACHINE_CODE, .load = load, .entry = load};
    if (load == basic_start && size > LINE_TEXT_OFFSET) {
        g_autofree char *line =
            g_strndup((const char *)bytes + LINE_TEXT_OFFSET, size - LINE_TEXT_OFFSET);
        prg->entry = sys_address(line);
        prg->kind = prg->entry ? PRG_SYS_LINE : PRG_BASIC;
        prg->first_link = (uint16_t)(strlen(line) + 1 + LINE_TEXT_OFFSET - ADDRESS_SIZE + load);
    }
    return true;
}
