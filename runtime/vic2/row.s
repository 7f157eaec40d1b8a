; A row: a tight batch of up to eight slots that starts three lines after its channels are free.
;
; Its y are written while the old sprites show, and the rest goes into the operands of `fire`. That
; writes the shape pointers once the old sprites' last line is fetched, and the others after it.

        .include "engine.inc"
        .include "look_banks.inc"
        .include "timing.inc"

OPCODE_LDA      = $a9
OPCODE_BCC      = $90
STORE_SIZE      = 5                     ; lda #, sta: `fire` has one for a pointer, two for the rest

.define PREPARE_OF(lane) .ident(.sprintf("prepare_%d", lane))

; Prepares slot Y, which holds sprite A, and returns if that was the last. Carry stays clear.
.macro PREPARE lane
.ident(.sprintf("prepare_%d", lane)):
        adc bank
        tax
        lda plan_y,y
        sta VIC_Y + 2 * (7 - lane)
        lda loom_shapes_a,x
        sta pointers + STORE_SIZE * lane + 1
        lda plan_x,y
        sta others + 2 * STORE_SIZE * lane + 1
        lda loom_colors_a,x
        sta others + 2 * STORE_SIZE * lane + STORE_SIZE + 1
        lda #OPCODE_LDA
        sta pointers + STORE_SIZE * lane
        sta others + 2 * STORE_SIZE * lane
        iny
        lda plan_sprite,y
        bpl :+
        rts
:
.endmacro

        .bss
bank:       .res 1                      ; how far the plan's shapes and colours are from bank A's
first_lane: .res 1
end_lane:   .res 1

        .code

.repeat CHANNELS, lane
        PREPARE lane
.endrepeat
        jmp prepare_0

; Takes A = the row's first lane. Returns A and X = where its interrupt is to go. Keeps Y.
.proc loom_aim_row
        sta first_lane
        tax
        lda prepares_low,x
        sta prepare+1
        lda prepares_high,x
        sta prepare+2
        lda #<row
        ldx #>row
        rts
.endproc

        .data                           ; the code changes itself

; Takes X = the sprite in slot Y.
row:    cld
        lda loom_load_0 + LOAD_SHAPE_TO + 1
.repeat CHANNELS, lane
        sta pointers + STORE_SIZE * lane + 4
.endrepeat
        lda loom_load_0 + LOAD_SHAPE_FROM
        sec
        sbc #<loom_shapes_a
        sta bank
        txa
        clc
prepare:
        jsr $ffff
        sty loom_position
        LANE_OF_SLOT
        sta end_lane
        tax
        lda loom_resumes,x
        sta resume+1
        tya
        sbc end_lane                    ; carry is set
        tay
        lda plan_x_high,y               ; as at a stop in beam.s
        eor plan_x_high-CHANNELS,y
        and loom_first_lanes,x
        eor plan_x_high-CHANNELS,y
        sta x_high+1
        bcs any_left                    ; always

; The stores of a lane that is not in the row are branched over.
skip:   ldy stores,x
        lda #OPCODE_BCC
        sta pointers,y
        lda #STORE_SIZE - 2
        sta pointers+1,y
        ldy double_stores,x
        lda #OPCODE_BCC
        sta others,y
        lda #2 * STORE_SIZE - 2
        sta others+1,y
        inx
        cpx #CHANNELS
        bne any_left
        ldx #0
any_left:
        cpx first_lane
        bne skip

        ldy loom_position
        lda plan_y-CHANNELS-1,y
        adc #HEIGHT - 2                 ; carry is set
        tax
        inx
fire:   cmp VIC_RASTER
        bcs fire
pointers:
.repeat CHANNELS, lane
        lda #0
        sta $ff00 + <SHAPE_POINTERS + 7 - lane
.endrepeat
:       cpx VIC_RASTER
        bcs :-
others:
.repeat CHANNELS, lane
        lda #0
        sta VIC_X + 2 * (7 - lane)
        lda #0
        sta VIC_COLOR + 7 - lane
.endrepeat
x_high: lda #0
        sta VIC_X_HIGH
resume: lda #0
        ldx plan_sprite,y
        jmp loom_stopped

        .rodata
prepares_low:
.repeat CHANNELS, lane
        .byte <PREPARE_OF lane
.endrepeat
prepares_high:
.repeat CHANNELS, lane
        .byte >PREPARE_OF lane
.endrepeat
stores:
.repeat CHANNELS, lane
        .byte STORE_SIZE * lane
.endrepeat
double_stores:
.repeat CHANNELS, lane
        .byte 2 * STORE_SIZE * lane
.endrepeat
