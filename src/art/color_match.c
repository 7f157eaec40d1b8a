#include "art/color_match.h"

/* Renditions of one chip's colour differ widely, so only another colour altogether is far. */
static const float FAR = 0.33F;
/* A colour gives up this much nearness in order to stay apart from another. */
static const float WORTH_KEEPING_APART = 0.06F;
static const float SAME_RENDITION = 0.05F; /* as a mean */
/* Where each hue comes in one shade, the right hue is what matters. */
static const float SHADE_AMONG_FEW = 0.3F;
enum { FEW_COLORS = 32, FEW_SHADES = 16 };

struct ColorMatches {
    GArray *all;         /* of ColorMatch */
    GHashTable *indices; /* into that, by Rgb */
};

static ColorMatch *match_at(const ColorMatches *matches, guint index) {
    return &g_array_index(matches->all, ColorMatch, index);
}

static void gather(ColorMatches *matches, const ColorPicture *picture) {
    for (size_t i = 0; i < (size_t)picture->width * picture->height; i++) {
        const Rgb rgb = rgb_of(picture->pixels[i]);
        if (picture->pixels[i].alpha &&
            !g_hash_table_contains(matches->indices, GUINT_TO_POINTER(rgb))) {
            g_hash_table_insert(matches->indices, GUINT_TO_POINTER(rgb),
                                GUINT_TO_POINTER(matches->all->len));
            g_array_append_vals(matches->all, &(ColorMatch){.source = swatch_of(rgb)}, 1);
        }
    }
}

static Rgb round_channels(Rgb rgb, unsigned bits) {
    const unsigned top = (1U << bits) - 1;
    Rgb rounded = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        rounded |= ((rgb >> shift & 0xff) * top + 127) / 255 * 255 / top << shift;
    }
    return rounded;
}

static Swatches *rendition_of(const ArtMachine *machine, const Rgb *colors) {
    Swatches *swatches = swatches_new();
    for (unsigned i = 0; i < machine->color_count; i++) {
        if (colors[i] != RGB_NONE) {
            Swatch swatch = swatch_of(colors[i]);
            swatch.number = (uint8_t)(i * machine->color_step);
            g_array_append_val(swatches, swatch);
        }
    }
    return swatches;
}

/* The rendition in which the art was drawn or, if it was in none, the one that will show it. */
static Swatches *likeliest_rendition(const ColorMatches *matches, const ArtMachine *machine) {
    g_autoptr(Swatches) used = swatches_new();
    for (guint i = 0; i < matches->all->len; i++) {
        g_array_append_val(used, match_at(matches, i)->source);
    }
    Swatches *best = rendition_of(machine, machine->renditions[0]);
    for (unsigned i = 1; i < RENDITION_LIMIT && machine->renditions[i]; i++) {
        g_autoptr(Swatches) other = rendition_of(machine, machine->renditions[i]);
        const float error = swatches_error(used, other);
        if (error < SAME_RENDITION * (float)used->len && error < swatches_error(used, best)) {
            g_array_unref(best);
            best = g_steal_pointer(&other);
        }
    }
    return best;
}

static float cost_of(const Swatch *source, const Swatch *candidate, float shade_weight) {
    const bool vanishes = candidate->lightness < SWATCH_DARK / 2 && source->lightness > SWATCH_DARK;
    Swatch shaded = *candidate;
    shaded.lightness =
        source->lightness + shade_weight * (candidate->lightness - source->lightness);
    return swatch_distance(source, &shaded) + (vanishes ? 1.0F : 0.0F);
}

/* Colours choose in order of how well they match, so that an exact one is never displaced. */
static int by_nearness(const void *first, const void *second, void *rendition) {
    const Swatch *one = &(*(ColorMatch *const *)first)->source;
    const Swatch *other = &(*(ColorMatch *const *)second)->source;
    const float difference =
        swatch_distance(one, swatch_at(rendition, swatches_nearest(rendition, one))) -
        swatch_distance(other, swatch_at(rendition, swatches_nearest(rendition, other)));
    return (difference > 0) - (difference < 0);
}

static void match_fixed_colors(ColorMatches *matches, const ArtMachine *machine) {
    g_autoptr(Swatches) rendition = likeliest_rendition(matches, machine);
    g_autoptr(Swatches) shown = rendition_of(machine, machine->renditions[0]);
    g_autofree float *surcharges = g_new0(float, rendition->len);
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint i = 0; i < matches->all->len; i++) {
        g_ptr_array_add(order, match_at(matches, i));
    }
    const float shade_weight = rendition->len < FEW_SHADES ? SHADE_AMONG_FEW : 1;
    const bool keep_apart = order->len <= FEW_COLORS && art_machine_colors(machine) > 1;
    if (keep_apart) {
        g_ptr_array_sort_with_data(order, by_nearness, rendition);
    }
    for (guint i = 0; i < order->len; i++) {
        ColorMatch *each = order->pdata[i];
        guint best = 0;
        float least = INFINITY;
        for (guint j = 0; j < rendition->len; j++) {
            const float cost =
                cost_of(&each->source, swatch_at(rendition, j), shade_weight) + surcharges[j];
            if (cost < least) {
                least = cost;
                best = j;
            }
        }
        surcharges[best] = keep_apart ? WORTH_KEEPING_APART : 0;
        each->match = *swatch_at(shown, best);
        each->is_far =
            rendition->len > 1 && swatch_distance(&each->source, swatch_at(rendition, best)) > FAR;
    }
}

ColorMatches *color_matches_new(const Artwork *artwork, const ArtMachine *machine) {
    ColorMatches *matches = g_new(ColorMatches, 1);
    *matches =
        (ColorMatches){g_array_new(false, false, sizeof(ColorMatch)), g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < artwork->frames->len; i++) {
        gather(matches, &g_array_index(artwork->frames, ArtFrame, i).picture);
    }
    if (machine->color_count) {
        match_fixed_colors(matches, machine);
        return matches;
    }
    for (guint i = 0; i < matches->all->len; i++) {
        ColorMatch *each = match_at(matches, i);
        const Rgb rounded = round_channels(each->source.rgb, machine->channel_bits);
        each->match = swatch_of(rounded & ~machine->missing_bits);
    }
    return matches;
}

void color_matches_free(ColorMatches *matches) {
    g_array_unref(matches->all);
    g_hash_table_unref(matches->indices);
    g_free(matches);
}

const ColorMatch *color_matches_find(const ColorMatches *matches, Color color) {
    const void *index = g_hash_table_lookup(matches->indices, GUINT_TO_POINTER(rgb_of(color)));
    return match_at(matches, GPOINTER_TO_UINT(index));
}
