#include <art_data.h>
#include <art_home.h>
#include <cell_layer.h>
#include <cell_memory.h>
#include <string.h>

#define ROM_MIXED_CASE ((const uint8_t *)0x8800)
#define CHARACTERS ((uint8_t *)ART_LOWEST_HOME)
#define CHARACTERS_IN_RAM 0x0d /* at $1400 */

extern uint8_t loom_art_moved;

void loom_art_load(void) {
    if (!loom_art_moved) {
        loom_art_moved = 1;
        memmove((uint8_t *)ART_HOME, loom_art_tiles, loom_art_tile_count * 8U);
        memcpy(CHARACTERS, ROM_MIXED_CASE, 8 * ART_SOLID_CODE);
        memset(CHARACTERS + 8 * ART_SOLID_CODE, 0xff, 8);
    }
    memset(loom_code, ART_SOLID_CODE, SPRITES_MAX);
    loom_mixed_case_set = CHARACTERS_IN_RAM;
    VIC_MEMORY = (VIC_MEMORY & 0xf0) | CHARACTERS_IN_RAM;
}
