; The sprite layer's state, for its assembly. oam.h has the same for its C.

        .include "ppu.inc"

.ifndef SPRITES_MAX
SPRITES_MAX = 64
.endif
.assert SPRITES_MAX >= 1 && SPRITES_MAX <= 64, error, "SPRITES_MAX must be from 1 to 64"

; Sprite n is in group n mod 8. A group fills one of OAM's eight blocks.
GROUPS     = 8
GROUP_SIZE = (SPRITES_MAX + GROUPS - 1) / GROUPS
ROOM       = GROUPS * GROUP_SIZE

.struct Entry
        top       .byte
        tile      .byte
        attribute .byte
        left      .byte
.endstruct

        .global _loom_oam, _loom_count, _loom_drawn, _loom_block_of
        .global _loom_x, _loom_y, _loom_tile, _loom_attribute
