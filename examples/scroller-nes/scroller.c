/* A night sky scrolls over hills, a flock flies steadily on top, and a tune plays from the hook.
 *
 *     spriteloom run --target nes examples/scroller-nes/scroller.c examples/scroller-nes/tune.c
 *
 * The program has its own tiles, palettes and scroll, and fills both name tables itself. */
#include "tune.h"

#include <spriteloom.h>
#include <string.h>

#define PPU_CONTROL (*(volatile uint8_t *)0x2000)
#define PPU_ADDRESS (*(volatile uint8_t *)0x2006)
#define PPU_DATA (*(volatile uint8_t *)0x2007)
#define NMI_ON 0x80
#define WRITE_DOWNWARDS 0x04

#define COLUMNS 32
#define ROWS 30
#define BIRDS 7

/* A tile is eight rows of its colours' low bits, and then eight of their high bits. */
enum { SKY, STAR, RISE, FALL, GRASS, EARTH };
/* clang-format off */
#pragma rodata-name(push, "BACKGROUND")
static const uint8_t scenery[][16] = {
    {0},
    {0x00, 0x00, 0x10, 0x38, 0x10},
    {0, 0, 0, 0, 0, 0, 0, 0, 0x01, 0x03, 0x07, 0x0f, 0x1f, 0x3f, 0x7f, 0xff},
    {0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0xc0, 0xe0, 0xf0, 0xf8, 0xfc, 0xfe, 0xff},
    {0, 0, 0, 0, 0, 0x44, 0, 0x11, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff},
    {0xee, 0xff, 0xbb, 0xff, 0xee, 0xff, 0xbb, 0xff, 255, 255, 255, 255, 255, 255, 255, 255},
};
#pragma rodata-name(pop)

#pragma rodata-name(push, "CHARS")
static const uint8_t wings[][16] = {
    {0xc0, 0x60, 0x32, 0xfe, 0x7e, 0x3c, 0x00, 0x00, 0, 0, 0, 0x01, 0, 0, 0x10},
    {0x00, 0x00, 0x02, 0xfe, 0x7e, 0x3c, 0x30, 0x60, 0, 0, 0, 0x01},
};
#pragma rodata-name(pop)
/* clang-format on */

static const uint8_t night[] = {0x01, 0x38, 0x1a, 0x0a}, feathers[] = {0x30, 0x27};

/* The row of the ground in each column; it changes by one at most, and repeats after 64. */
static const char ground[] = "6666543333456666777765432222234556666778887766554444456677776666";
#define GROUND(column) (uint8_t)(ground[(column)&63] - '0' + 17)

uint16_t scroll;

/* With the picture off, the PPU is the program's to write to directly. */
static void draw_column(uint8_t column) {
    static uint8_t tiles[ROWS], top, row;
    top = GROUND(column);
    memset(tiles, SKY, top);
    memset(tiles + top, EARTH, ROWS - top);
    tiles[top] = GRASS;
    tiles[top - 1] = GROUND(column + 1) < top ? RISE : GROUND(column - 1) < top ? FALL : SKY;
    row = (uint8_t)(column * column * 5 / 4 + column * 11) & 31;
    if (row < 16) {
        tiles[row] = STAR;
    }
    PPU_ADDRESS = (uint8_t)(PPU_NAME_TABLE(column / COLUMNS) >> 8);
    PPU_ADDRESS = column % COLUMNS;
    for (row = 0; row < ROWS; ++row) {
        PPU_DATA = PPU_TILE(scenery) + tiles[row];
    }
}

static void draw_scenery(void) {
    uint8_t column;
    ppu_set_mask(PPU_MASK_OFF);
    PPU_CONTROL = NMI_ON | WRITE_DOWNWARDS;
    for (column = 0; column < 2 * COLUMNS; ++column) {
        draw_column(column);
    }
    ppu_write(PPU_BACKGROUND_PALETTES, night, sizeof night);
    ppu_write(PPU_SPRITE_PALETTES + 1, feathers, sizeof feathers);
    text_print(6, 3, "S P R I T E L O O M");
    ppu_set_mask(PPU_MASK_ON);
}

/* A skein: the leader in front, and the others in pairs behind it. */
static void place_flock(void) {
    uint8_t n, rank;
    for (n = 0; n < BIRDS; ++n) {
        rank = (uint8_t)((n + 1) / 2);
        sprites_place(n, 160U - 14U * rank, n & 1 ? 84U - 9U * rank : 84U + 9U * rank);
    }
}

void main(void) {
    uint8_t n;
    draw_scenery();
    tune_start();
    frame_set_hook(tune_play);
    sprites_begin(BIRDS);
    place_flock();
    for (;; scroll = (scroll + 1) & 511) {
        for (n = 0; n < BIRDS; ++n) {
            sprites_set_shape(n, (uint8_t)(PPU_TILE(wings) + ((scroll / 8 + n) & 1)));
        }
        ppu_set_scroll(scroll, 0);
        sprites_update();
        frame_wait();
    }
}
