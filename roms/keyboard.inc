; The keyboard, without shifts or repeats. A key map has eight codes a row, bit 0 first; 0 is a key
; that types nothing.

key_map:
        KEY_MAP
KEY_ROWS = (* - key_map) / 8

.proc scan_keys
        ldy #0
row:    tya
        lsr
        lsr
        lsr
        tax
        READ_KEY_ROW
        cmp #$ff
        bne column
        tya
        adc #8 - 1                      ; the carry is set
        tay
        bne next_row
column: lsr
        bcs next
        ldx key_map,y
        bne down
next:   iny
        tax
        tya
        and #7
        beq next_row
        txa
        jmp column
next_row:
        cpy #KEY_ROWS * 8
        bne row
        POKE last_key, 0
.ifdef ::held_key
        POKE held_key, $ff
.endif
done:   rts

down:
.ifdef ::held_key
        sty held_key
.endif
        cpx last_key
        beq done
        stx last_key
        txa
        ldx key_count
        cpx #KEY_BUFFER_SIZE
        bcs done
        sta key_buffer,x
        inc key_count
        rts
.endproc

; Returns the oldest key, or 0.
.proc get_key
        lda key_count
        beq done
        sei
        ldy key_buffer
        ldx #0
:       lda key_buffer+1,x
        sta key_buffer,x
        inx
        cpx key_count
        bne :-
        dec key_count
        cli
        tya
done:   clc
        rts
.endproc

.ifndef PET
row_selects:
        .byte $fe, $fd, $fb, $f7, $ef, $df, $bf, $7f
.endif
