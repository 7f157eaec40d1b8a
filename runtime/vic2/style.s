; void sprites_set_style(uint8_t n, uint8_t style)
;
; Each style is a bit for each channel in one register. A styled plan holds the four registers as
; they are to be after each batch, in the slot that follows it.

        .include "engine.inc"
        .import popa, loom_watch_border
        .export _sprites_set_style

; A style's bits are multicolour, wide and behind from the lowest up, and tall in the highest.
        .bss
styles:         .res SPRITES_MAX
plan_multicolor: .res 2 * STRIDE
plan_wide:      .res 2 * STRIDE
plan_behind:    .res 2 * STRIDE
plan_tall:      .res 2 * STRIDE
channel_styles: .res CHANNELS

multicolor      = ptr1
wide            = ptr1+1
behind          = ptr2
tall            = ptr2+1
changes         = ptr3
channel         = ptr3+1
kept_y          = ptr4+1                ; the scheduler's own scratch byte

        .code

.proc _sprites_set_style
        tax
        jsr popa                        ; keeps X
        REQUIRE_SPRITE
        tay
        txa
        sta styles,y
        bit loom_styled
        bpl :+
        rts
:       SET_JUMP loom_style_height, height
        SET_JUMP loom_style_plan, plan
        SET_JUMP loom_style_show, show
        SET_JUMP loom_style_reset, reset
        lda #STYLED
        sta loom_styled
        jmp loom_watch_border
.endproc

; Gives every sprite the plain style.
.proc reset
        lda #0
        ldx #SPRITES_MAX
:       sta styles-1,x
        dex
        bne :-
        rts
.endproc

; Returns A = the height of the sprite before slot X in its channel. Keeps X and Y.
.proc height
        sty kept_y
        lda plan_sprite-CHANNELS,x
        and #SPRITE_BITS
        tay
        lda styles,y
        asl a
        ldy kept_y
        lda #HEIGHT
        bcc :+
        lda #2 * HEIGHT
:       rts
.endproc

.macro FLIP_IF_CARRY register
        bcc :+
        lda register
        eor loom_lane_bits,x
        sta register
:
.endmacro

; Works out the registers for the back plan's batches.
.proc plan
        lda #0
        sta multicolor
        sta wide
        sta behind
        sta tall
        ldx #CHANNELS
:       sta channel_styles-1,x
        dex
        bne :-
        ldy base
        lda plan_sprite,y
slot:   stx channel
        tax
        lda styles,x
        ldx channel
        eor channel_styles,x
        bne changed
next:   inx
        cpx #CHANNELS
        bne :+
        ldx #0
:       iny
        lda plan_sprite,y
        bpl slot
        lda multicolor
        sta plan_multicolor,y
        lda wide
        sta plan_wide,y
        lda behind
        sta plan_behind,y
        lda tall
        sta plan_tall,y
        lda plan_sprite,y
        and #SPRITE_BITS
        cpy slots_end
        bne slot
        rts

changed:
        sta changes
        eor channel_styles,x
        sta channel_styles,x
        lda changes
        asl a
        FLIP_IF_CARRY tall
        lsr changes
        FLIP_IF_CARRY multicolor
        lsr changes
        FLIP_IF_CARRY wide
        lsr changes
        FLIP_IF_CARRY behind
        jmp next
.endproc

; From the first styled plan on, each batch ends by setting the registers. Keeps Y.
.proc show
        bit loom_shown_look
        bpl :+
        lda #OPCODE_JSR
        sta loom_keep_position
        SET_JUMP loom_keep_position, set_registers
:       rts
.endproc

.proc set_registers
        lda plan_tall,y
        sta VIC_EXPAND_Y
        lda plan_multicolor,y
        sta VIC_MULTICOLOR
        lda plan_wide,y
        sta VIC_EXPAND_X
        lda plan_behind,y
        sta VIC_BEHIND
        sty loom_position
        rts
.endproc
