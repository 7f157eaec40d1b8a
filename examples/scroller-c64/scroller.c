/* A town scrolls by at dusk, balloons hang steadily above it, and a tune plays from the hook.
 *
 *     spriteloom run --target c64 examples/scroller-c64/scroller.c examples/scroller-c64/tune.c
 *
 * The program has its own VIC bank, character set and fine scrolling. It draws the next column's
 * picture on a second screen, a few rows a frame, and switches every eight pixels. */
#include "tune.h"

#include <spriteloom.h>
#include <string.h>

#define VIC_SCROLL (*(uint8_t *)0xd016) /* 38 columns, while bit 3 is clear */
#define VIC_BORDER (*(uint8_t *)0xd020)
#define VIC_PAPER (*(uint8_t *)0xd021)
#define VIC_BANK (*(uint8_t *)0xdd00)
#define CELL_COLORS ((uint8_t *)0xd800)

/* The third bank. */
#define BANK 0x8000U
#define BANK_BITS 1
#define SCREEN(which) ((uint8_t *)(BANK + 0x400U * (uint8_t)(which)))
#define CHARACTERS (BANK + 0x800)
#define MEMORY(which) (uint8_t)((which)*16U | (CHARACTERS - BANK) >> 10)
#define BALLOON_BLOCK 0x80

#define TOWN_COLUMNS 64
#define ROWS_A_FRAME 4
#define SKY_ROWS 14
#define BALLOONS 16

enum { SKY, STAR, ROOF, WALL, WINDOW, STREET };
static const uint8_t characters[][8] = {
    {0},
    {0x00, 0x00, 0x10, 0x38, 0x10},
    {0x00, 0x00, 0x00, 0x00, 0x66, 0x66, 0xff, 0xff},
    {0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff},
    {0xff, 0xc3, 0xc3, 0xc3, 0xc3, 0xc3, 0xff, 0xff},
    {0x00, 0xfe, 0xfe, 0xfe, 0x00, 0xef, 0xef, 0xef},
};

static const uint8_t balloon[63] = {
    0x00, 0x7e, 0x00, 0x01, 0xdb, 0x80, 0x03, 0xbd, 0xc0, 0x07, 0x7e, 0xe0, 0x0f, 0x7e, 0xf0, 0x0e,
    0xff, 0x70, 0x0e, 0xff, 0x70, 0x0e, 0xff, 0x70, 0x0e, 0xff, 0x70, 0x07, 0x7e, 0xe0, 0x07, 0x7e,
    0xe0, 0x03, 0xbd, 0xc0, 0x01, 0xbd, 0x80, 0x00, 0xdb, 0x00, 0x00, 0x7e, 0x00, 0x00, 0x42, 0x00,
    0x00, 0x24, 0x00, 0x00, 0x24, 0x00, 0x00, 0x3c, 0x00, 0x00, 0x3c, 0x00, 0x00, 0x3c, 0x00,
};
static const uint8_t silks[] = {SPRITELOOM_RED, SPRITELOOM_YELLOW, SPRITELOOM_CYAN,
                                SPRITELOOM_GREEN, SPRITELOOM_PURPLE};

/* Storeys in each column. */
static const char skyline[] = "3333055555022227777704444406666222099999033355555002222888804440";

/* The town's start follows its end, so that any screenful is in one piece. */
static uint8_t town[TEXT_ROWS][TOWN_COLUMNS + TEXT_COLUMNS];

uint16_t scroll;

static uint8_t cell(uint8_t column, uint8_t row) {
    uint8_t roof = (uint8_t)(TEXT_ROWS - 2 - (skyline[column] - '0'));
    if (row == TEXT_ROWS - 1) {
        return STREET;
    }
    if (row < roof) {
        return row < SKY_ROWS && ((column * column / 2 + column * 7) & 31) == row ? STAR : SKY;
    }
    return row == roof ? ROOF : (column ^ row) & 1 ? WINDOW : WALL;
}

static void draw_rows(uint8_t which, uint8_t column, uint8_t row, uint8_t count) {
    uint8_t *to = SCREEN(which) + row * TEXT_COLUMNS;
    const uint8_t *from = town[row] + column % TOWN_COLUMNS;
    for (; count && row < TEXT_ROWS; --count, ++row) {
        memcpy(to, from, TEXT_COLUMNS);
        to += TEXT_COLUMNS;
        from += sizeof *town;
    }
}

static void set_up_screen(void) {
    uint8_t row, column;
    for (row = 0; row < TEXT_ROWS; ++row) {
        for (column = 0; column < TOWN_COLUMNS; ++column) {
            town[row][column] = cell(column, row);
        }
        memcpy(town[row] + TOWN_COLUMNS, town[row], TEXT_COLUMNS);
    }
    draw_rows(0, 0, 0, TEXT_ROWS);
    memcpy((void *)CHARACTERS, characters, sizeof characters);
    memset(CELL_COLORS, SPRITELOOM_BLACK, TEXT_ROWS * TEXT_COLUMNS);
    memset(CELL_COLORS, SPRITELOOM_WHITE, SKY_ROWS * TEXT_COLUMNS);
    VIC_BORDER = SPRITELOOM_BLACK;
    VIC_PAPER = SPRITELOOM_BLUE;
    VIC_BANK = (VIC_BANK & 0xfc) | BANK_BITS;
}

static void launch_balloons(void) {
    uint8_t n;
    memcpy((void *)(BANK + BALLOON_BLOCK * 64), balloon, sizeof balloon);
    sprites_begin(BALLOONS);
    for (n = 0; n < BALLOONS; ++n) {
        sprites_set_shape(n, BALLOON_BLOCK);
        sprites_set_color(n, silks[n % sizeof silks]);
        sprites_place(n, 40U + n * 7U % BALLOONS * 18U, 54U + n * 7U);
    }
}

void main(void) {
    uint8_t column, fine;
    set_up_screen();
    launch_balloons();
    tune_start();
    frame_set_hook(tune_play);
    for (;; ++scroll) {
        column = (uint8_t)(scroll >> 3);
        fine = scroll & 7;
        sprites_update();
        frame_wait();
        VIC_SCROLL = (uint8_t)(7 - fine);
        sprites_switch_screen(MEMORY(column & 1U));
        draw_rows((column & 1) ^ 1, (uint8_t)(column + 1), (uint8_t)(fine * ROWS_A_FRAME),
                  ROWS_A_FRAME);
    }
}
