#include <cell_memory.h>
#include <page.h>
#include <spriteloom_target.h>

/* Red is the lowest byte of a canvas's pixel. */
#define CANVAS(rgb) (0xff000000U | __builtin_bswap32(rgb) >> 8)
#define CUBE_STEP 0x33

#define GLYPH(...) {__VA_ARGS__},
static const uint8_t font[][8] = {
#include <font_glyphs.inc>
};

void (*loom_draw_sprites)(Picture picture);

/* In the order that Commodore's machines have made familiar. */
static const uint32_t named[16] = {
    0x000000, 0xffffff, 0xe43b44, 0x4fe0e8, 0xb650d8, 0x4cc452, 0x3c64f0, 0xfbe35a,
    0xf08a30, 0x8a5a30, 0xff9a9a, 0x404040, 0x808080, 0xb0f090, 0x90b4ff, 0xc0c0c0,
};
static uint32_t palette[256]; /* 0 where the program has set none */

/* After the named colours come a cube of 6 x 6 x 6, and 24 greys. */
static uint32_t default_rgb(unsigned color) {
    if (color < 16) {
        return named[color];
    }
    color -= 16;
    if (color < 216) {
        return (color / 36 << 16 | color / 6 % 6 << 8 | color % 6) * CUBE_STEP;
    }
    return (color - 215) * 0x0a0a0a;
}

void palette_set(uint8_t color, uint32_t rgb) {
    palette[color] = CANVAS(rgb);
}

static void draw_cell(Picture picture, unsigned cell) {
    const uint8_t code = loom_cell_codes[cell], character = code & (CELL_REVERSED - 1);
    const uint8_t flip = code & CELL_REVERSED ? 0xff : 0;
    const uint8_t *glyph = font[character < ' ' ? 0 : character - ' '];
    for (unsigned row = 0; row < 8; ++row) {
        uint8_t *line = &picture[cell / TEXT_COLUMNS * 8 + row][cell % TEXT_COLUMNS * 8];
        for (unsigned column = 0; column < 8; ++column) {
            line[column] = (glyph[row] ^ flip) << column & 0x80 ? CELL_COLORS[cell] : loom_paper;
        }
    }
}

/* Returns the picture as a canvas takes it. */
FOR_PAGE("picture") const uint32_t *loom_picture(void) {
    static Picture picture;
    static uint32_t canvas[PICTURE_HEIGHT][PICTURE_WIDTH];
    for (unsigned color = 0; color < 256; ++color) {
        if (!palette[color]) {
            palette[color] = CANVAS(default_rgb(color));
        }
    }
    for (unsigned cell = 0; cell < CELL_COUNT; ++cell) {
        draw_cell(picture, cell);
    }
    if (loom_draw_sprites) {
        loom_draw_sprites(picture);
    }
    for (unsigned y = 0; y < PICTURE_HEIGHT; ++y) {
        for (unsigned x = 0; x < PICTURE_WIDTH; ++x) {
            canvas[y][x] = palette[picture[y][x]];
        }
    }
    return canvas[0];
}
