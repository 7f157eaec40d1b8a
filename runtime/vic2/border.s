; void sprites_extend(bool on)
;
; The VIC starts the lower border at line 251 with 25 rows, and at 247 with 24. Entries in the
; raster list show it the other height at both lines, then put the program's back. The last of
; them also retires sprites whose y the low byte of the line will match again past line 255.

        .include "raster.inc"
        .import _loom_clear_idle_byte, _loom_restore_idle_byte
        .export _sprites_extend, loom_watch_border

LAST_GHOST_Y    = 55
TO_25_ROWS      = 0
TO_24_ROWS      = 1
RESTORE         = 2

        .bss
rows:   .res 1                          ; the program's ROWS_25 bit while the library has it
changed: .res 1                         ; not 0 while it has

        .code

.proc _sprites_extend
        tax
        beq close
        lda #1
        sta _loom_extended
        lda #LAST_Y_OPEN
        sta loom_last_y
        jsr _loom_clear_idle_byte
.endproc
        ; falls through

; Has ghosts retired, and sprites shown as high up as the frame allows.
.proc loom_watch_border
        SET_JUMP loom_list_extras, add_entries
        SET_JUMP loom_list_action, act
        SET_JUMP loom_close_border, close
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
        bit loom_styled
        bmi :+
        lda #FIRST_Y_CLOSED
        sta loom_first_y
:       jmp _loom_restore_idle_byte
.endproc

.macro ADD_ENTRY line, action
        lda #line
        ldy #action
        jsr add_entry
.endmacro

.proc add_entries
        lda _loom_extended
        beq closed
        ADD_ENTRY 243, TO_25_ROWS       ; the program may go to 24 rows while the plan shows
        ADD_ENTRY 248, TO_24_ROWS
ghosts: ADD_ENTRY 252, RESTORE
        rts
closed: bit loom_styled                 ; a tall ghost would last into the next frame
        bmi ghosts
        rts
.endproc

.proc add_entry
        sta new_line
        sty new_value
        lda #0
        sta new_address
        sta new_address+1
        jsr loom_insert_entry
        inx
        rts
.endproc

; Does action Y. Keeps X.
.proc act
        cpy #RESTORE
        beq restore
        lda changed
        bne :+
        inc changed
        lda VIC_CONTROL
        and #ROWS_25
        sta rows
:       lda rows_for,y
set_rows:
        eor VIC_CONTROL
        and #ROWS_25
        eor VIC_CONTROL
        and #<~RASTER_HIGH
        sta VIC_CONTROL
        rts

restore:
        lda #LAST_GHOST_Y + 1
.repeat ::CHANNELS, channel
        cmp VIC_Y + 2 * channel
        bcc :+
        sta VIC_Y + 2 * channel
:
.endrepeat
        lda rows
        lsr changed
        bcs set_rows
        rts
.endproc

        .rodata
rows_for:
        .byte ROWS_25, 0
