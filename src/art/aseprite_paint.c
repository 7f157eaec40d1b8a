#include "art/artwork.h"
#include "art/aseprite.h"
#include "base/error.h"
#include "picture/rect.h"

#include <zlib.h>

/* Layers and links let a small file ask for any amount of painting. */
enum { WORK_LIMIT = 8 * ART_PIXEL_LIMIT, TILE_REFERENCE_SIZE = 4 };

typedef struct {
    AsepriteDocument *document;
    const AsepriteLayer *layer;
    uint8_t opacity;
    ColorPicture *canvas;
} Brush;

typedef struct {
    bool x, y, diagonal;
} Flips;

static bool spend(AsepriteDocument *document, uint64_t pixels, GError **error) {
    document->work += pixels;
    return (pixels <= ART_PIXEL_LIMIT && document->work <= WORK_LIMIT) ||
           error_set(error, "passes the limit of %d pixels in a cel or tileset, or %d in all.",
                     ART_PIXEL_LIMIT, WORK_LIMIT);
}

uint8_t *aseprite_inflate(AsepriteDocument *document, ByteReader from, uint64_t count,
                          size_t pixel_size, GError **error) {
    if (!spend(document, count, error)) {
        return NULL;
    }
    uLongf size = count * pixel_size;
    g_autofree uint8_t *pixels = g_malloc(size + 1);
    if (from.failed || uncompress(pixels, &size, from.next, from.left) != Z_OK ||
        size != count * pixel_size) {
        error_set(error, "its compressed pixels are damaged.");
        return NULL;
    }
    return g_steal_pointer(&pixels);
}

static Color color_at(const Brush *brush, const uint8_t *pixel) {
    const AsepriteDocument *document = brush->document;
    if (document->pixel_size == 1) {
        const bool clear = *pixel == document->transparent_index && !brush->layer->background;
        return clear ? (Color){0} : document->palette[*pixel];
    }
    return document->pixel_size == 2 ? (Color){pixel[0], pixel[0], pixel[0], pixel[1]}
                                     : (Color){pixel[0], pixel[1], pixel[2], pixel[3]};
}

static void stamp(const Brush *brush, const uint8_t *pixels, Rect place, Flips flips) {
    const Rect shown = rect_intersect(place, picture_bounds(brush->canvas));
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        for (int32_t x = shown.x; x < shown.x + shown.width; x++) {
            const int32_t across = flips.x ? place.x + place.width - 1 - x : x - place.x;
            const int32_t down = flips.y ? place.y + place.height - 1 - y : y - place.y;
            const int32_t column = flips.diagonal ? down : across;
            const int32_t row = flips.diagonal ? across : down;
            if (column >= place.width || row >= place.height) {
                continue;
            }
            const size_t offset = (size_t)row * (size_t)place.width + (size_t)column;
            Color color = color_at(brush, pixels + offset * brush->document->pixel_size);
            color.alpha = scale_alpha(color.alpha, brush->opacity);
            Color *below = &brush->canvas->pixels[(size_t)y * brush->canvas->width + (size_t)x];
            *below = blend_over(*below, color, brush->layer->mode);
        }
    }
}

/* The size of `map` is in tiles. */
static bool paint_tilemap(const Brush *brush, ByteReader from, Rect map, GError **error) {
    const uint16_t bits = bytes_get16(&from);
    const uint32_t number_mask = bytes_get32(&from);
    const uint32_t x_mask = bytes_get32(&from);
    const uint32_t y_mask = bytes_get32(&from);
    const uint32_t diagonal_mask = bytes_get32(&from);
    bytes_take(&from, 10);
    const AsepriteTileset *tiles =
        g_hash_table_lookup(brush->document->tilesets, GUINT_TO_POINTER(brush->layer->tileset));
    if (!tiles || bits != 8 * TILE_REFERENCE_SIZE) {
        return error_set(error, "a tilemap's tiles are not in the file. Convert it to a layer.");
    }
    const uint64_t count = (uint64_t)map.width * (uint64_t)map.height;
    const size_t tile_pixels = (size_t)tiles->width * tiles->height;
    g_autofree uint8_t *references =
        aseprite_inflate(brush->document, from, count, TILE_REFERENCE_SIZE, error);
    if (!references || !spend(brush->document, count * tile_pixels, error)) {
        return false;
    }
    ByteReader each = {references, count * TILE_REFERENCE_SIZE, false};
    for (int32_t i = 0; i < (int32_t)count; i++) {
        const uint32_t reference = bytes_get32(&each);
        const uint32_t number = reference & number_mask;
        const int32_t width = (int32_t)tiles->width;
        const int32_t height = (int32_t)tiles->height;
        if (number < tiles->count) {
            stamp(brush, tiles->pixels + number * tile_pixels * brush->document->pixel_size,
                  (Rect){map.x + i % map.width * width, map.y + i / map.width * height, width,
                         height},
                  (Flips){reference & x_mask, reference & y_mask, reference & diagonal_mask});
        }
    }
    return true;
}

bool aseprite_paint(AsepriteDocument *document, const AsepriteCel *cel, ColorPicture *canvas,
                    GError **error) {
    const AsepriteLayer *layer = &g_array_index(document->layers, AsepriteLayer, cel->layer);
    if (!layer->visible) {
        return true;
    }
    const Brush brush = {document, layer, scale_alpha(cel->opacity, layer->opacity), canvas};
    ByteReader from = cel->data;
    Rect place = {cel->x, cel->y, bytes_get16(&from), 0};
    place.height = bytes_get16(&from);
    if (cel->kind == CEL_TILEMAP) {
        return paint_tilemap(&brush, from, place, error);
    }
    const uint64_t count = (uint64_t)place.width * (uint64_t)place.height;
    g_autofree uint8_t *inflated = NULL;
    const uint8_t *pixels = NULL;
    if (cel->kind == CEL_COMPRESSED) {
        inflated = aseprite_inflate(document, from, count, document->pixel_size, error);
        pixels = inflated;
    } else if (spend(document, count, error) &&
               !(pixels = bytes_take(&from, count * document->pixel_size))) {
        error_set(error, "a cel is cut off.");
    }
    if (pixels) {
        stamp(&brush, pixels, place, (Flips){0});
    }
    return pixels;
}
