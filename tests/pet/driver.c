/* Makes the calls that a test has written into `calls`, each time that it passes `fetch`. */
#include <spriteloom.h>

enum { UPDATE, BEGIN, PLACE, SHAPE, DEFINE, HIDE, CODE, PRINT, CLEAR, END };

struct {
    uint8_t name, n;
    uint16_t x, y;
} calls[64], *call;
uint8_t shown;

void fetch(void) {}

static void make_call(void) {
    const uint8_t low = (uint8_t)call->x, high = (uint8_t)(call->x >> 8);
    switch (call->name) {
    case BEGIN:
        sprites_begin(call->n);
        break;
    case PLACE:
        sprites_place(call->n, call->x, call->y);
        break;
    case SHAPE:
        sprites_set_shape(call->n, low);
        break;
    case DEFINE:
        sprites_define_shape(call->n, high >> 4, high, low >> 4, low);
        break;
    case HIDE:
        sprites_hide(call->n);
        break;
    case CODE:
        text_put_screen_code(low, (uint8_t)call->y, call->n);
        break;
    case PRINT:
        text_print(low, (uint8_t)call->y, "Pet 1");
        break;
    case CLEAR:
        text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
        break;
    case END:
        sprites_end();
        break;
    }
}

void main(void) {
    for (;;) {
        fetch();
        for (call = calls; call->name != UPDATE; ++call) {
            make_call();
        }
        shown = sprites_update();
    }
}
