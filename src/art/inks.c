#include "art/inks.h"

#include "art/palettes.h"

enum { SHARED_COLORS = 2, CANDIDATES = 16, COLORS_WEIGHED = 8 };

/* A patch keeps the colour of the one before unless that is this much worse, so that an object is
 * not a patchwork and its animation does not flicker. */
static const float LOYALTY = 1.3F;

typedef struct {
    unsigned mode;
    Swatch own;
    float error;
} Choice;

/* `shared` is NULL for a mode of one colour. */
static float error_with(const Draft *draft, const Swatch *own, const Swatch *shared) {
    float error = draft->error;
    for (guint i = 0; i < draft->colors->len; i++) {
        const Swatch *each = swatch_at(draft->colors, i);
        float distance = swatch_distance(each, own);
        for (unsigned j = 0; shared && j < SHARED_COLORS; j++) {
            distance = fminf(distance, swatch_distance(each, &shared[j]));
        }
        error += each->weight * distance;
    }
    return error;
}

static const Swatch *shared_in(const ArtMachine *machine, unsigned mode, const Swatch *shared) {
    return machine->modes[mode].bits > 1 ? shared : NULL;
}

static Choice best_choice(const Patch *patch, const ArtMachine *machine, const Swatch *shared) {
    Choice best = {.own = swatch_of(machine->color_count ? machine->renditions[0][0] : 0),
                   .error = patch->colors->len ? INFINITY : 0};
    for (unsigned mode = 0; mode < MODE_LIMIT && machine->modes[mode].bits; mode++) {
        const Draft *draft = &patch->drafts[mode];
        for (guint i = 0; i < draft->colors->len; i++) {
            const Swatch *own = swatch_at(draft->colors, i);
            const float error = error_with(draft, own, shared_in(machine, mode, shared));
            best = error < best.error ? (Choice){mode, *own, error} : best;
        }
    }
    return best;
}

static int by_weight(const void *first, const void *second) {
    const float lead = ((const Swatch *)second)->weight - ((const Swatch *)first)->weight;
    return (lead > 0) - (lead < 0);
}

/* Those that stand best for all pixels, and those that most patches have. */
static Swatches *candidates_to_share(GPtrArray *patches) {
    g_autoptr(Swatches) pixels = swatches_new(), appearances = swatches_new();
    for (guint i = 0; i < patches->len; i++) {
        const Swatches *colors = ((Patch *)patches->pdata[i])->drafts[1].colors;
        g_array_append_vals(pixels, colors->data, colors->len);
        for (guint j = 0; colors->len > 1 && j < colors->len; j++) {
            g_array_append_vals(appearances, swatch_at(colors, j), 1);
            swatch_at(appearances, appearances->len - 1)->weight = 1;
        }
    }
    swatches_merge(pixels);
    swatches_merge(appearances);
    g_array_sort(appearances, by_weight);
    Swatches *candidates = swatches_choose(pixels, CANDIDATES);
    g_array_append_vals(candidates, appearances->data, MIN(appearances->len, CANDIDATES));
    swatches_merge(candidates);
    return candidates;
}

static void choose_shared(GPtrArray *patches, const ArtMachine *machine, Swatch *shared) {
    g_autoptr(Swatches) candidates = candidates_to_share(patches);
    float least = INFINITY;
    for (guint first = 0; first < candidates->len; first++) {
        for (guint second = first; second < candidates->len; second++) {
            const Swatch pair[] = {*swatch_at(candidates, first), *swatch_at(candidates, second)};
            float error = 0;
            for (guint i = 0; i < patches->len && error < least; i++) {
                error += best_choice(patches->pdata[i], machine, pair).error;
            }
            if (error < least) {
                least = error;
                memcpy(shared, pair, sizeof pair);
            }
        }
    }
}

/* Bounds the search. No patch that the machine can show has so many. */
static void simplify_drafts(GPtrArray *patches) {
    for (guint i = 0; i < patches->len; i++) {
        Draft *drafts = ((Patch *)patches->pdata[i])->drafts;
        for (unsigned mode = 0; mode < MODE_LIMIT && drafts[mode].colors; mode++) {
            g_autoptr(Swatches) all = drafts[mode].colors;
            drafts[mode].colors = swatches_choose(all, COLORS_WEIGHED);
        }
    }
}

/* What sprites_set_color will be given, less the runtime's offset where colours are not fixed. */
static uint8_t number_of(const Swatch *own, const ArtMachine *machine, Swatches *loaded) {
    if (machine->color_count) {
        return own->number;
    }
    const guint nearest = swatches_nearest(loaded, own);
    if (swatch_at(loaded, nearest)->rgb == own->rgb || loaded->len == PALETTE_SIZE_LIMIT) {
        return (uint8_t)nearest;
    }
    g_array_append_vals(loaded, own, 1);
    return (uint8_t)(loaded->len - 1);
}

static Swatches *choose_own_colors(GPtrArray *patches, const ArtMachine *machine) {
    Swatches *loaded = swatches_new();
    Swatch shared[SHARED_COLORS] = {0};
    simplify_drafts(patches);
    if (machine->modes[1].bits) {
        choose_shared(patches, machine, shared);
        g_array_append_vals(loaded, shared, SHARED_COLORS);
    }
    Choice before = {0};
    for (guint i = 0; i < patches->len; i++) {
        Patch *patch = patches->pdata[i];
        Choice choice = best_choice(patch, machine, shared);
        const Draft *draft = &patch->drafts[choice.mode];
        const Swatch *in_use = shared_in(machine, choice.mode, shared);
        if (i && choice.error > draft->error &&
            error_with(draft, &before.own, in_use) - draft->error <
                LOYALTY * (choice.error - draft->error)) {
            choice.own = before.own;
        }
        before = patch->colors->len ? choice : before;
        patch->mode = choice.mode;
        patch->color = number_of(&choice.own, machine, loaded);
        const Swatch own = machine->color_count ? choice.own : *swatch_at(loaded, patch->color);
        const Swatch inks[] = {shared[0], own, shared[1]}; /* in the VIC-II's order */
        patch->inks = g_array_append_vals(swatches_new(), in_use ? inks : &own, in_use ? 3 : 1);
    }
    return loaded;
}

Swatches *inks_choose(GPtrArray *patches, const ArtMachine *machine) {
    Swatches *loaded = (machine->palettes ? palettes_choose : choose_own_colors)(patches, machine);
    for (guint i = 0; i < patches->len; i++) {
        patch_finish(patches->pdata[i], machine);
    }
    return loaded;
}
