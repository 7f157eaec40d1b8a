/* What the generated header and the generated data have in common. Neither holds any text of the
 * user's other than C names. */
#pragma once

#include "art/machine.h"

#define C_TEXT_MARK "/* Made by `spriteloom shapes`"

/* The mark, the library's header, and a check that the target is the right one. */
static inline GString *c_text_begin(const ArtMachine *machine) {
    g_autofree char *macro = g_ascii_strup(machine->name, -1);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    C_TEXT_MARK " for %s. Change the art, not this file. */\n"
                                "#include <spriteloom.h>\n\n"
                                "#ifndef SPRITELOOM_%s\n"
                                "#error \"this art was converted with --target %s\"\n"
                                "#endif\n\n",
                    machine->title, macro, machine->name);
    return text;
}
