; What the layers' sprites_protect have in common.

        .import popa

MOST_PROTECTED = 4

; Takes the call's arguments, and stores them cut down to sprites that exist.
.macro STORE_PROTECTED first, count
        .local few, fits
        cmp #MOST_PROTECTED
        bcc few
        lda #MOST_PROTECTED
few:    sta count
        jsr popa
        sta first
        lda #SPRITES_MAX
        sec
        sbc first
        bcs :+
        lda #0
:       cmp count
        bcs fits
        sta count
fits:
.endmacro
