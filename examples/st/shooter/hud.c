/* The status bar under the playfield. It is drawn into each buffer only when it has changed. */
#include "game.h"

enum { GLYPH_SIDE = 8, SHIELD_X = 91, SHIELD_Y = 195, SHIELD_ROWS = 3, SHIELD_COLOR = 14 };

typedef uint8_t Glyph[GLYPH_SIDE][PLANES];

extern const Glyph score_digits[10], lives_digits[10];
extern const Group hud_picture[(HEIGHT - PLAY_HEIGHT) * COLUMNS];

Status status;
static int stale_buffers;

void hud_invalidate(void) {
    stale_buffers = 2;
}

void hud_add_score(int tens) {
    for (int place = SCORE_DIGITS - 2; place >= 0; place--) {
        tens += status.score[place];
        status.score[place] = (uint8_t)(tens % 10);
        tens /= 10;
    }
    int place = 0;
    while (place < SCORE_DIGITS - 1 && status.score[place] == status.best[place]) {
        place++;
    }
    if (status.score[place] > status.best[place]) {
        for (; place < SCORE_DIGITS; place++) {
            status.best[place] = status.score[place];
        }
    }
    hud_invalidate();
}

static void paint_glyph(const Glyph glyph, int x, int y) {
    uint8_t *to = (uint8_t *)screen_at(x >> 4, y) + (x >> 3 & 1);
    for (int row = 0; row < HEIGHT - y; row++, to += COLUMNS * sizeof(Group)) {
#pragma GCC unroll 4
        for (int plane = 0; plane < PLANES; plane++) {
            to[2 * plane] = glyph[row][plane];
        }
    }
}

/* The pixels of a column's group that lie left of x. */
static uint16_t left_of(int x, int column) {
    return (uint16_t)(0xffff0000UL >> clamp(x - 16 * column, 0, 16));
}

static void paint_shield(void) {
    for (int column = SHIELD_X >> 4; column <= (SHIELD_X + FULL_SHIELD) >> 4; column++) {
        const uint16_t gauge = left_of(SHIELD_X + FULL_SHIELD, column) & ~left_of(SHIELD_X, column);
        const uint16_t lit = gauge & left_of(SHIELD_X + status.shield, column);
        for (int row = SHIELD_Y; row < SHIELD_Y + SHIELD_ROWS; row++) {
            uint16_t *planes = screen_at(column, row)->planes;
            for (int plane = 0; plane < PLANES; plane++) {
                planes[plane] = (planes[plane] & ~gauge) | (SHIELD_COLOR >> plane & 1 ? lit : 0);
            }
        }
    }
}

void hud_paint(void) {
    if (stale_buffers == 0) {
        return;
    }
    stale_buffers--;
    Group *to = screen_at(0, PLAY_HEIGHT);
    for (int i = 0; i < (HEIGHT - PLAY_HEIGHT) * COLUMNS; i++) {
        to[i] = hud_picture[i];
    }
    for (int place = 0; place < SCORE_DIGITS; place++) {
        paint_glyph(score_digits[status.score[place]], 24 + GLYPH_SIDE * place, PLAY_HEIGHT);
        paint_glyph(score_digits[status.best[place]], 240 + GLYPH_SIDE * place, PLAY_HEIGHT);
    }
    paint_glyph(lives_digits[status.lives], 136, PLAY_HEIGHT + 1);
    paint_shield();
}
