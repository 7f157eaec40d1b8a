#include "art/patch.h"

#include "art/stencil.h"

/* What a pixel costs, as a distance between colours, if it should not show or fails to. */
static const float STRAY_PIXEL = 0.2F, MISSING_PIXEL = 0.5F;
/* Losing all colours but one is worse than the distances say: it takes the shading with it. */
static const float FLATNESS = 4;

enum { BLOCK_LIMIT = 16 };

/* The stage pixels that make one of a mode's. */
typedef struct {
    unsigned count, at[BLOCK_LIMIT];
} Block;

static unsigned tile_size(const ArtMachine *machine) {
    return (unsigned)machine->tile_width * machine->tile_height;
}

static unsigned block_count(const ArtMachine *machine, const SpriteMode *mode) {
    return tile_size(machine) / mode->pixel_width / mode->pixel_height;
}

static Block block_of(const ArtMachine *machine, const SpriteMode *mode, unsigned number) {
    const unsigned columns = machine->tile_width / mode->pixel_width;
    const unsigned corner = number / columns * mode->pixel_height * machine->tile_width +
                            number % columns * mode->pixel_width;
    Block block = {.count = (unsigned)mode->pixel_width * mode->pixel_height};
    for (unsigned i = 0; i < block.count; i++) {
        block.at[i] = corner + i / mode->pixel_width * machine->tile_width + i % mode->pixel_width;
    }
    return block;
}

static float weight_in(const Patch *patch, const ColorMatch *pixel) {
    return swatch_at(patch->colors, swatches_nearest(patch->colors, &pixel->source))->weight;
}

/* The rarest colour wins, since that is where the eyes and the highlights are. */
static const ColorMatch *pick_color(const Patch *patch, const Block *block) {
    const ColorMatch *pick = NULL;
    for (unsigned i = 0; i < block->count; i++) {
        const ColorMatch *each = patch->source.pixels[block->at[i]];
        if (!pick || !each || each == pick) {
            pick = pick ? pick : each;
            continue;
        }
        const float lead = weight_in(patch, pick) - weight_in(patch, each);
        pick = lead > 0 || (lead == 0 && each->source.rgb > pick->source.rgb) ? each : pick;
    }
    return pick;
}

typedef struct {
    unsigned ink, rim, holes;
    const ColorMatch *color;
} Cover;

/* A patch that has one colour already needs no stencil. */
static Cover cover_of(const Patch *patch, const Block *block) {
    Cover cover = {0};
    for (unsigned i = 0; i < block->count; i++) {
        const ColorMatch *pixel = patch->source.pixels[block->at[i]];
        const uint8_t part =
            pixel && patch->colors->len == 1 ? STENCIL_INK : patch->source.stencil[block->at[i]];
        cover.holes += part == STENCIL_HOLE;
        cover.rim += part == STENCIL_RIM;
        if (pixel && (part == STENCIL_INK || part == STENCIL_RIM)) {
            cover.ink++;
            if (!cover.color || pixel->source.lightness > cover.color->source.lightness) {
                cover.color = pixel;
            }
        }
    }
    return cover;
}

/* A black rim must not make the whole sprite black. */
static const ColorMatch *visible(const Patch *patch, const ColorMatch *color) {
    for (unsigned at = 0; color->source.lightness < SWATCH_DARK && at < TILE_PIXEL_LIMIT; at++) {
        const ColorMatch *each = patch->source.pixels[at];
        color = each && each->source.lightness >= SWATCH_DARK ? each : color;
    }
    return color;
}

static void draw_draft(Patch *patch, const ArtMachine *machine, unsigned mode_number) {
    const SpriteMode *mode = &machine->modes[mode_number];
    Draft *draft = &patch->drafts[mode_number];
    /* Ink is judged against the fullest block, so that a thin shape does not vanish. */
    unsigned fullest = 0;
    for (unsigned n = 0; mode->bits == 1 && n < block_count(machine, mode); n++) {
        const Block block = block_of(machine, mode, n);
        const unsigned ink = cover_of(patch, &block).ink;
        fullest = MAX(fullest, ink);
    }
    for (unsigned n = 0; n < block_count(machine, mode); n++) {
        const Block block = block_of(machine, mode, n);
        const Cover cover = cover_of(patch, &block);
        const bool inked = 2 * cover.ink >= fullest &&
                           (cover.ink == fullest || cover.ink + cover.rim > cover.holes);
        const ColorMatch *pick = mode->bits > 1 ? pick_color(patch, &block) : NULL;
        pick = mode->bits == 1 && inked && cover.color ? visible(patch, cover.color) : pick;
        for (unsigned i = 0; i < block.count; i++) {
            draft->pixels[block.at[i]] = pick;
        }
    }
}

static void weigh_draft(const Patch *patch, Draft *draft, unsigned size, float weight) {
    draft->colors = swatches_new();
    for (unsigned at = 0; at < size; at++) {
        const ColorMatch *wanted = patch->source.pixels[at], *drawn = draft->pixels[at];
        if (drawn) {
            g_array_append_vals(draft->colors, &drawn->match, 1);
            swatch_at(draft->colors, draft->colors->len - 1)->weight = weight;
            draft->error +=
                weight * (wanted ? swatch_distance(&wanted->match, &drawn->match) : STRAY_PIXEL);
        } else if (wanted) {
            draft->error += weight * MISSING_PIXEL;
        }
    }
    swatches_merge(draft->colors);
}

Patch *patch_new(const PatchSource *source, const ArtMachine *machine) {
    Patch *patch = g_new0(Patch, 1);
    patch->source = *source;
    patch->colors = swatches_new();
    for (unsigned at = 0; at < tile_size(machine); at++) {
        if (source->pixels[at]) {
            g_array_append_vals(patch->colors, &source->pixels[at]->source, 1);
        }
    }
    swatches_merge(patch->colors);
    for (unsigned mode = 0; mode < MODE_LIMIT && machine->modes[mode].bits; mode++) {
        draw_draft(patch, machine, mode);
        weigh_draft(patch, &patch->drafts[mode], tile_size(machine),
                    machine->modes[mode].bits == 1 ? FLATNESS : 1);
    }
    return patch;
}

void patch_free(Patch *patch) {
    g_array_unref(patch->colors);
    g_clear_pointer(&patch->inks, g_array_unref);
    for (unsigned mode = 0; mode < MODE_LIMIT; mode++) {
        g_clear_pointer(&patch->drafts[mode].colors, g_array_unref);
    }
    g_free(patch);
}

static uint8_t value_for(const Swatches *inks, const ColorMatch *pixel) {
    const guint exact = swatches_nearest(inks, &pixel->match);
    const bool is_there = swatch_at(inks, exact)->rgb == pixel->match.rgb;
    return (uint8_t)(1 + (is_there ? exact : swatches_nearest(inks, &pixel->source)));
}

void patch_finish(Patch *patch, const ArtMachine *machine) {
    const Draft *draft = &patch->drafts[patch->mode];
    const SpriteMode *mode = &machine->modes[patch->mode];
    const bool coarse = mode->pixel_width * mode->pixel_height > 1;
    for (unsigned at = 0; at < tile_size(machine); at++) {
        const ColorMatch *wanted = patch->source.pixels[at], *drawn = draft->pixels[at];
        if (drawn) {
            patch->values[at] = value_for(patch->inks, drawn);
            const Rgb shown = swatch_at(patch->inks, patch->values[at] - 1U)->rgb;
            patch->losses |= shown == drawn->match.rgb ? 0U : LOST_COLORS;
        }
        patch->losses |= coarse && drawn != wanted ? LOST_DETAIL : 0U;
        patch->losses |= wanted && wanted->is_far ? LOST_LIKENESS : 0U;
    }
    patch->losses |= draft->colors->len < patch->colors->len ? LOST_COLORS : 0U;
}
