/* Writes findings as a profile. */
#include "discover/wording.h"

static const char *text_in(const json_t *object, const char *name) {
    return json_string_value(member_of(object, name));
}

static void append_signature(GString *lua, const json_t *parts) {
    g_string_append(lua, "  -- Code that did the drawing. Hooks fire only while memory holds it.\n"
                         "  signature = {\n");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const json_t *part = json_array_get(parts, i);
        g_string_append_printf(lua, "    { address = 0x%x, bytes = \"", number_in(part, "address"));
        for (const char *digits = text_in(part, "bytes"); *digits; digits += 2) {
            g_string_append_printf(lua, "\\x%.2s", digits);
        }
        g_string_append(lua, "\" },\n");
    }
    g_string_append(lua, "  },\n");
}

static void append_trace(GString *lua, const json_t *findings) {
    g_string_append(lua, "  trace = {\n");
    if (!member_of(findings, "missed_frames")) {
        g_string_append(lua,
                        "    rest = true, -- also captures routines that have no hook below\n");
    }
    const json_t *backdrops = member_of(findings, "backdrops");
    for (size_t i = 0; i < json_array_size(backdrops); i++) {
        const json_t *each = json_array_get(backdrops, i);
        g_string_append(
            lua, i ? "" : "    backdrops = { -- pictures of which a moving part is copied\n");
        g_string_append_printf(
            lua,
            "      { address = 0x%x, width = %u, height = %u, planes = %u, row_stride = %u, "
            "column_stride = %u },\n",
            number_in(each, "address"), number_in(each, "width"), number_in(each, "height"),
            number_in(each, "planes"), number_in(each, "row_stride"),
            number_in(each, "column_stride"));
    }
    g_string_append(lua, json_array_size(backdrops) ? "    },\n  },\n" : "  },\n");
}

static void append_format(GString *lua, const json_t *format) {
    g_string_append_printf(
        lua, "          format = { planes = %u, interleave = \"%s\", mask = \"%s\"",
        number_in(format, "planes"), text_in(format, "interleave"), text_in(format, "mask"));
    g_string_append(lua, number_in(format, "mask_set_draws") ? ", mask_set_draws = true" : "");
    g_string_append(lua, number_in(format, "mask_copies") > 1 ? ", mask_copies = 2" : "");
    if (number_in(format, "header")) {
        g_string_append_printf(lua, ", header = %u", number_in(format, "header"));
    }
    g_string_append(lua, " },\n");
}

static void append_decoder(GString *lua, const char *fields, const json_t *sprite) {
    static const char *const formulas[] = {"width", "height", "x", "y"};
    const json_t *format = member_of(sprite, "format");
    g_string_append_printf(lua,
                           "      local source = %s\n"
                           "      if ram.contains(source, %u) then\n"
                           "        draw.traced {\n"
                           "          %s,\n"
                           "          address = source,\n",
                           text_in(sprite, "source"), number_in(format, "header") + 2, fields);
    append_format(lua, format);
    for (size_t i = 0; i < G_N_ELEMENTS(formulas); i++) {
        if (text_in(sprite, formulas[i])) {
            g_string_append_printf(lua, "          %s = %s,\n", formulas[i],
                                   text_in(sprite, formulas[i]));
        }
    }
    g_string_append(lua,
                    number_in(sprite, "masks_color_0") ? "          blend = \"masked\",\n" : "");
    g_string_append(lua, "        }\n      end\n");
}

static void append_hook(GString *lua, const json_t *routine) {
    const unsigned entry = number_in(routine, "entry");
    g_autoptr(GString) fields = g_string_new(NULL);
    g_string_printf(fields, "name = \"%x\"", entry);
    g_string_append(fields, number_in(routine, "joins") ? ", join = true" : "");
    if (!g_str_equal(text_in(routine, "split"), "none")) {
        g_string_append_printf(fields, ", split = \"%s\"", text_in(routine, "split"));
    }
    describe_routine(lua, routine, "    -- ");
    if (number_in(routine, "main_loop")) {
        g_string_append_printf(
            lua, "    -- It is at 0x%x, and has no entry to hook: `rest` captures it.\n", entry);
        return;
    }
    g_string_append_printf(lua, "    [0x%x] = function()\n", entry);
    if (member_of(routine, "sprite")) {
        append_decoder(lua, fields->str, member_of(routine, "sprite"));
    } else {
        g_string_append_printf(lua, "      draw.traced { %s }\n", fields->str);
    }
    g_string_append(lua, "    end,\n");
}

char *findings_profile(const json_t *findings, const char *program, bool relocatable) {
    /* Its escapes are C's, which differ from Lua's only for bytes that this replaces. */
    g_autofree char *plain = g_str_to_ascii(program, "C");
    for (char *letter = plain; *letter; letter++) {
        *letter = g_ascii_isprint(*letter) ? *letter : '?';
    }
    g_autofree char *name = g_strescape(plain, NULL);
    GString *lua = g_string_new(NULL);
    g_string_append_printf(lua, "-- Drafted by `spriteloom discover` from %u frames of %s.\n",
                           number_in(findings, "frames"), name);
    g_string_append(
        lua, member_of(findings, "missed_frames")
                 ? "-- It has only what another profile missed: copy `trace` and the hooks there.\n"
                 : "-- It works as it is. The names are yours to change.\n");
    describe_screens(lua, findings, "-- ");
    g_string_append_printf(lua, "\nreturn {\n  name = \"%s\",\n", name);
    const json_t *signature = member_of(findings, "signature");
    append_signature(lua, signature);
    if (relocatable && number_in(json_array_get(signature, 0), "address")) {
        g_string_append(lua, "  relocatable = true, -- if TOS loads it elsewhere, addresses move "
                             "with the signature\n");
    }
    append_trace(lua, findings);
    g_string_append(lua, "  hooks = {");
    const json_t *routines = member_of(findings, "routines");
    for (size_t i = 0; i < json_array_size(routines); i++) {
        if (!member_of(json_array_get(routines, i), "part_of")) {
            append_hook(g_string_append_c(lua, '\n'), json_array_get(routines, i));
        }
    }
    g_string_append(lua, "  },\n}\n");
    return g_string_free(lua, false);
}
