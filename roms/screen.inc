; Printing: characters, return, home, clear, reverse and the two character sets. Other controls are
; ignored.

; Keeps every register.
.proc print
        sta character
        SAVE_REGISTERS
        lda character
        and #$60
        bne visible
        lda character
        jsr control
        jmp done
visible:
        lda character
        bpl :+
        ora #$40
        and #$7f
        bne code
:       cmp #$60
        bcc :+
        and #$5f
        bne code
:       and #$3f
code:   jsr print_code
done:   RESTORE_REGISTERS
        clc
        rts
.endproc

.proc print_code
        ldx reverse
        beq :+
        ora #$80
:       ldy column
        jsr put_code
        iny
        sty column
        cpy #COLUMNS
        bcc :+
        jmp new_line
:       rts
.endproc

.proc control
        cmp #RETURN
        bne :+
        POKE reverse, 0
        jmp new_line
:       cmp #CLEAR
        beq clear_screen
        cmp #HOME
        beq home
        tax
        and #$7f
        cmp #REVERSE
        bne :+
        txa
        eor #NORMAL
        sta reverse
        rts
:       cmp #LOWER
        bne done
        cpx #UPPER
        SELECT_CASE                     ; the carry is set for capitals and graphics
done:   rts
.endproc

.proc clear_screen
        POKE row, ROWS - 1
:       jsr blank_line
        dec row
        bpl :-
.endproc
.proc home
        POKE row, 0, column, 0
.endproc

; Points `line`, and `color_line`, at the cursor's row.
.proc find_line
        ldx row
        lda row_low,x
        sta line
        lda row_high,x
        ora screen_page
        sta line+1
.ifndef PET
        lda line
        sta color_line
        lda line+1
        and #3
        ora #>COLOR_RAM
        sta color_line+1
.endif
        rts
.endproc

.proc new_line
        POKE column, 0
        inc row
        lda row
        cmp #ROWS
        bcc find_line
        POKE row, 0
scroll: jsr find_line
        ldx #line
        jsr pull_up
.ifndef PET
        ldx #color_line
        jsr pull_up
.endif
        inc row
        lda row
        cmp #ROWS - 1
        bne scroll
.endproc
.proc blank_line
        jsr find_line
        ldy #COLUMNS - 1
:       lda #' '
        jsr put_code
        dey
        bpl :-
        rts
.endproc

; Copies the next row over the one that the pointer at X leads to.
.proc pull_up
        lda 0,x
        sta source
        lda 1,x
        sta source+1
        ldy #COLUMNS
:       lda (source),y
        sta (0,x)
        inc 0,x
        bne :+
        inc 1,x
:       iny
        cpy #2 * COLUMNS
        bne :--
        rts
.endproc

; Writes A in column Y.
put_code:
        sta (line),y
.ifndef PET
        lda color
        sta (color_line),y
.endif
        rts

.proc plot
        bcs :+
        stx row
        sty column
        jsr find_line
:       ldx row
        ldy column
        rts
.endproc

screen_size:
        ldx #COLUMNS
        ldy #ROWS
        rts

row_low:
.repeat ROWS, each
        .byte <(each * COLUMNS)
.endrepeat
row_high:
.repeat ROWS, each
        .byte >(each * COLUMNS)
.endrepeat
