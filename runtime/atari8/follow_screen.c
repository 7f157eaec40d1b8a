/* Finds the stops of the display list: the instructions that an interrupt can be put on. */
#include <spriteloom/sprites.h>
#include <string.h>

#define DISPLAY_LIST (*(uint8_t **)0x230)

#define INTERRUPT 0x80
#define HAS_ADDRESS 0x40
#define SCROLLS 0x20
#define MODE 0x0f
#define MODE_BLANK 0
#define MODE_JUMP 1

#define FIRST_LINE 8
#define END_LINE 248
/* From an interrupt to the last of four reloads, across the first line of a row. */
#define LEAD_LINES 4
#define STOP_SPACING 4 /* at least, so that a quarter of its line identifies a stop */

extern uint8_t loom_stop_line[END_LINE]; /* by a sprite's y: the last stop that is in time */
uint8_t loom_stop_low[END_LINE / STOP_SPACING], loom_stop_high[END_LINE / STOP_SPACING];
uint8_t *loom_followed_list;

static uint8_t last_stop;

static void add_stop(uint8_t line, const uint8_t *instruction) {
    uint8_t from = last_stop ? last_stop + LEAD_LINES : 0;
    memset(loom_stop_line + from, last_stop ? last_stop : line, line + LEAD_LINES - from);
    loom_stop_low[line / STOP_SPACING] = (uint8_t)(uint16_t)instruction;
    loom_stop_high[line / STOP_SPACING] = (uint8_t)((uint16_t)instruction >> 8);
    last_stop = line;
}

/* Lines are counted as with VSCROL at 0. Any other value only brings an interrupt sooner, and each
 * reload waits for its own line. */
void sprites_follow_screen(void) {
    static const uint8_t heights[] = {0, 1, 8, 10, 8, 16, 8, 16, 8, 4, 4, 2, 1, 2, 1, 1};
    static uint8_t code, mode, height, scrolled, kept_bits;
    static uint16_t line;
    register uint8_t *at = DISPLAY_LIST;

    /* A list that we have followed may hold the interrupts of the plan on show. */
    kept_bits = at == loom_followed_list ? 0xff : (uint8_t)~INTERRUPT;
    loom_followed_list = at;
    last_stop = scrolled = 0;
    for (line = FIRST_LINE - 1; line < END_LINE;) {
        code = *at;
        mode = code & MODE;
        if (code & ~kept_bits) {
            *at = code & kept_bits;
        }
        if (mode == MODE_JUMP && (code & HAS_ADDRESS)) {
            break;
        }
        height = mode == MODE_BLANK ? (code >> 4 & 7) + 1 : heights[mode];
        if (mode > MODE_JUMP && (code & SCROLLS)) {
            scrolled = 1;
        } else if (scrolled) {
            scrolled = 0;
            height = 1;
        }
        line += height;
        if (line >= last_stop + STOP_SPACING && line < END_LINE - LEAD_LINES) {
            add_stop((uint8_t)line, at);
        }
        if (mode == MODE_JUMP) {
            at = *(uint8_t **)(at + 1);
        } else {
            at += mode != MODE_BLANK && (code & HAS_ADDRESS) ? 3 : 1;
        }
    }
    if (!last_stop) {
        add_stop(FIRST_LINE, at);
    }
    memset(loom_stop_line + last_stop + LEAD_LINES, last_stop, END_LINE - LEAD_LINES - last_stop);
}
