#include "discover/layout.h"

#include "discover/terms.h"
#include "picture/planar_format.h"
#include "picture/rect.h"

/* A stored sprite may have this many blank rows. */
enum { BLANK_ROWS = 8, SIDE_LIMIT = 320, LEAST_PIXELS = 12, PROBES = 2, SHAPE_LIMIT = 24 };

typedef struct {
    unsigned pointer;
    PlanarLayout layout;
    bool skips_color_0;
    Formula width, height;
    unsigned fits, exact; /* samples that it explains; and those of them that were not clipped */
} Guess;

typedef struct {
    const GPtrArray *samples;
    const Sample *probe;
    IndexedPicture decoded;
    unsigned shapes; /* that fitted the probe */
    Guess best;
} Search;

typedef enum { FIT_NONE, FIT_CLIPPED, FIT_EXACT } Fit;

void sample_free(void *pointer) {
    Sample *sample = pointer;
    indexed_picture_clear(&sample->drew.picture);
    for (unsigned i = 0; i < POINTER_COUNT; i++) {
        g_free((void *)sample->memory[i].bytes);
    }
    g_free(sample);
}

static Formula constant(int32_t value) {
    return (Formula){TERM_ZERO, TERM_ZERO, value, 1};
}

/* Sets `corner` to where the sprite's own top left corner was drawn. */
static Fit try_on(Search *search, const Guess *guess, const Sample *sample, Rect *corner) {
    const Ram memory = sample->memory[guess->pointer];
    PlanarLayout layout = guess->layout;
    layout.width = (uint32_t)formula_value(guess->width, sample, guess->pointer);
    layout.height = (uint32_t)formula_value(guess->height, sample, guess->pointer);
    const Sighting *drew = &sample->drew;
    if (!memory.bytes || layout.width > SIDE_LIMIT || layout.height > SIDE_LIMIT ||
        layout.width < drew->picture.width || layout.height < drew->picture.height) {
        return FIT_NONE;
    }
    const Rect kept =
        picture_decode_trimmed(&layout, guess->skips_color_0, memory, 0, &search->decoded);
    if (!picture_locate(&search->decoded, &drew->picture, drew->area, drew->area, corner)) {
        return FIT_NONE;
    }
    const Fit fit = rect_equal(*corner, drew->area) ? FIT_EXACT : FIT_CLIPPED;
    corner->x -= kept.x;
    corner->y -= kept.y;
    return fit;
}

static void score(Search *search, Guess guess) {
    const guint count = search->samples->len;
    const unsigned to_beat = search->best.fits + search->best.exact;
    for (guint i = 0; i < count; i++) {
        if (guess.fits + guess.exact + 2 * (count - i) <= to_beat || 4 * (i - guess.fits) > count) {
            return;
        }
        const Fit fit = try_on(search, &guess, search->samples->pdata[i], &(Rect){0});
        guess.fits += fit != FIT_NONE;
        guess.exact += fit == FIT_EXACT;
    }
    if (guess.fits + guess.exact > to_beat) {
        search->best = guess;
    }
}

/* The formulas that give the probe from `least` to `most`: headers first, arguments last. */
static GArray *formulas_for(const Search *search, const Guess *guess, int32_t least, int32_t most,
                            int32_t scale) {
    GArray *formulas = g_array_new(false, false, sizeof(Formula));
    for (unsigned term = 0; term < TERM_COUNT; term++) {
        for (int32_t value = most; term == TERM_ZERO && value >= least; value -= scale) {
            g_array_append_vals(formulas, (Formula[]){constant(value)}, 1);
        }
        for (int kind = 0; term != TERM_ZERO && kind < (scale > 1 ? 4 : 2); kind++) {
            const Formula formula = {term, TERM_ZERO, kind & 1, kind & 2 ? scale : 1};
            const int32_t value = formula_value(formula, search->probe, guess->pointer);
            if (term_exists(term, guess->layout.header) && value >= least && value <= most) {
                g_array_append_val(formulas, formula);
            }
        }
    }
    return formulas;
}

/* The guess fits the probe with sizes that are constants. Other calls may have other sizes. */
static void try_size_formulas(Search *search, Guess guess) {
    const int32_t width = guess.width.offset;
    const int32_t height = (int32_t)search->probe->drew.picture.height;
    g_autoptr(GArray) widths =
        formulas_for(search, &guess, width - CELL_PIXELS + 1, width, CELL_PIXELS);
    g_autoptr(GArray) heights = formulas_for(search, &guess, height, height + BLANK_ROWS, 1);
    for (guint i = 0; i < widths->len * heights->len; i++) {
        guess.width = g_array_index(widths, Formula, i / heights->len);
        guess.height = g_array_index(heights, Formula, i % heights->len);
        if (try_on(search, &guess, search->probe, &(Rect){0}) == FIT_EXACT) {
            score(search, guess);
        }
    }
}

static void try_sizes(Search *search, Guess guess) {
    const IndexedPicture *drew = &search->probe->drew.picture;
    const int32_t least = (int32_t)(drew->width + CELL_PIXELS - 1) / CELL_PIXELS * CELL_PIXELS;
    /* Only where whole planes follow one another does the height move anything. */
    const int32_t fewest_blank = guess.layout.interleave == INTERLEAVE_PLANE ? 0 : BLANK_ROWS;
    for (int32_t width = least; width <= least + CELL_PIXELS; width += CELL_PIXELS) {
        for (int32_t blank = fewest_blank; blank <= BLANK_ROWS && search->shapes < SHAPE_LIMIT;
             blank++) {
            guess.width = constant(width);
            guess.height = constant((int32_t)drew->height + blank);
            if (try_on(search, &guess, search->probe, &(Rect){0}) != FIT_NONE) {
                search->shapes++;
                try_size_formulas(search, guess);
                break;
            }
        }
    }
}

static void try_masks(Search *search, Guess guess) {
    const Sighting *drew = &search->probe->drew;
    guess.skips_color_0 = drew->pixels < drew->picture.width * drew->picture.height;
    try_sizes(search, guess);
    const bool has_gaps = guess.skips_color_0;
    guess.skips_color_0 = false;
    for (unsigned kind = 0; has_gaps && !drew->ors && kind < 6; kind++) {
        guess.layout.mask = kind / 2 == 1 ? MASK_LAST : MASK_FIRST;
        guess.layout.mask_copies = kind / 2 == 2 ? 2 : 1;
        guess.layout.mask_set_draws = kind & 1;
        try_sizes(search, guess);
    }
}

static void try_formats(Search *search, unsigned pointer) {
    static const Interleave interleaves[] = {INTERLEAVE_WORD, INTERLEAVE_ROW, INTERLEAVE_PLANE};
    const IndexedPicture *drew = &search->probe->drew.picture;
    unsigned colors = 1;
    for (size_t i = 0; i < (size_t)drew->width * drew->height; i++) {
        colors |= drew->pixels[i] == INDEX_TRANSPARENT ? 0 : drew->pixels[i];
    }
    for (uint32_t header = 0; header <= HEADER_LIMIT; header += 2) {
        for (uint32_t planes = CELL_PLANES; planes >= g_bit_storage(colors); planes--) {
            for (size_t i = 0; i < G_N_ELEMENTS(interleaves); i++) {
                const PlanarLayout layout = {
                    .planes = planes, .interleave = interleaves[i], .header = header};
                try_masks(search, (Guess){.pointer = pointer, .layout = layout});
            }
        }
    }
}

/* An argument, less perhaps a hotspot in the header, that is a fixed distance from the corner. */
static json_t *infer_coordinate(Search *search, bool is_x) {
    const Guess *guess = &search->best;
    const guint count = search->samples->len;
    g_autofree const Sample **samples = g_new(const Sample *, count);
    g_autofree int32_t *places = g_new(int32_t, count);
    guint exact = 0;
    guint moves = 0;
    for (guint i = 0; i < count; i++) {
        Rect corner;
        if (try_on(search, guess, search->samples->pdata[i], &corner) == FIT_EXACT) {
            samples[exact] = search->samples->pdata[i];
            places[exact] = is_x ? corner.x : corner.y;
            moves += places[exact++] != places[0];
        }
    }
    for (unsigned i = 0; moves > 1 && i < (TERM_ZERO + 1) * (TERM_COUNT - TERM_REGISTERS); i++) {
        const unsigned minus = (i / (TERM_COUNT - TERM_REGISTERS) + TERM_ZERO) % (TERM_ZERO + 1);
        Formula formula = {TERM_REGISTERS + i % (TERM_COUNT - TERM_REGISTERS), minus, 0, 1};
        formula.offset = places[0] - formula_value(formula, samples[0], guess->pointer);
        guint agree = 0;
        while (agree < exact &&
               formula_value(formula, samples[agree], guess->pointer) == places[agree]) {
            agree++;
        }
        if (agree == exact && term_exists(minus, guess->layout.header)) {
            return formula_text(formula);
        }
    }
    return NULL;
}

static json_t *describe(Search *search) {
    const Guess *guess = &search->best;
    const PlanarLayout *layout = &guess->layout;
    json_t *format =
        json_pack("{si ss ss sb si si}", "planes", layout->planes, "interleave",
                  planar_interleave_names[layout->interleave], "mask",
                  planar_mask_names[layout->mask], "mask_set_draws", layout->mask_set_draws,
                  "mask_copies", MAX(layout->mask_copies, 1), "header", layout->header);
    return json_pack("{so so so so? so? so sb si si}", "source", pointer_text(guess->pointer),
                     "width", formula_text(guess->width), "height", formula_text(guess->height),
                     "x", infer_coordinate(search, true), "y", infer_coordinate(search, false),
                     "format", format, "masks_color_0", guess->skips_color_0, "calls_checked",
                     search->samples->len, "calls_explained", guess->fits);
}

static int compare_by_pixels(const void *a, const void *b) {
    return (int)(*(Sample *const *)b)->drew.pixels - (int)(*(Sample *const *)a)->drew.pixels;
}

json_t *layout_infer(const GPtrArray *samples) {
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)samples, NULL, NULL);
    g_ptr_array_sort(sorted, compare_by_pixels);
    Search search = {.samples = samples};
    /* The largest drawing is the least likely to be clipped, and says most about the layout. */
    for (guint i = 0; i < MIN(PROBES, sorted->len) && !search.best.fits; i++) {
        search.probe = sorted->pdata[i * sorted->len / 3];
        for (unsigned n = 0; search.probe->drew.pixels >= LEAST_PIXELS && n < POINTER_COUNT; n++) {
            const unsigned pointer = POINTER_COUNT - 1 - n;
            search.shapes = 0;
            if (search.probe->memory[pointer].bytes && !search.probe->drew.is_fill) {
                try_formats(&search, pointer);
            }
        }
    }
    json_t *found = 4 * search.best.exact > samples->len ? describe(&search) : NULL;
    indexed_picture_clear(&search.decoded);
    return found;
}
