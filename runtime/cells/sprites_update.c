/* Each sprite in turn enters its new cell and then leaves its old one, so none is ever off the
 * screen. The statements are small because cc65 compiles those to plain indexed loads and stores.
 */
#include <cell_layer.h>
#include <cell_steps.h>
#include <string.h>

#define n loom_n
#define other loom_index

/* Counts of the sprites that stand in cells whose numbers end alike. Only when a sprite leaves one
 * above 0 must the others be searched for one that it has uncovered. */
#define TALLY_OF(low) ((low)&0x7f)
static uint8_t tallies[TALLY_OF(0xff) + 1];

/* The number of each row's first cell. */
static uint8_t row_low[TEXT_ROWS], row_high[TEXT_ROWS];

/* The number of the cell that each sprite stands in. */
static uint8_t cell_low[SPRITES_MAX], cell_high[SPRITES_MAX];

static uint8_t drawn;

#if TEXT_COLOR_PER_CELL
#define DRAW(sprite, low, high)                                                                    \
    CELL_PUT(low, high, loom_code[sprite]);                                                        \
    CELL_PAINT(low, high, loom_color[sprite])
#else
#define DRAW(sprite, low, high) CELL_PUT(low, high, loom_code[sprite])
#endif

/* Adds a position's high byte to its count of cells. Any that is off the stage gets too large. */
#define ADD_HIGH(cells, high)                                                                      \
    if ((high)[n]) {                                                                               \
        (cells) |= (high)[n] < 4 ? (uint8_t)((high)[n] << 5) : 0x80;                               \
    }

/* On a screen that is new or has been cleared, no sprite stands anywhere. */
static void start_afresh(void) {
    static uint16_t number;
    static uint8_t row;
    loom_screen_known = 1;
    memset(cell_high, CELL_NOWHERE, sizeof cell_high);
    memset(tallies, 0, sizeof tallies);
    number = loom_first_cell = CELL_FIRST();
    for (row = 0; row < TEXT_ROWS; ++row, number += CELL_STRIDE) {
        row_low[row] = (uint8_t)number;
        row_high[row] = (uint8_t)(number >> 8);
    }
}

uint8_t sprites_update(void) {
    if (CELL_FIRST() != loom_first_cell || !loom_screen_known) {
        start_afresh();
    }
    CELL_OPEN();
    n = drawn = loom_count;
    while (n) {
        --n;
        loom_old_low = cell_low[n];
        loom_old_high = cell_high[n];
        loom_index = loom_y[n] >> 3;
#if LOOM_TALL
        ADD_HIGH(loom_index, loom_y_high)
#endif
        if (loom_index >= TEXT_ROWS) {
            goto hidden;
        }
        loom_low = loom_x[n] >> 3;
#if LOOM_WIDE
        ADD_HIGH(loom_low, loom_x_high)
#endif
        if (loom_low >= TEXT_COLUMNS) {
        hidden:
            cell_high[n] = CELL_NOWHERE;
            --drawn;
        } else {
            ADD_ROW(row_low, row_high);
            if (loom_low == loom_old_low && loom_high == loom_old_high) {
                if (loom_restyled[n]) {
                    loom_restyled[n] = 0;
                    DRAW(n, loom_low, loom_high);
                }
                continue;
            }
            cell_high[n] = loom_high;
            cell_low[n] = loom_low;
            INCREMENT(tallies, TALLY_OF(loom_low));
            DRAW(n, loom_low, loom_high);
        }

        if (loom_old_high == CELL_NOWHERE) {
            continue;
        }
        if (DECREMENT(tallies, TALLY_OF(loom_old_low))) {
            other = loom_count;
            do {
                FIND_EARLIER(cell_low, loom_old_low, erase);
            } while (cell_high[other] != loom_old_high);
            DRAW(other, loom_old_low, loom_old_high);
            continue;
        }
    erase:
        CELL_PUT(loom_old_low, loom_old_high, loom_background);
    }
    CELL_CLOSE();
    return drawn;
}

uint8_t sprites_plan(void) {
    return sprites_update();
}
