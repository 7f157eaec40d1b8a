/* Four columns of sprites at the closest spacing, over the program's own scrolling screen, with a
 * slow frame hook. Build with -D ROW, an ANTIC instruction, and -D ROWS. */
#include <spriteloom.h>
#include <string.h>

#define BYTE(address) (*(volatile uint8_t *)(address))
#define WORD(address) (*(uint16_t *)(address))
#define HSCROL BYTE(0xd404)
#define VSCROL BYTE(0xd405)
#define VCOUNT BYTE(0xd40b)
#define SDLST WORD(0x230)
#define COLORS ((uint8_t *)0x2c4)
#define CHBAS BYTE(0x2f4)
#define LAST_KEY BYTE(0x2fc)
#define BLANK_8 0x70
#define JUMP_AND_WAIT 0x41

#ifndef ROW
#define ROW 4
#define ROWS 24
#endif

#define LIST ((uint8_t *)0x8000)
#define FONT ((uint8_t *)0x8400)
#define CELLS ((uint8_t *)0x8800)
#define LOAD_ADDRESS 0x40
#define PITCH (SPRITES_HEIGHT + 4)
#define STEPS 120
#define PATTERN 0x1b /* all four colours; as a character, one whose rows are the same */

uint8_t step, hooked, ended, key;
uint16_t vectors[6]; /* before and after */

static void hook(void) {
    static uint8_t scratch[64];
    HSCROL = hooked & 15;
    VSCROL = hooked / 3 & 7;
    memset(scratch, ++hooked, sizeof scratch);
    while (VCOUNT < 20 || VCOUNT > 100) {
    }
}

static void make_screen(void) {
    uint8_t *at = LIST;
    uint8_t row;
    memset(at, BLANK_8, 3);
    at += 3;
    for (row = 0; row < ROWS; ++row, at += 3) {
        at[0] = (row == ROWS - 1 ? ROW & ~0x20 : ROW) | LOAD_ADDRESS;
        *(uint8_t **)(at + 1) = CELLS;
    }
    at[0] = JUMP_AND_WAIT;
    *(uint8_t **)(at + 1) = LIST;
    memset(FONT + PATTERN * 8, PATTERN, 8);
    memset(CELLS, PATTERN, 48);
    COLORS[0] = 0x02;
    COLORS[1] = 0x04;
    COLORS[2] = 0x06;
    frame_wait();
    CHBAS = 0x84;
    SDLST = (uint16_t)LIST;
}

static void note_vectors(uint16_t *to) {
    to[0] = WORD(0x200);
    to[1] = WORD(0x222);
    to[2] = WORD(0x224);
}

static void arrange(void) {
    static uint8_t n, x, y, top, stagger;
    stagger = step / 40 * 5 / 2;
    top = 2 + step % 40 * 4 + step % 40 / 10;
    x = 0;
    for (n = 0; n < 16; ++n, x += 16) {
        if (n < 4) {
            y = top;
        }
        sprites_place(n, 112 + ((n & 4) ? 255 - x : x), y);
        if (n < 3) {
            top += stagger;
        } else {
            y += (n & 3) == 3 ? PITCH - 3 * stagger : stagger;
        }
    }
}

int main(void) {
    uint8_t n;
    note_vectors(vectors);
    sprites_begin(16);
    make_screen();
    for (n = 0; n < 16; ++n) {
        sprites_set_color(n, (uint8_t)(0x18 + n % 15 * 0x10));
    }
    frame_set_hook(hook);
    frame_wait();
    for (step = 1; step < STEPS; ++step) {
        arrange();
        sprites_update();
        frame_wait();
    }
    key = LAST_KEY;
    frame_set_hook(NULL);
    sprites_end();
    note_vectors(vectors + 3);
    for (ended = 1; ended;) {
    }
    return 0;
}
