/* Hands new register values to vblank.s. */
#include <spriteloom_ppu.h>

#include <stdbool.h>

#define TABLE_HEIGHT 240
#define CONTROL_NMI 0x80
#define CONTROL_TABLE 0x03

extern struct { uint8_t scroll_x, scroll_y, table; } loom_ppu_view;
extern uint8_t loom_ppu_control;
extern volatile bool loom_ppu_view_is_new;

void ppu_set_scroll(uint16_t x, uint16_t y) {
    loom_ppu_view_is_new = false;
    loom_ppu_view.scroll_x = (uint8_t)x;
    loom_ppu_view.table = (uint8_t)(x >> 8) & 1;
    if (y >= TABLE_HEIGHT) {
        y -= TABLE_HEIGHT;
        loom_ppu_view.table |= 2;
    }
    loom_ppu_view.scroll_y = (uint8_t)y;
    loom_ppu_view_is_new = true;
}

void ppu_set_control(uint8_t value) {
    loom_ppu_control = (value & (uint8_t)~CONTROL_TABLE) | CONTROL_NMI;
    loom_ppu_view_is_new = true;
}
