; The raster list as the planner sees it: stretches of lines in which no batch can run.

        .include "raster.inc"

TOP_BUSY = 26                           ; the line by which the first eight slots are loaded

        .bss
loom_entry_at:      .res 3 * LIST_STRIDE
loom_entry_low:     .res 3 * LIST_STRIDE
loom_entry_high:    .res 3 * LIST_STRIDE
loom_entry_value:   .res 3 * LIST_STRIDE
loom_entry_irq:     .res 2 * LIST_STRIDE
loom_list_planned:  .res 1              ; 1 if the back plan has the program's list as it stands
loom_list_base:     .res 1              ; that plan's base
passed:             .res 1              ; the next entry that the planner will meet
busy_until:         .res 1

        .data
loom_list_extras:   jmp nothing         ; inserts the library's entries before X, and moves X on

        .code

.proc loom_use_list
        SET_JUMP loom_list_prepare, prepare
        SET_JUMP loom_list_pass, pass
        SET_JUMP loom_list_turn, loom_run_entries
        lda loom_unusual
        ora #LISTED
        sta loom_unusual
.endproc
nothing:
        rts

; Inserts the new entry into the list from list_start to X - 1, after those of its line. Keeps X.
.proc loom_insert_entry
        txa
        tay
next:   cpy list_start
        beq store
        lda new_line
        cmp entry_at-1,y
        bcs store
        lda entry_at-1,y
        sta entry_at,y
        lda entry_low-1,y
        sta entry_low,y
        lda entry_high-1,y
        sta entry_high,y
        lda entry_value-1,y
        sta entry_value,y
        dey
        jmp next
store:  lda new_line
        sta entry_at,y
        lda new_address
        sta entry_low,y
        lda new_address+1
        sta entry_high,y
        lda new_value
        sta entry_value,y
        rts
.endproc

; Gives the back plan its list. Returns A = the line of its first interrupt.
.proc prepare
        ldx base
        stx loom_list_base
        beq :+
        ldx #LIST_STRIDE
:       stx list_start
        stx passed
        ldy #0
copy:   cpy loom_entry_count
        beq copied
        lda entry_at+DRAFT,y
        sta entry_at,x
        lda entry_low+DRAFT,y
        sta entry_low,x
        lda entry_high+DRAFT,y
        sta entry_high,x
        lda entry_value+DRAFT,y
        sta entry_value,x
        inx
        iny
        bne copy
copied: jsr loom_list_extras
        lda #1
        sta loom_list_planned
        lda #TOP_BUSY
        sta busy_until
        lda #NO_ENTRY
next:   sta entry_irq,x
        cpx list_start
        beq done
        dex
        lda entry_at,x
        sbc #ENTRY_EARLY                ; carry is set
        bcs next
        lda #0
        beq next
done:   rts
.endproc

; Moves `obstacle` to the next entry, and `ready` past this one. Keeps X.
; An entry takes up to 85 cycles, which is two lines; a change of screen takes seven more.
.proc pass
        ldy passed
        inc passed
        lda entry_irq+1,y
        sta obstacle
        lda entry_at,y
        cmp busy_until
        bcs :+
        lda busy_until
:       clc
        adc #2
        bcs saturated
        sta busy_until
        lda entry_high,y
        cmp #>VIC_BANK
        beq moves_screen
        lda entry_low,y
        cmp #<VIC_MEMORY
        bne :+
moves_screen:
        lda busy_until
        adc #7 - 1                      ; carry is set
        bcs saturated
        sta busy_until
:       tya                             ; a long run of entries meets bad lines
        lsr a
        lda busy_until
        adc #0
        bcs saturated
        sta busy_until
        adc #2
        bcc :+
saturated:
        lda #255
        sta busy_until
:       cmp ready
        bcc :+
        sta ready
:       rts
.endproc
