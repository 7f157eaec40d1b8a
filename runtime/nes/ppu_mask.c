#include <spriteloom/frame.h>

#include <stdbool.h>

#define MASK_PICTURE 0x18

extern uint8_t loom_ppu_mask;
extern volatile bool loom_ppu_mask_is_new, loom_ppu_view_is_new, loom_ppu_blanked, loom_oam_faded;

void ppu_set_mask(uint8_t value) {
    loom_ppu_mask = value;
    loom_ppu_view_is_new = true;
    loom_ppu_mask_is_new = true;
    loom_ppu_blanked = false;
    if (!(value & MASK_PICTURE)) {
        frame_wait(); /* which also empties the queue */
        loom_ppu_blanked = true;
        loom_oam_faded = true;
    }
}
