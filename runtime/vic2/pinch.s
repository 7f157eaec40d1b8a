; Tight batches: those that an interrupt at the line where their channels are free would be too slow
; for. They come early, prepare, and wait for the beam. tighten.s plans them, as PINCH in plan_line.
;
; A chain, loaded here, takes its slots one by one, each two lines or more after its channel is
; free. A row is loaded all at once, by row.s. timing.inc counts the cycles of both.

        .include "engine.inc"
        .include "look_banks.inc"
        .include "timing.inc"

        .data                           ; the code changes itself

; Arms the tight batch at slot Y, or the raster list's entry if that comes first.
.proc loom_pinch
        cld                             ; the interrupted program may be adding in decimal
        lda plan_sprite,y
        asl a                           ; carry is set: STARTS_BATCH
        bpl :+
        lda plan_line+1,y               ; AS_ROW
        bcs timed
:       lda plan_y-CHANNELS,y
        adc #HEIGHT - CHAIN_EARLY
timed:  cmp loom_entry_line
        bcc :+
        ldx loom_entry_line
        jmp loom_list_turn
:       pha
        LANE_OF_SLOT
        ldx plan_sprite,y
        cpx #STARTS_BATCH | AS_ROW
        bcc aim_chain
        jsr loom_aim_row
arm:    sta loom_detour+1
        stx loom_detour+2
        lda #DETOUR
        sta loom_resume
        pla
        clc
        jmp loom_arm

aim_chain:
        eor #CHANNELS - 1
        tax
        stx chain_x+1
        inx
        stx chain_y+1
        tya
        adc chain_x+1                   ; carry is clear
        tax
        lda VIC_X_HIGH
        sta x_high+1
        eor plan_x_high-(CHANNELS-1),x
        sta changes+1
        lda #<chain
        ldx #>chain
        bne arm                         ; always
.endproc

; Takes X = the sprite in slot Y. To reach a channel's pair of registers with X = the channel, the
; stores have it in their addresses too.
chain:  cld
        lda loom_load_0 + LOAD_SHAPE_FROM
        sta shapes+1
        lda loom_load_0 + LOAD_COLOR_FROM
        sta colors+1
        lda loom_load_0 + LOAD_SHAPE_TO + 1
        sta pointer+2
        clc
link:
shapes: lda loom_shapes_a,x
        sta shape+1
colors: lda loom_colors_a,x
        sta color+1
        ldx chain_x+1
        lda plan_y,y
chain_y:
        sta VIC_Y,x
changes:
        lda #0                          ; the ninth bits that this round of eight changes
        and channel_bits,x
        eor x_high+1
        sta x_high+1
        lda plan_y-CHANNELS,y
        adc #HEIGHT                     ; carry is clear
:       cmp VIC_RASTER
        bcs :-
x_high: lda #0
        sta VIC_X_HIGH
        lda plan_x,y
chain_x:
        sta VIC_X,x
shape:  lda #0
pointer:
        sta $ff00 + <SHAPE_POINTERS,x
color:  lda #0
        sta VIC_COLOR,x
        iny
        stx chain_y+1
        dex
        bmi next_round
on:     stx chain_x+1
        ldx plan_sprite,y
        bpl link
        lda chain_x+1
        eor #CHANNELS - 1
        tax
        lda loom_resumes,x
        ldx plan_sprite,y
        jmp loom_stopped

next_round:
        lda x_high+1
        eor plan_x_high,y
        sta changes+1
        ldx #CHANNELS
        stx chain_y+1
        dex
        bne on                          ; always

        .rodata
channel_bits:
        .byte $01, $02, $04, $08, $10, $20, $40, $80
