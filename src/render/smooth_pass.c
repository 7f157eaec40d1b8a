#include "render/smooth_pass.h"

#include "picture/rect.h"
#include "render/span.h"

#include <math.h>

/* The part of a piece that lies under one palette. */
typedef struct {
    const Piece *piece;
    Span across, down;
    Rect bounds;
    uint32_t palette;
    bool whole; /* no other palette has a part */
} Part;

typedef void PartVisitor(const SmoothPass *pass, const Part *part);

static Rect to_target(const SmoothPass *pass, Rect area) {
    const Rect ideal = rect_scale(area, SUBPIXELS);
    return span_pixels(span_of(ideal.x, ideal.width, pass->scale_x, false, false),
                       span_of(ideal.y, ideal.height, pass->scale_y, false, false));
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
         {{(float)span_middle(part->across), (float)span_middle(part->down),
           (float)(span_length(part->across) / 2)}}},
    };
    quads_add(pass->quads, SHADER_DISC, part->piece->behind ? MIX_BEHIND : MIX_COVER, &quad);
}

/* Copies the texels that a part's filter can reach, and returns where they were. */
static Rect crop(const Part *part, IndexedPicture *to) {
    const IndexedPicture *from = part->piece->ink.picture;
    const Rect bounds = part->bounds;
    const int32_t left = span_texel_at(part->across, from->width, bounds.x);
    const int32_t top = span_texel_at(part->down, from->height, bounds.y);
    const int32_t right = span_texel_at(part->across, from->width, bounds.x + bounds.width);
    const int32_t bottom = span_texel_at(part->down, from->height, bounds.y + bounds.height);
    const Rect window =
        rect_intersect((Rect){left - 1, top - 1, right - left + 3, bottom - top + 3},
                       (Rect){0, 0, (int32_t)from->width, (int32_t)from->height});
    indexed_picture_resize(to, (uint32_t)window.width, (uint32_t)window.height);
    for (uint32_t y = 0; y < to->height; y++) {
        memcpy(to->pixels + y * to->width,
               from->pixels + (y + (uint32_t)window.y) * from->width + window.x, to->width);
    }
    return window;
}

/* A sprite under many palettes is not coloured whole for each of them. */
static Cell find_cell(const SmoothPass *pass, const Part *part) {
    Ink ink = part->piece->ink;
    g_auto(IndexedPicture) cropped = {0};
    Rect window = {0};
    if (!part->whole) {
        window = crop(part, &cropped);
        ink.picture = &cropped;
        ink.id = SHEET_UNNAMED;
    }
    Cell cell;
    while (!sheet_find(pass->sheet, &ink, part->palette, &cell)) {
        flush(pass);
        sheet_make_room(pass->sheet);
    }
    cell.x -= window.x;
    cell.y -= window.y;
    return cell;
}

static void add_sprite(const SmoothPass *pass, const Part *part) {
    const Ink *ink = &part->piece->ink;
    const Cell cell = find_cell(pass, part);
    const Sampling x = span_sampling(part->across, cell.x, ink->picture->width);
    const Sampling y = span_sampling(part->down, cell.y, ink->picture->height);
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
                           .whole = rect_contains(area, bounds)};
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

void smooth_pass_overlay(const SmoothPass *pass, const GArray *list) {
    for (guint i = 0; i < list->len; i++) {
        visit_parts(pass, &g_array_index(list, Piece, i), add_ink);
    }
    flush(pass);
}
