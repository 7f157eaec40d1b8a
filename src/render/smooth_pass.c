#include "render/smooth_pass.h"

#include "picture/rect.h"
#include "render/span.h"

#include <math.h>

/* Under more palettes than this, a sprite is not coloured whole for each. */
enum { FEW_PALETTES = 4, BEHIND_GROUP_LIMIT = 64 };

/* The part of a piece that lies under one palette. */
typedef struct {
    const Piece *piece;
    Span across, down;
    Rect bounds;
    uint32_t palette;
    bool whole; /* no other palette has a part */
    Mix mix;    /* MIX_OVER leaves the choice open */
} Part;

static Rect to_target(const SmoothPass *pass, Rect area) {
    const Rect ideal = rect_scale(area, SUBPIXELS);
    return span_pixels(span_of(ideal.x, ideal.width, pass->scale_x, false, false),
                       span_of(ideal.y, ideal.height, pass->scale_y, false, false));
}

static Vector color_of(const SmoothPass *pass, uint32_t palette, int index) {
    const Color color = g_array_index(pass->palettes->palettes, Palette, palette).colors[index];
    const float unit = 1.0F / UINT8_MAX;
    return (Vector){{(float)color.red * unit, (float)color.green * unit, (float)color.blue * unit,
                     index ? 1.0F : 0.0F}};
}

static void flush(const SmoothPass *pass) {
    quads_draw(pass->quads, pass->target, sheet_surface(pass->sheet), NULL);
}

static void add_disc(const SmoothPass *pass, const Part *part) {
    const Quad quad = {
        part->bounds,
        {color_of(pass, part->palette, part->piece->ink.solid),
         {{(float)span_middle(part->across), (float)span_middle(part->down),
           (float)(span_length(part->across) / 2)}}},
    };
    quads_add(pass->quads, SHADER_DISC, part->mix == MIX_OVER ? MIX_COVER : part->mix, &quad);
}

/* The texels that a part's filter can reach. */
static Rect window_of(const Part *part, Rect texels) {
    const Rect bounds = part->bounds;
    const int32_t left = span_texel_at(part->across, texels.width, bounds.x);
    const int32_t top = span_texel_at(part->down, texels.height, bounds.y);
    const int32_t right = span_texel_at(part->across, texels.width, bounds.x + bounds.width);
    const int32_t bottom = span_texel_at(part->down, texels.height, bounds.y + bounds.height);
    return rect_intersect((Rect){left - 1, top - 1, right - left + 3, bottom - top + 3}, texels);
}

static Cell find_cell(const SmoothPass *pass, const Part *part, Rect texels) {
    const bool whole = part->whole || pass->palettes->palettes->len <= FEW_PALETTES;
    const Rect window = whole ? texels : window_of(part, texels);
    Cell cell;
    while (!sheet_find(pass->sheet, &part->piece->ink, window, part->palette, &cell)) {
        flush(pass);
        sheet_make_room(pass->sheet);
    }
    return cell;
}

static Shader shader_for(const Part *part, Sampling x, Sampling y) {
    const Ink *ink = &part->piece->ink;
    const Rect texels = ink_bounds(ink);
    if (x.boxes > 1 || y.boxes > 1) {
        return SHADER_SPRITE_GENERAL;
    }
    if (ink->soft) {
        return SHADER_SPRITE;
    }
    if (span_is_aligned(part->across, texels.width) && span_is_aligned(part->down, texels.height)) {
        return SHADER_COPY;
    }
    return ink->artwork && MIN(x.step, y.step) > 0.999F ? SHADER_COPY_FILTERED : SHADER_SPRITE;
}

static void add_sprite(const SmoothPass *pass, const Part *part) {
    const Ink *ink = &part->piece->ink;
    const Rect texels = ink_bounds(ink);
    const Cell cell = find_cell(pass, part, texels);
    /* Artwork is made a little finer than the output, and has no hard steps to keep even. */
    const double box_texels = ink->artwork ? 1.5 : 1;
    const Sampling x = span_sampling(part->across, cell.x, texels.width, box_texels);
    const Sampling y = span_sampling(part->down, cell.y, texels.height, box_texels);
    Quad quad = {part->bounds,
                 {{{x.origin, y.origin, x.step, y.step}},
                  {{x.low, y.low, x.high, y.high}},
                  {{x.boxes_per_texel, y.boxes_per_texel, (float)cell.cover_offset}}}};
    quad.arguments[2].integers[3] = x.boxes | y.boxes << 8;

    const Mix mix = part->mix != MIX_OVER      ? part->mix
                    : cell.fills && !ink->soft ? MIX_REPLACE
                    : cell.cover_offset        ? MIX_COVER
                                               : MIX_OVER;
    const Shader shader = shader_for(part, x, y);
    if (mix != MIX_COVER) {
        quads_add(pass->quads, shader, mix, &quad);
    } else if (shader == SHADER_COPY || shader == SHADER_COPY_FILTERED) {
        /* Two plain copies are quicker than one shader with two outputs. */
        Quad cover = quad;
        cover.arguments[0].reals[0] += (float)cell.cover_offset;
        quads_add(pass->quads, shader, MIX_HIDE, &cover);
        quads_add(pass->quads, shader, MIX_ADD, &quad);
    } else {
        quads_add(pass->quads, SHADER_SPRITE_GENERAL, mix, &quad);
    }
}

/* At a whole scale an unscaled piece goes to the nearest pixel of the output, which keeps it as
 * sharp in motion as at rest. */
static bool snaps(const Piece *piece, double scale) {
    return !piece->ink.soft && !piece->round && scale >= 2 && scale == floor(scale);
}

static void add_piece(const SmoothPass *pass, const Piece *piece, Mix mix) {
    const Rect ideal = piece->ideal;
    const bool *soft = piece->soft_edges;
    Span across = span_of(ideal.x, ideal.width, pass->scale_x, soft[EDGE_LEFT], soft[EDGE_RIGHT]);
    Span down = span_of(ideal.y, ideal.height, pass->scale_y, soft[EDGE_TOP], soft[EDGE_BOTTOM]);
    across = snaps(piece, pass->scale_x) ? span_snap(across) : across;
    down = snaps(piece, pass->scale_y) ? span_snap(down) : down;
    if (piece->round) {
        /* A disc has the area of the square that it stands for, and so its brightness. */
        const double radius = sqrt(span_length(across) * span_length(down) / G_PI);
        across = (Span){span_middle(across) - radius, span_middle(across) + radius, true, true};
        down = (Span){span_middle(down) - radius, span_middle(down) + radius, true, true};
    }
    const Rect bounds = rect_intersect(span_pixels(across, down), to_target(pass, piece->clip));
    const GArray *regions = pass->palettes->regions;
    for (guint i = palette_map_find_row(pass->palettes, (int32_t)(bounds.y / pass->scale_y));
         i < regions->len; i++) {
        const Region *region = &g_array_index(regions, Region, i);
        const Rect area = to_target(pass, region->area);
        if (area.y >= bounds.y + bounds.height) {
            break;
        }
        const Part part = {piece,
                           across,
                           down,
                           rect_intersect(bounds, area),
                           region->palette,
                           .whole = rect_contains(area, bounds),
                           .mix = mix};
        if (!rect_is_empty(part.bounds)) {
            ground_mark(pass->ground, part.bounds);
            (piece->round ? add_disc : add_sprite)(pass, &part);
        }
    }
}

void smooth_pass_begin(const SmoothPass *pass) {
    sheet_begin(pass->sheet, pass->palettes);
    const Color first = g_array_index(pass->palettes->palettes, Palette, 0).colors[0];
    ground_restore(pass->ground, pass->quads, pass->target, color_of(pass, 0, 0));
    for (guint i = 0; i < pass->palettes->regions->len; i++) {
        const Region *region = &g_array_index(pass->palettes->regions, Region, i);
        const Palette *palette = &g_array_index(pass->palettes->palettes, Palette, region->palette);
        const Quad quad = {to_target(pass, region->area), {color_of(pass, region->palette, 0)}};
        if (color_distance(palette->colors[0], first)) {
            ground_mark(pass->ground, quad.bounds);
            quads_add(pass->quads, SHADER_FLAT, MIX_REPLACE, &quad);
        }
    }
}

static bool is_zero_black(const PaletteMap *map) {
    for (guint i = 0; i < map->palettes->len; i++) {
        if (color_distance(g_array_index(map->palettes, Palette, i).colors[0], (Color){0})) {
            return false;
        }
    }
    return true;
}

/* How many pieces, from the first, go behind and keep clear of each other. */
static guint count_apart(const SmoothPass *pass, const Piece *pieces, guint count) {
    const int32_t gap = SUBPIXELS / 4 + (int32_t)(SUBPIXELS / MIN(pass->scale_x, pass->scale_y));
    guint apart = 0;
    for (; apart < MIN(count, BEHIND_GROUP_LIMIT) && pieces[apart].behind; apart++) {
        const Rect own = pieces[apart].ideal;
        const Rect reach = {own.x - gap, own.y - gap, own.width + 2 * gap, own.height + 2 * gap};
        for (guint i = 0; i < apart; i++) {
            if (!rect_is_empty(rect_intersect(reach, pieces[i].ideal))) {
                return apart;
            }
        }
    }
    return apart;
}

/* Drawing behind adds a colour where colour 0 shows, so colour 0 is first lifted out there. */
static void lift_zero(const SmoothPass *pass, const Piece *piece) {
    Piece shape = *piece;
    shape.ink.solid = 0;
    add_piece(pass, &shape, MIX_LIFT);
}

void smooth_pass_draw(const SmoothPass *pass, const GArray *list) {
    const Piece *pieces = (const Piece *)list->data;
    const bool lifts = !is_zero_black(pass->palettes);
    for (guint i = 0, lifted = 0; i < list->len; i++) {
        if (lifts && i >= lifted) {
            const guint end = i + count_apart(pass, pieces + i, list->len - i);
            for (lifted = i; lifted < end; lifted++) {
                lift_zero(pass, &pieces[lifted]);
            }
        }
        add_piece(pass, &pieces[i], pieces[i].behind ? MIX_BEHIND : MIX_OVER);
    }
    flush(pass);
}
