; void sprites_begin(uint8_t count), sprites_end(void)

        .include "engine.inc"
        .import _frame_wait, _sprites_update
        .export _sprites_begin, _sprites_end
        .destructor _sprites_end

WHITE = $0e
PLAYERS_ON = $02                        ; in GRACTL
PRIORITIES = $0f
IMMEDIATE_BLANK = 6                     ; for SETVBV

        .bss
old_list_vector: .res 2
old_dma:         .res 1
old_priority:    .res 1

        .code

.proc _sprites_begin
        cmp #SPRITES_MAX
        bcc :+
        lda #SPRITES_MAX
:       sta loom_count
        ldx #SPRITES_MAX - 1
each:   txa
        sta loom_order,x
        lda #HIDDEN
        sta _loom_y,x
        lda #WHITE
        sta loom_color,x
        lda #0
        sta loom_shape,x
        dex
        bpl each
        sta loom_dropped
        ldx loom_running
        beq start
        rts

start:  inc loom_running
        sta _loom_followed_list+1
.repeat ::PLAYERS, player
        sta SIZEP0 + player
.endrepeat
        jsr _sprites_follow_screen
.repeat 2, byte
        lda VDSLST + byte
        sta old_list_vector + byte
        lda VVBLKI + byte
        sta loom_next_vertical_blank + 1 + byte
.endrepeat
        lda SDMCTL
        sta old_dma
        lda #<loom_reload_interrupt
        sta VDSLST
        lda #>loom_reload_interrupt
        sta VDSLST+1
        ldy #<loom_vertical_blank
        ldx #>loom_vertical_blank
        lda #IMMEDIATE_BLANK
        jsr SETVBV
        lda GPRIOR
        sta old_priority
        and #PRIORITIES
        bne :+                          ; with none chosen, overlapping colours would mix
        inc GPRIOR                      ; players in front
:       jsr _frame_wait                 ; without its DMA, a player shows whatever is on the bus
        lda #PLAYERS_ON
        sta GRACTL
        rts
.endproc

.proc _sprites_end
        lda loom_running
        bne :+
        rts
        ; Two empty plans leave player memory and the display list clean.
:       lda #0
        sta loom_count
        jsr _sprites_update
        jsr _sprites_update
        jsr _frame_wait
        ldy loom_next_vertical_blank+1
        ldx loom_next_vertical_blank+2
        lda #IMMEDIATE_BLANK
        jsr SETVBV
        lda #BLANK_NMI
        sta NMIEN
        lda #0
        sta loom_running
        sta loom_pending
        sta GRACTL
        lda old_dma
        ora #<~PLAYER_DMA
        and SDMCTL
        sta SDMCTL
        lda old_priority
        sta GPRIOR
.repeat 2, byte
        lda old_list_vector + byte
        sta VDSLST + byte
.endrepeat
        rts
.endproc
