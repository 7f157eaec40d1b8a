; void sprites_extend(bool on)
;
; The VIC-IV has registers for the borders. It works them out anew whenever $D011, $D016 or $D018
; is written, as at the top of every frame, so an entry in the raster list then moves them again.

        .include "raster.inc"
        .export _sprites_extend, loom_watch_border

OPEN_BOTTOM = 600                       ; below the picture on PAL, and past the frame on NTSC

        .code

.proc _sprites_extend
        tax
        beq close
        lda #1
        sta _loom_extended
        lda #LAST_Y_OPEN
        sta loom_last_y
        SET_JUMP loom_list_extras, add_entry
        SET_JUMP loom_list_action, open
        SET_JUMP loom_close_border, close
.endproc
        ; falls through

; Has sprites shown as high up as the frame allows. Only a plan with a list looks at styles.
.proc loom_watch_border
        jsr loom_use_list
        jsr loom_start
        lda _loom_first_y_open
        sta loom_first_y
        rts
.endproc

.proc close
        lda #0
        sta _loom_extended
        lda #LAST_Y_CLOSED
        sta loom_last_y
        rts
.endproc

; Once the border has been open, every plan has the entry, and its value says whether it still is.
.proc add_entry
        lda _loom_extended
        sta new_value
        lda #0
        sta new_line
        sta new_address
        sta new_address+1
        jsr loom_insert_entry
        inx
        rts
.endproc

; Opens the borders, or if Y is 0 has the VIC put them back. Keeps X.
.proc open
        tya
        beq put_back
        lda VIC_TOP_BORDER+1
        and #$f0                        ; the rest is for the sprites' bitplane modes
        sta VIC_TOP_BORDER+1
        lda #0
        sta VIC_TOP_BORDER
        lda VIC_BOTTOM_BORDER+1
        and #$f0
        ora #>OPEN_BOTTOM
        sta VIC_BOTTOM_BORDER+1
        lda #<OPEN_BOTTOM
        sta VIC_BOTTOM_BORDER
        rts
put_back:
        lda VIC_MEMORY
        sta VIC_MEMORY
        rts
.endproc
