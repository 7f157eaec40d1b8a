#include "art/bank.h"
#include "base/error.h"

enum { COLORS_NAMED = 16 };

static void name_colors(GString *text, const Swatches *colors) {
    for (guint i = 0; i < MIN(colors->len, COLORS_NAMED); i++) {
        g_string_append_printf(text, "%s#%06x", i ? " " : "", swatch_at(colors, i)->rgb);
    }
    g_string_append(text, colors->len > COLORS_NAMED ? " ..." : "");
}

static const char *plural(unsigned count) {
    return count == 1 ? "" : "s";
}

static const char *cause_of(const Patch *patch, const ArtMachine *machine) {
    if (patch->colors->len > art_machine_colors(machine)) {
        return "";
    }
    if (patch->losses & LOST_DETAIL) {
        return " and pixels that are too fine";
    }
    return patch->losses & LOST_COLORS ? ", too alike or too unlike those of other frames"
                                       : ", not all like one of the machine's";
}

static bool refuse(const Shape *shape, unsigned number, const ArtMachine *machine, GError **error) {
    const Patch *patch = shape->patches[number];
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s: frame %u", shape->sheet->path, shape->number);
    if (*shape->frame->name) {
        g_string_append_printf(text, " (%s)", shape->frame->name);
    }
    if (shape->columns * shape->rows > 1) {
        g_string_append_printf(text, ", in its sprite at %u,%u,",
                               number % shape->columns * machine->tile_width,
                               number / shape->columns * machine->tile_height);
    }
    g_string_append_printf(text, " has %u colour%s (", patch->colors->len,
                           plural(patch->colors->len));
    name_colors(text, patch->colors);
    return error_set(error, "%s)%s; sprites on %s have %s. Change it, or leave out --strict.",
                     text->str, cause_of(patch, machine), machine->title, machine->capability);
}

typedef struct {
    unsigned frames, losses;
    Swatches *before, *after;
    const SpriteMode *coarsest;
    bool has_clear;
} Tally;

static void tally_shape(Tally *tally, const Shape *shape, const ArtMachine *machine) {
    unsigned losses = 0;
    for (unsigned i = 0; i < shape->columns * shape->rows; i++) {
        const Patch *patch = shape->patches[i];
        losses |= patch->losses;
        tally->coarsest =
            patch->losses & LOST_DETAIL ? &machine->modes[patch->mode] : tally->coarsest;
        g_array_append_vals(tally->before, patch->colors->data, patch->colors->len);
        bool used[UINT8_MAX + 1] = {true};
        for (unsigned at = 0; at < TILE_PIXEL_LIMIT; at++) {
            if (!used[patch->values[at]]) {
                used[patch->values[at]] = true;
                g_array_append_vals(tally->after, swatch_at(patch->inks, patch->values[at] - 1U),
                                    1);
            }
        }
    }
    const ColorPicture *picture = &shape->frame->picture;
    for (size_t at = 0; at < (size_t)picture->width * picture->height; at++) {
        tally->has_clear |= !picture->pixels[at].alpha;
    }
    tally->frames += losses != 0;
    tally->losses |= losses;
}

static void describe(const ArtBank *bank, const Sheet *sheet, const Reporter *reporter) {
    g_autoptr(Swatches) before = swatches_new(), after = swatches_new();
    Tally tally = {.before = before, .after = after};
    const unsigned frames = sheet->artwork->frames->len;
    for (unsigned i = 0; i < frames; i++) {
        tally_shape(&tally, bank_shape(bank, sheet->first_shape + i), bank->machine);
    }
    swatches_merge(before);
    swatches_merge(after);
    g_autoptr(GString) text = g_string_new(NULL);
    if (tally.losses & LOST_COLORS && after->len < before->len) {
        g_string_append_printf(text, ", %u colours became %u", before->len, after->len);
    } else if (tally.losses & (LOST_COLORS | LOST_LIKENESS)) {
        g_string_append(text, ", some colours were replaced");
    }
    if (tally.coarsest) {
        g_string_append_printf(text, ", pixels became %ux%u", tally.coarsest->pixel_width,
                               tally.coarsest->pixel_height);
    }
    if (tally.frames) {
        g_string_append_printf(text, " (%u of %u frame%s)", tally.frames, frames, plural(frames));
    }
    if (sheet->artwork->softened_pixels) {
        g_string_append_printf(text, ", %u half-transparent pixel%s became solid or clear",
                               sheet->artwork->softened_pixels,
                               plural(sheet->artwork->softened_pixels));
    }
    if (text->len) {
        report_notice(reporter, "%s: reduced for %s:%s.%s", sheet->path, bank->machine->title,
                      text->str + 1,
                      tally.has_clear ? "" : " Nothing is transparent; see --key corner.");
    }
}

static bool check_exact(const ArtBank *bank, GError **error) {
    for (guint i = 0; i < bank->shapes->len; i++) {
        const Shape *shape = bank_shape(bank, i);
        for (unsigned j = 0; j < shape->columns * shape->rows; j++) {
            if (shape->patches[j]->losses) {
                return refuse(shape, j, bank->machine, error);
            }
        }
    }
    for (guint i = 0; i < bank->sheets->len; i++) {
        const Sheet *sheet = bank->sheets->pdata[i];
        if (sheet->artwork->softened_pixels) {
            return error_set(error,
                             "%s: has %u half-transparent pixel%s, and sprites have none. Change "
                             "it, or leave out --strict.",
                             sheet->path, sheet->artwork->softened_pixels,
                             plural(sheet->artwork->softened_pixels));
        }
    }
    return true;
}

bool bank_review_losses(const ArtBank *bank, bool strict, const Reporter *reporter,
                        GError **error) {
    if (strict) {
        return check_exact(bank, error);
    }
    for (guint i = 0; i < bank->sheets->len; i++) {
        describe(bank, bank->sheets->pdata[i], reporter);
    }
    return true;
}
