; void sprites_set_shape(uint8_t n, uint8_t shape). Animation calls it for every sprite in a frame.

        .include "oam.inc"
        .export _sprites_set_shape
        .import popa

SECOND_INK = $04                        ; as in oam.h

.proc _sprites_set_shape
        tax
        jsr popa
.ifdef ::SPRITELOOM_DEBUG
        .import _loom_report_index
        cmp _loom_count
        bcc :+
        jmp _loom_report_index
:
.else
        cmp #SPRITES_MAX
        bcs done
.endif
        tay
.ifndef ::SPRITELOOM_OWN_CHR
        .import _loom_solid_tile
        cpx _loom_solid_tile
        bcc :+
        lda _loom_attribute,y
        and #SECOND_INK
        beq :+
        inx
:
.endif
        txa
        sta _loom_tile,y
        tya
        and #GROUPS - 1
        tax
        lda #GROUPS
        sta _loom_block_of,x
done:   rts
.endproc
