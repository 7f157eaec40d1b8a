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

/* The part of a piece that lies under one palette. */
typedef struct {
    const Piece *piece;
    Span across, down;
    Rect bounds;
    uint32_t palette;
} Part;

typedef void PartVisitor(const SmoothPass *pass, const Part *part);

/* How the texels of a cell lie along a span. */
typedef struct {
    float origin, step, low, high, boxes_per_texel;
    int32_t boxes;
} Sampling;

static Span span_of(int32_t start, int32_t length, double scale, bool soft_start, bool soft_end) {
    return (Span){start * scale / SUBPIXELS, (start + length) * scale / SUBPIXELS, soft_start,
                  soft_end};
}

static double length_of(Span span) {
    return span.end - span.start;
}

static double middle_of(Span span) {
    return (span.start + span.end) / 2;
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
    const double step = texel_count / length_of(span);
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

static Vector color_of(const SmoothPass *pass, uint32_t palette, int index) {
    const Color color = g_array_index(pass->palettes->palettes, Palette, palette).colors[index];
    const float unit = 1.0F / UINT8_MAX;
    return (Vector){
        {(float)color.red * unit, (float)color.green * unit, (float)color.blue * unit, 1}};
}

/* Colour 0. Black is left transparent, which looks the same and never needs filling in. */
static Vector background_of(const SmoothPass *pass, uint32_t palette) {
    Vector color = color_of(pass, palette, 0);
    color.reals[3] = color.reals[0] + color.reals[1] + color.reals[2] > 0 ? 1 : 0;
    return color;
}

static void flush(const SmoothPass *pass) {
    quads_draw(pass->quads, pass->target, sheet_surface(pass->sheet), NULL);
}

static void add_disc(const SmoothPass *pass, const Part *part) {
    const Ink *ink = &part->piece->ink;
    const bool erases = ink->solid == 0 && ink->zero == ZERO_ERASES;
    const Quad quad = {
        part->bounds,
        {erases ? (Vector){{0}} : color_of(pass, part->palette, ink->solid),
         {{(float)middle_of(part->across), (float)middle_of(part->down),
           (float)(length_of(part->across) / 2)}}},
    };
    quads_add(pass->quads, SHADER_DISC, part->piece->behind ? MIX_BEHIND : MIX_COVER, &quad);
}

static void add_sprite(const SmoothPass *pass, const Part *part) {
    const Ink *ink = &part->piece->ink;
    Cell cell;
    while (!sheet_find(pass->sheet, ink, part->palette, &cell)) {
        flush(pass);
        sheet_make_room(pass->sheet);
    }
    const Sampling x = sampling_of(part->across, cell.x, ink->picture->width);
    const Sampling y = sampling_of(part->down, cell.y, ink->picture->height);
    Quad quad = {part->bounds,
                 {{{x.origin, y.origin, x.step, y.step}},
                  {{x.low, y.low, x.high, y.high}},
                  {{x.boxes_per_texel, y.boxes_per_texel, (float)cell.cover_offset}}}};
    quad.arguments[2].integers[3] = x.boxes | y.boxes << 8;

    const bool general = cell.cover_offset || x.boxes > 1 || y.boxes > 1;
    const Mix mix = part->piece->behind        ? MIX_BEHIND
                    : cell.fills && !ink->soft ? MIX_REPLACE
                    : cell.cover_offset        ? MIX_COVER
                                               : MIX_OVER;
    quads_add(pass->quads, general ? SHADER_SPRITE_GENERAL : SHADER_SPRITE, mix, &quad);
}

static void add_ink(const SmoothPass *pass, const Part *part) {
    (part->piece->round ? add_disc : add_sprite)(pass, part);
}

static void open_background(const SmoothPass *pass, const Part *part) {
    if (background_of(pass, part->palette).reals[3] > 0) {
        quads_add(pass->quads, SHADER_FLAT, MIX_REPLACE, &(Quad){.bounds = part->bounds});
    }
}

static void close_background(const SmoothPass *pass, const Part *part) {
    const Quad quad = {part->bounds, {background_of(pass, part->palette)}};
    if (quad.arguments[0].reals[3] > 0) {
        quads_add(pass->quads, SHADER_FLAT, MIX_BEHIND, &quad);
    }
}

static void visit_parts(const SmoothPass *pass, const Piece *piece, PartVisitor *visit) {
    const Rect ideal = piece->ideal;
    const bool *soft = piece->soft_edges;
    Span across = span_of(ideal.x, ideal.width, pass->scale_x, soft[EDGE_LEFT], soft[EDGE_RIGHT]);
    Span down = span_of(ideal.y, ideal.height, pass->scale_y, soft[EDGE_TOP], soft[EDGE_BOTTOM]);
    if (piece->round) {
        /* A disc has the area of the square that it stands for, and so its brightness. */
        const double radius = sqrt(length_of(across) * length_of(down) / G_PI);
        across = (Span){middle_of(across) - radius, middle_of(across) + radius, true, true};
        down = (Span){middle_of(down) - radius, middle_of(down) + radius, true, true};
    }
    const Rect bounds = rect_intersect(pixels_of(across, down), to_target(pass, piece->clip));
    const GArray *regions = pass->palettes->regions;
    for (guint i = palette_map_find_row(pass->palettes, (int32_t)(bounds.y / pass->scale_y));
         i < regions->len; i++) {
        const Region *region = &g_array_index(regions, Region, i);
        const Rect area = to_target(pass, region->area);
        if (area.y >= bounds.y + bounds.height) {
            break;
        }
        const Part part = {piece, across, down, rect_intersect(bounds, area), region->palette};
        if (!rect_is_empty(part.bounds)) {
            visit(pass, &part);
        }
    }
}

static void add_background(const SmoothPass *pass) {
    const Vector first = background_of(pass, 0);
    surface_fill(pass->target, first.reals);
    for (guint i = 0; i < pass->palettes->regions->len; i++) {
        const Region *region = &g_array_index(pass->palettes->regions, Region, i);
        const Quad quad = {to_target(pass, region->area), {background_of(pass, region->palette)}};
        if (memcmp(quad.arguments[0].integers, first.integers, sizeof first.integers) != 0) {
            quads_add(pass->quads, SHADER_FLAT, MIX_REPLACE, &quad);
        }
    }
}

void smooth_pass_draw(const SmoothPass *pass, const GArray *list) {
    const Piece *pieces = (const Piece *)list->data;
    sheet_set_palettes(pass->sheet, pass->palettes);
    add_background(pass);
    for (guint i = 0; i < list->len; i++) {
        if (pieces[i].behind) {
            visit_parts(pass, &pieces[i], open_background);
        }
    }
    for (guint i = 0; i < list->len; i++) {
        visit_parts(pass, &pieces[i], add_ink);
    }
    for (guint i = 0; i < list->len; i++) {
        if (pieces[i].behind || pieces[i].ink.zero == ZERO_ERASES) {
            visit_parts(pass, &pieces[i], close_background);
        }
    }
    flush(pass);
}
