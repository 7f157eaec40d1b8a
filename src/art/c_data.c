/* Defines what runtime/common/art_data.h declares. */
#include "art/bank.h"
#include "art/c_text.h"

enum { BYTES_PER_LINE = 16 };

static void add_bytes(GString *text, const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(text, "%s0x%02x,", i % BYTES_PER_LINE ? " " : "\n    ", bytes[i]);
    }
}

static void add_item(GString *text, const Pool *pool, guint index) {
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(pool->items->pdata[index], &size);
    add_bytes(text, bytes, size);
}

static void add_looks(GString *text, const ArtBank *bank) {
    static const char *const names[FLIP_STATES] = {"loom_art_unflipped", "flipped_x", "flipped_y",
                                                   "flipped_xy"};
    for (guint i = 0; i < bank->looks.items->len; i++) {
        g_string_append_printf(text, "static const uint8_t look%u[] = {", i);
        add_item(text, &bank->looks, i);
        g_string_append(text, "\n};\n");
    }
    for (unsigned flips = 0; flips < FLIP_STATES; flips++) {
        if (flips & ~bank->flips) {
            continue;
        }
        g_string_append_printf(text, "%sconst uint8_t *const %s[] = {", flips ? "static " : "",
                               names[flips]);
        for (guint i = 0; i < bank->shapes->len; i++) {
            g_string_append_printf(text, "\n    look%u,", bank_shape(bank, i)->looks[flips]);
        }
        g_string_append(text, "\n};\n");
    }
    g_string_append(text, "const uint8_t *const *const loom_art_looks[] = {");
    for (unsigned flips = 0; flips < FLIP_STATES; flips++) {
        g_string_append_printf(text, "%s%s", flips ? ", " : "", names[flips & bank->flips]);
    }
    g_string_append_printf(text, "};\nconst uint8_t loom_art_last_shape = %u;\n\n",
                           bank->shapes->len - 1);
}

/* Ends it with a spare element, since C has no empty arrays. */
static void add_table(GString *text, const char *name, const GByteArray *bytes) {
    g_string_append_printf(text, "const uint8_t loom_art_%s[] = {", name);
    add_bytes(text, bytes->data, bytes->len);
    g_string_append(text, " 0\n};\n");
}

static void add_animations(GString *text, const ArtBank *bank) {
    static const char *const fields[sizeof(Step)] = {"step_shape", "step_next", "step_at_60",
                                                     "step_at_50"};
    for (size_t field = 0; field < sizeof(Step); field++) {
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        for (guint i = 0; i < bank->steps->len; i++) {
            g_byte_array_append(bytes, (uint8_t *)&g_array_index(bank->steps, Step, i) + field, 1);
        }
        add_table(text, fields[field], bytes);
    }
    g_string_append_printf(text, "const uint8_t loom_art_step_count = %u;\n\n", bank->steps->len);
}

static void add_colors(GString *text, const ArtBank *bank) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    for (guint i = 0; i < bank->colors->len; i++) {
        const Swatch *each = swatch_at(bank->colors, i);
        const uint8_t rgb[] = {(uint8_t)(each->rgb >> 16), (uint8_t)(each->rgb >> 8),
                               (uint8_t)each->rgb};
        const bool fixed = bank->machine->color_count;
        g_byte_array_append(bytes, fixed ? &each->number : rgb, fixed ? 1 : sizeof rgb);
    }
    add_table(text, "colors", bytes);
    g_string_append_printf(text, "const uint8_t loom_art_color_count = %u;\n\n", bank->colors->len);
}

char *bank_c_data(const ArtBank *bank) {
    GString *text = c_text_begin(bank->machine);
    unsigned sprites = 0;
    for (guint i = 0; i < bank->shapes->len; i++) {
        sprites = MAX(sprites, bank_shape(bank, i)->sprites);
    }
    const unsigned tiles = bank->tiles.items->len;
    g_string_append_printf(text,
                           "#if SPRITES_MAX < %u\n"
                           "#error \"an object takes %u sprites: build with -D SPRITES_MAX=%u or "
                           "more, or cut the sheet with --size\"\n#endif\n",
                           sprites, sprites, sprites);
    if (bank->machine->usual_shapes) {
        g_string_append_printf(text,
                               "#if SPRITES_SHAPES <= %u\n"
                               "#error \"this art needs -D SPRITES_SHAPES=%u, for the library "
                               "too\"\n#endif\n",
                               tiles, tiles + 1);
    }
    g_string_append_c(text, '\n');
    add_looks(text, bank);
    add_animations(text, bank);
    add_colors(text, bank);
    g_string_append_printf(text,
                           "const uint8_t loom_art_has_followers = %d;\n"
                           "const uint8_t loom_art_tile_count = %u;\n\n"
                           "#define ART_TILES %u\n#define ART_STYLES 0x%02x\n"
                           "#include <art_store.h>\n\n"
                           "const uint8_t loom_art_tiles[%uU + ART_ROOM] = {",
                           sprites > 1, tiles, tiles, bank->styles,
                           tiles * bank->machine->tile_bytes);
    for (guint i = 0; i < tiles; i++) {
        add_item(text, &bank->tiles, i);
    }
    return g_string_free(g_string_append(text, "\n};\n"), false);
}
