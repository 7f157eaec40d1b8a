/* An Aseprite document, between reading its chunks (import_aseprite.c) and painting its cels
 * (aseprite_paint.c). Pixel data points into the file. */
#pragma once

#include "art/blend_modes.h"
#include "base/bytes.h"

enum { ASEPRITE_PALETTE_SIZE = 256 };

typedef struct {
    bool visible, background; /* visibility and opacity include those of its groups */
    uint8_t opacity;
    BlendMode mode;
    uint32_t tileset;
} AsepriteLayer;

typedef enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP } CelKind;

typedef struct {
    uint16_t layer;
    int16_t x, y, z_index;
    uint8_t opacity;
    CelKind kind;
    ByteReader data; /* from its width on */
} AsepriteCel;

typedef struct {
    uint32_t count, width, height;
    uint8_t *pixels; /* tile after tile */
} AsepriteTileset;

typedef struct {
    size_t pixel_size; /* 1 indexed, 2 grey, 4 RGBA */
    uint8_t transparent_index;
    Color palette[ASEPRITE_PALETTE_SIZE];
    GArray *layers;       /* of AsepriteLayer */
    GHashTable *tilesets; /* AsepriteTileset by its number */
    uint64_t work;        /* pixels unpacked and painted so far */
} AsepriteDocument;

/* Returns `count` pixels of `pixel_size` from the zlib data in the rest of `from`. */
uint8_t *aseprite_inflate(AsepriteDocument *document, ByteReader from, uint64_t count,
                          size_t pixel_size, GError **error);

/* The cel's layer exists, and it is not a link. */
bool aseprite_paint(AsepriteDocument *document, const AsepriteCel *cel, ColorPicture *canvas,
                    GError **error);
