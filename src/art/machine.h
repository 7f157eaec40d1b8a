/* What each machine's sprites can show. The conversion knows nothing else about a machine; where
 * the data goes in it is the business of its runtime's art_store.h and art_load.c. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Rgb; /* 0xRRGGBB */

enum {
    RGB_NONE = 1 << 24,
    TILE_PIXEL_LIMIT = 24 * 21,
    MODE_LIMIT = 2,
    RENDITION_LIMIT = 4,
    PALETTE_SIZE_LIMIT = 239,
    PALETTE_LIMIT = 8,
};

/* One way to draw a hardware sprite. With one bit it has a colour of its own. With more it has one
 * of the machine's palettes or, if there are none, a colour of its own between two shared ones. */
typedef struct {
    uint8_t pixel_width, pixel_height; /* in stage pixels */
    uint8_t bits;                      /* a pixel; 0 for a mode that does not exist */
    uint8_t style;                     /* as sprites_set_style takes it */
} SpriteMode;

typedef struct {
    const char *name;       /* as --target takes it */
    const char *title;      /* as messages say it */
    const char *capability; /* "its sprites have ..." */
    /* A tile is the picture of one hardware sprite. */
    uint8_t tile_width, tile_height;
    uint8_t step;                 /* flipped objects keep to a grid of this size; at least 1 */
    SpriteMode modes[MODE_LIMIT]; /* the preferred one first */
    /* Fixed colours, by number / color_step, as the emulator shows them and then as other tools do.
     * Without any, a colour has `channel_bits` each of red, green and blue. */
    const Rgb *renditions[RENDITION_LIMIT];
    uint8_t color_count, color_step, channel_bits;
    Rgb missing_bits; /* among those */
    uint8_t palettes, palette_size;
    uint8_t value_offset; /* added to the value of each pixel that shows */
    bool planar;          /* a tile holds each bit of its pixels in turn */
    uint16_t tile_bytes, tile_limit;
    uint8_t sprite_limit;
    uint8_t flip_styles[2]; /* in x and y; 0 where the chip cannot */
    uint8_t usual_shapes;   /* SPRITES_SHAPES, where a build must raise it to hold more */
} ArtMachine;

/* `name` is a target's. */
const ArtMachine *art_machine_find(const char *name);

/* The most colours that one sprite can have. */
unsigned art_machine_colors(const ArtMachine *machine);
