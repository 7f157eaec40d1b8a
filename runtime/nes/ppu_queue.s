; The queue of writes; ppu_queue.h is its manual. An entry is an address, high byte first, then:
;
;       a value                         where the high byte is plain
;       a size and so many values       where it has RUN added
;       a count of quads and a value    where it has FILL added
;
; The first two kinds take at most 15 cycles a byte to send, so the queue's size bounds the time.
;
; An NTSC PPU can damage its palettes if its address leaves them from any but a first entry. So a
; run to them ends with a fill of no quads at $3F00, which goes on to $0000.

        .include "ppu.inc"
        .export _loom_ppu_put, _loom_ppu_run, _loom_ppu_fill
        .export _loom_ppu_address, _loom_ppu_source, _loom_ppu_filler

CAPACITY = 96                           ; 32 single cells: all that the cell layer writes in a frame
RUN      = $80
FILL     = $40
PALETTES = $3f00
EXIT_SIZE = 4

        .segment "PPU_QUEUE"
queue:  .res CAPACITY

        .bss
sent:   .res 1                          ; the NMI moves this up to `filled`
filled: .res 1
_loom_ppu_address:      .res 2
_loom_ppu_source:       .res 2
_loom_ppu_filler:       .res 1

        .code

; Waits for room for Y bytes, and starts an entry of kind A at X. Clobbers A.
.proc open
        pha
        ldx filled
        cpx sent
        beq restart
        tya
        clc
        adc filled
        cmp #CAPACITY + 1
        bcc :+
        jsr _ppu_flush
restart:
        ldx #0                          ; in this order, the NMI never finds `sent` below `filled`
        stx filled
        stx sent
        SET_VECTOR loom_sender, send
:       pla
        eor _loom_ppu_address+1
        and #RUN | FILL
        eor _loom_ppu_address+1
        sta queue,x
        lda _loom_ppu_address
        sta queue+1,x
        inx
        inx
        rts
.endproc

.proc _loom_ppu_put
        pha
        lda #0
        ldy #3
        jsr open
        pla
.endproc                                ; falls through

; Stores the entry's last byte, A, and hands the entry over.
.proc close
        sta queue,x
        inx
        stx filled
        lda _loom_ppu_blanked
        bne send
        rts
.endproc

; Returns carry clear if there was anything to send.
.proc send
        ldx sent
        cpx filled
        bcs return
        bit PPU_STATUS
        lda _loom_ppu_control
        and #<~CONTROL_STEP_32
        sta PPU_CONTROL
entry:  ldy queue,x
        sty PPU_ADDRESS
        lda queue+1,x
        sta PPU_ADDRESS
        lda queue+2,x
        inx
        inx
        inx
        cpy #FILL
        bcs several
        sta PPU_DATA
next:   cpx filled
        bcc entry
        stx sent
        clc
return: rts

several:
        cpy #RUN
        tay
        bcc fill
:       lda queue,x
        sta PPU_DATA
        inx
        dey
        bne :-
        beq next

fill:   beq leave_palettes
        lda queue,x
        inx
:
.repeat 4
        sta PPU_DATA
.endrepeat
        dey
        bne :-
        beq next

leave_palettes:
        sty PPU_ADDRESS
        sty PPU_ADDRESS
        inx
        bne next
.endproc

.proc _loom_ppu_run
        pha
        clc
        adc #3
        ldy _loom_ppu_address+1
        cpy #>PALETTES
        bne :+
        adc #EXIT_SIZE - 1              ; carry is set
:       tay
        lda #RUN
        jsr open
        lda _loom_ppu_source
        sta ptr1
        lda _loom_ppu_source+1
        sta ptr1+1
        pla
        sta size
        ldy #0
:       sta queue,x
        inx
        lda (ptr1),y
        iny
        cpy size
        bne :-
        ldy _loom_ppu_address+1
        cpy #>PALETTES
        bne done
        ldy #0
:       sta queue,x
        inx
        lda exit,y
        iny
        cpy #EXIT_SIZE
        bne :-
done:   jmp close

exit:   .byte >PALETTES | FILL, <PALETTES, 0, 0

        .bss
size:   .res 1
        .code
.endproc

.proc _loom_ppu_fill
        pha
        lda #FILL
        ldy #CAPACITY
        jsr open
        pla
        sta queue,x
        inx
        lda _loom_ppu_filler
        jsr close
.endproc                                ; falls through

; Clobbers only A.
.proc _ppu_flush
:       lda sent
        cmp filled
        bcc :-
        rts
.endproc
