; Copying the program's shapes and colours into a bank.

        .include "engine.inc"
        .include "look_banks.inc"

; Copies `from` to `to` if the next bit of `stale` says so.
.macro REFRESH from, to
        .local copy, done
        lsr stale
        bcc done
        ldx loom_count
copy:   lda from-1,x
        sta to-1,x
        dex
        bne copy
done:
.endmacro

stale = ptr1

; Brings the bank that the front plan does not use up to date, as loom_look. Keeps Y.
.proc loom_refresh_looks
        ldx loom_front
        lda plan_look,x
        and #BANK_A
        beq :+
        lda #BANK_A | BANK_B
:       eor #BANK_A
        eor loom_look
        and #BANK_A | BANK_B
        eor loom_look
        sta loom_look
        and loom_look_stale
        sta stale
        eor loom_look_stale
        sta loom_look_stale
        REFRESH loom_shape, loom_shapes_a
        REFRESH loom_color, loom_colors_a
        REFRESH loom_shape, loom_shapes_b
        REFRESH loom_color, loom_colors_b
        rts
.endproc
