#include "render/smooth_pass.h"

#include "picture/rect.h"

#include <math.h>

/* Of boxes across a pixel. A sprite that shrinks further than this is sampled with gaps. */
enum { BOX_LIMIT = 16 };

/* A piece along one axis, in pixels of the target. */
typedef struct {
    double start, end;
    bool soft_start, soft_end;
} Span;

/* How the texels of a cell lie along a span. */
typedef struct {
    float origin, step, low, high, boxes_per_texel;
    int32_t boxes;
} Sampling;

static Span span_of(int32_t start, int32_t length, double scale, bool soft_start, bool soft_end) {
    return (Span){start * scale / SUBPIXELS, (start + length) * scale / SUBPIXELS, soft_start,
                  soft_end};
}

/* A soft edge takes every pixel that it touches; a hard one, those whose centre is inside. */
static Rect pixels_of(Span across, Span down) {
    const int32_t left = (int32_t)floor(across.start + (across.soft_start ? 0 : 0.5));
    const int32_t top = (int32_t)floor(down.start + (down.soft_start ? 0 : 0.5));
    const int32_t right = (int32_t)(across.soft_end ? ceil(across.end) : floor(across.end + 0.5));
    const int32_t bottom = (int32_t)(down.soft_end ? ceil(down.end) : floor(down.end + 0.5));
    return (Rect){left, top, right - left, bottom - top};
}

static Rect to_target(const SmoothPass *pass, Rect area) {
    const Rect ideal = rect_scale(area, SUBPIXELS);
    return pixels_of(span_of(ideal.x, ideal.width, pass->scale_x, false, false),
                     span_of(ideal.y, ideal.height, pass->scale_y, false, false));
}

static Sampling sampling_of(Span span, int32_t first_texel, uint32_t texel_count) {
    const double step = texel_count / (span.end - span.start);
    const double boxes = CLAMP(ceil(step - 1e-6), 1, BOX_LIMIT);
    /* A soft edge fades into the cell's margin; a hard one stops short of it. */
    return (Sampling){
        .origin = (float)(first_texel - span.start * step),
        .step = (float)step,
        .low = (float)(first_texel + (span.soft_start ? -0.5 : 0.5)),
        .high = (float)(first_texel + (double)texel_count + (span.soft_end ? 0.5 : -0.5)),
        .boxes_per_texel = (float)MAX(boxes / step, 1),
        .boxes = (int32_t)boxes,
    };
}

static Vector color_of(const SmoothPass *pass, const Region *region, int index) {
    const Color color =
        g_array_index(pass->palettes->palettes, Palette, region->palette).colors[index];
    const float unit = 1.0F / UINT8_MAX;
    return (Vector){
        {(float)color.red * unit, (float)color.green * unit, (float)color.blue * unit, 1}};
}

static void flush(const SmoothPass *pass) {
    quads_draw(pass->quads, pass->target, sheet_surface(pass->sheet), NULL);
}

static void add_disc(const SmoothPass *pass, const Piece *piece, Span across, Span down,
                     const Region *region, Rect clip) {
    /* It has the area of the square that it stands for, and so its brightness. */
    const double radius = sqrt((across.end - across.start) * (down.end - down.start) / G_PI);
    const double x = (across.start + across.end) / 2;
    const double y = (down.start + down.end) / 2;
    const Rect bounds = pixels_of((Span){x - radius, x + radius, true, true},
                                  (Span){y - radius, y + radius, true, true});
    const bool erases = piece->ink.solid == 0 && piece->ink.zero == ZERO_ERASES;
    const Quad quad = {
        rect_intersect(bounds, clip),
        {erases ? (Vector){{0}} : color_of(pass, region, piece->ink.solid),
         {{(float)x, (float)y, (float)radius}}},
    };
    quads_add(pass->quads, SHADER_DISC, piece->behind ? MIX_BEHIND : MIX_COVER, &quad);
}

static void add_sprite(const SmoothPass *pass, const Piece *piece, Span across, Span down,
                       const Region *region, Rect clip) {
    const Rect bounds = rect_intersect(pixels_of(across, down), clip);
    if (rect_is_empty(bounds)) {
        return;
    }
    Cell cell;
    while (!sheet_find(pass->sheet, &piece->ink, region->palette, &cell)) {
        flush(pass);
        sheet_make_room(pass->sheet);
    }
    const Sampling x = sampling_of(across, cell.x, piece->ink.picture->width);
    const Sampling y = sampling_of(down, cell.y, piece->ink.picture->height);
    Quad quad = {bounds,
                 {{{x.origin, y.origin, x.step, y.step}},
                  {{x.low, y.low, x.high, y.high}},
                  {{x.boxes_per_texel, y.boxes_per_texel, (float)cell.cover_offset}}}};
    quad.arguments[2].integers[3] = x.boxes | y.boxes << 8;

    const bool general = cell.cover_offset || x.boxes > 1 || y.boxes > 1;
    const Mix mix = piece->behind                    ? MIX_BEHIND
                    : cell.fills && !piece->ink.soft ? MIX_REPLACE
                    : cell.cover_offset              ? MIX_COVER
                                                     : MIX_OVER;
    quads_add(pass->quads, general ? SHADER_SPRITE_GENERAL : SHADER_SPRITE, mix, &quad);
}

/* A piece is drawn once for each palette that it lies under. */
static void add_piece(const SmoothPass *pass, const Piece *piece) {
    const Rect ideal = piece->ideal;
    const bool *soft = piece->soft_edges;
    const Span across =
        span_of(ideal.x, ideal.width, pass->scale_x, soft[EDGE_LEFT], soft[EDGE_RIGHT]);
    const Span down =
        span_of(ideal.y, ideal.height, pass->scale_y, soft[EDGE_TOP], soft[EDGE_BOTTOM]);
    const int32_t spill = 2 + (int32_t)(1 / pass->scale_y);
    const GArray *regions = pass->palettes->regions;
    for (guint i = palette_map_find_row(pass->palettes, ideal.y / SUBPIXELS - spill);
         i < regions->len; i++) {
        const Region *region = &g_array_index(regions, Region, i);
        if (region->area.y > (ideal.y + ideal.height) / SUBPIXELS + spill) {
            break;
        }
        const Rect clip = to_target(pass, rect_intersect(region->area, piece->clip));
        (piece->round ? add_disc : add_sprite)(pass, piece, across, down, region, clip);
    }
}

static void add_color_zero(const SmoothPass *pass) {
    for (guint i = 0; i < pass->palettes->regions->len; i++) {
        const Region *region = &g_array_index(pass->palettes->regions, Region, i);
        const Quad quad = {to_target(pass, region->area), {color_of(pass, region, 0)}};
        const float *color = quad.arguments[0].reals;
        /* Black would add nothing. */
        if (color[0] + color[1] + color[2] > 0) {
            quads_add(pass->quads, SHADER_FLAT, MIX_BEHIND, &quad);
        }
    }
}

void smooth_pass_draw(const SmoothPass *pass, const GArray *pieces) {
    sheet_set_palettes(pass->sheet, pass->palettes);
    surface_erase(pass->target);
    for (guint i = 0; i < pieces->len; i++) {
        add_piece(pass, &g_array_index(pieces, Piece, i));
    }
    add_color_zero(pass);
    flush(pass);
}
