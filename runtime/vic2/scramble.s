; Sorting from nothing, when sort.s has spent its budget of swaps. Sprites go into buckets of lines,
; each a sorted chain, for about 90 cycles a sprite.

        .include "engine.inc"

.if SPRITES_MAX > 16
BUCKET_SHIFT = 3
.else
BUCKET_SHIFT = 4
.endif
BUCKETS = 256 >> BUCKET_SHIFT
END     = $80

before  = ptr1

        .bss
links:  .res SPRITES_MAX + BUCKETS      ; what follows each sprite, then the head of each bucket
loom_next_budget: .res 1

        .code

; A step of plan.s, which starts the pass again.
.proc loom_scrambled
        lda #END
        ldx #BUCKETS / 2
:       sta links+SPRITES_MAX-1,x
        sta links+SPRITES_MAX+BUCKETS/2-1,x
        dex
        bne :-

        ldx loom_count
        dex
file:   lda _loom_y,x
.repeat ::BUCKET_SHIFT
        lsr a
.endrepeat
        tay
        lda links+SPRITES_MAX,y
        bpl occupied
        sta links,x
        txa
        sta links+SPRITES_MAX,y
filed:  dex
        bpl file

        inx
        ldy #0
bucket: lda links+SPRITES_MAX,y
        bmi :++
        sty before
:       sta loom_order,x
        inx
        tay
        lda links,y
        bpl :-
        ldy before
:       iny
        cpy #BUCKETS
        bne bucket

        lda #0                          ; the next plan is likely to be scrambled too
        sta loom_next_budget
        lda loom_unusual
        ora #UNSETTLED
        sta loom_unusual
        lda base
        bne :+
        jmp loom_sort_first
:       jmp loom_sort_second

occupied:
        tya
        clc
        adc #SPRITES_MAX
        tay
:       sty before
        lda links,y
        bmi insert
        tay
        lda _loom_y,y
        cmp _loom_y,x
        bcc :-
        tya
insert: sta links,x
        ldy before
        txa
        sta links,y
        jmp filed
.endproc
