/* A hook in C that uses VERA, while the program is using it too; then sprites_end. */
#include <spriteloom.h>

#define IRQ_VECTOR (*(uint16_t *)0x0314)
#define TEXT "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

volatile uint8_t hooks, stage;
uint16_t vectors[2];

static void hook(void) {
    text_put_char(0, 1, (char)('0' + ++hooks % 10));
}

void main(void) {
    vectors[0] = IRQ_VECTOR;
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
    sprites_begin(3);
    sprites_set_color(0, SPRITELOOM_YELLOW);
    sprites_place(0, 100, 100);
    sprites_place(3, 200, 100);
    sprites_place(200, 200, 200);
    frame_set_hook(hook);
    for (stage = 1; hooks < 40;) {
        text_print(0, 0, TEXT);
        sprites_update();
    }
    sprites_end();
    vectors[1] = IRQ_VECTOR;
    for (stage = 2;;) {
    }
}
