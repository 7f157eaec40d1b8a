#include "art/palettes.h"

enum { SEARCH_STEPS = 200000, REFINEMENTS = 3 };

typedef struct {
    const ArtMachine *machine;
    GPtrArray *sets;     /* of Swatches: each patch's colours, the largest set first */
    GPtrArray *palettes; /* of Swatches */
    unsigned steps_left;
} Search;

static int by_size(const void *first, const void *second) {
    return (int)(*(Swatches *const *)second)->len - (int)(*(Swatches *const *)first)->len;
}

static bool has_color(const Swatches *palette, Rgb rgb) {
    for (guint i = 0; i < palette->len; i++) {
        if (swatch_at(palette, i)->rgb == rgb) {
            return true;
        }
    }
    return false;
}

/* Adds what the palette lacks. Returns how many that is, even if it overflows. */
static guint add_colors(Swatches *palette, const Swatches *set) {
    const guint before = palette->len;
    for (guint i = 0; i < set->len; i++) {
        if (!has_color(palette, swatch_at(set, i)->rgb)) {
            g_array_append_vals(palette, swatch_at(set, i), 1);
        }
    }
    return palette->len - before;
}

static bool is_held(const Search *search, const Swatches *set) {
    for (guint i = 0; i < search->palettes->len; i++) {
        guint found = 0;
        while (found < set->len &&
               has_color(search->palettes->pdata[i], swatch_at(set, found)->rgb)) {
            found++;
        }
        if (found == set->len) {
            return true;
        }
    }
    return false;
}

/* Looks for palettes that hold every set from `next` on whole. Each level adds a colour, so it goes
 * no deeper than the palettes are large. */
static bool pack(Search *search, guint next) { /* NOLINT(misc-no-recursion) */
    while (next < search->sets->len && is_held(search, search->sets->pdata[next])) {
        next++;
    }
    if (next == search->sets->len) {
        return true;
    }
    for (guint i = 0; i < search->palettes->len && search->steps_left; i++) {
        search->steps_left--;
        Swatches *palette = search->palettes->pdata[i];
        const guint added = add_colors(palette, search->sets->pdata[next]);
        if (palette->len <= search->machine->palette_size && pack(search, next + 1)) {
            return true;
        }
        if (g_array_set_size(palette, palette->len - added)->len == 0) {
            break; /* the other empty ones would fare no better */
        }
    }
    return false;
}

static guint best_palette(const Search *search, const Swatches *set, float *least) {
    guint best = 0;
    *least = INFINITY;
    for (guint i = 0; i < search->palettes->len; i++) {
        const Swatches *palette = search->palettes->pdata[i];
        const float error = palette->len ? swatches_error(set, palette) : INFINITY;
        if (error < *least) {
            *least = error;
            best = i;
        }
    }
    return best;
}

static void fill_palette(Search *search, guint index, Swatches *wanted) {
    swatches_merge(wanted);
    g_array_unref(search->palettes->pdata[index]);
    search->palettes->pdata[index] = swatches_choose(wanted, search->machine->palette_size);
}

/* Fits each palette to the sets that prefer it. Returns the set that was worst served. */
static Swatches *refit(Search *search) {
    g_autoptr(GPtrArray) wishes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    while (wishes->len < search->palettes->len) {
        g_ptr_array_add(wishes, swatches_new());
    }
    Swatches *worst = search->sets->pdata[0];
    float most = 0;
    for (guint i = 0; i < search->sets->len; i++) {
        Swatches *set = search->sets->pdata[i];
        float error = 0;
        g_array_append_vals(wishes->pdata[best_palette(search, set, &error)], set->data, set->len);
        worst = error > most ? set : worst;
        most = fmaxf(most, error);
    }
    for (guint i = 0; i < wishes->len; i++) {
        fill_palette(search, i, wishes->pdata[i]);
    }
    return worst;
}

static void compromise(Search *search) {
    refit(search);
    for (guint i = 1; i < search->palettes->len; i++) {
        fill_palette(search, i, refit(search));
    }
    for (unsigned i = 0; search->palettes->len > 1 && i < REFINEMENTS; i++) {
        refit(search);
    }
}

Swatches *palettes_choose(GPtrArray *patches, const ArtMachine *machine) {
    g_autoptr(GPtrArray) sets = g_ptr_array_new();
    g_autoptr(GPtrArray) palettes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < patches->len; i++) {
        g_ptr_array_add(sets, ((Patch *)patches->pdata[i])->drafts[0].colors);
    }
    g_ptr_array_sort(sets, by_size);
    while (palettes->len < machine->palettes) {
        g_ptr_array_add(palettes, swatches_new());
    }
    Search search = {machine, sets, palettes, SEARCH_STEPS};
    if (!pack(&search, 0)) {
        compromise(&search);
    }
    for (guint i = 0; i < patches->len; i++) {
        Patch *patch = patches->pdata[i];
        float error = 0;
        patch->color = (uint8_t)best_palette(&search, patch->drafts[0].colors, &error);
        patch->inks = g_array_ref(palettes->pdata[patch->color]);
    }
    Swatches *loaded = swatches_new();
    for (guint i = 0; i < palettes->len; i++) {
        const Swatches *palette = palettes->pdata[i];
        while (palette->len && loaded->len < i * machine->palette_size) {
            g_array_append_vals(loaded, swatch_at(palette, 0), 1);
        }
        g_array_append_vals(loaded, palette->data, palette->len);
    }
    return loaded;
}
