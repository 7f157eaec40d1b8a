#include <cell_memory.h>
#include <spriteloom/text.h>

#define IS_NTSC (*(uint8_t *)0xd014 & 0x0e)
#define ONE_HUE 0x10

uint8_t loom_tune_color(uint8_t color) {
    switch (color) {
    case SPRITELOOM_RED:
    case SPRITELOOM_CYAN:
    case SPRITELOOM_PURPLE:
    case SPRITELOOM_GREEN:
    case SPRITELOOM_BLUE:
    case SPRITELOOM_YELLOW:
        return IS_NTSC ? (uint8_t)(color + ONE_HUE) : color;
    default:
        return color;
    }
}
