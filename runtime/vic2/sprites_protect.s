; void sprites_protect(uint8_t first, uint8_t count): takes over from thin.s for a crowd that has a
; protected sprite in it. The channels that are left go round the others.

        .include "engine.inc"
        .include "protect.inc"
        .export _sprites_protect

.if MULTIPLEXED
        .import loom_guard, loom_next_turn
        .importzp loom_excess

        .bss
first:  .res 1
count:  .res 1
stay:   .res 1                          ; how many of the others do
others: .res 1
place:  .res 1                          ; among the others, from the first that stays
slot:   .res 1
run:    .res 1                          ; slots after this one that are to go

        .code

; Clears the carry if slot Y has a protected sprite.
.macro TEST_SLOT
        lda plan_sprite,y
        and #SPRITE_BITS
        sec
        sbc first
        cmp count
.endmacro

.proc _sprites_protect
        STORE_PROTECTED first, count
        SET_JUMP loom_guard, guard
        rts
.endproc

; Takes X and Y as loom_thin does. Sets the carry if it has dropped the excess; else keeps both.
.proc guard
        lda #CHANNELS
        sta stay
        stx slot
        tya
        sec
        sbc #CHANNELS
        tay
look:   TEST_SLOT
        bcs :+
        dec stay
:       iny
        cpy slot
        bcc look
        ldy loom_batched
        lda stay
        cmp #CHANNELS
        bcc rotate
        clc
        rts

rotate: adc loom_excess
        sta others
        jsr loom_next_turn
        and #31                         ; so that the product is a byte
        sta place
        lda #0
        sta run
        ldx stay
        clc
:       adc place
        dex
        bne :-
        sec
:       sbc others
        bcs :-
        adc others
        sta place

each:   dec slot
        ldy slot
        TEST_SLOT
        bcc stays
        ldx place
        inx
        cpx others
        bcc :+
        ldx #0
:       stx place
        cpx stay
        bcc stays
        inc run
        dec loom_excess
        bne each
        jsr remove_run
        sec
        rts
stays:  iny
        jsr remove_run
        jmp each
.endproc

; The run starts at slot Y.
.proc remove_run
        lda run
        beq :+
        ldx #0
        stx run
        jmp loom_remove
:       rts
.endproc

.else
_sprites_protect:
        jmp popa
.endif
