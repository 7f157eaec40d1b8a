/* Scripts: lists of scales, one a frame. 0 draws no text, and a negative number ends the list. */

        .equ    HOLD, 17                        /* the game can wait for the fire button here */
        .equ    END_OF_SCRIPT, -1

        .macro  grow
        .word   1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
        .endm

        .macro  shrink
        .word   16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
        .endm

        at      MESSAGE_SCRIPT
        grow
        .fill   6, 2, HOLD
        shrink
        .word   END_OF_SCRIPT

/* Ends a frame whose text is drawn: stars, flip, palette. */
finish_frame:
        bsr     fly_stars
        jsr     flip
        copy_palette TEXT_PALETTE, PALETTE.w
        bra     cycle_colors

        at      ENTER_SCREEN
enter_screen:
        copy_palette PALETTE.w, SAVED_PALETTE
        copy_palette zeros(pc), PALETTE.w
        bsr     cycle_colors
        bra     scatter_stars

        at      LEAVE_SCREEN
leave_screen:
        copy_palette SAVED_PALETTE, PALETTE.w
        rts

        at      PLAY_SCRIPT
/* Plays the script at a1 on the string at a0, which moves from the middle to line d0 as it grows. */
play_script:
        sub.w   #SCREEN_HEIGHT / 2, d0
1:      move.w  (a1)+, TEXT_SCALE.w
        bmi.s   3f
        movem.l d0/a0-a1, -(sp)
        muls    TEXT_SCALE.w, d0
        asr.w   #4, d0
        add.w   #SCREEN_HEIGHT / 2, d0
        move.w  d0, TEXT_LINE.w
        bsr     clear_screen
        tst.w   TEXT_SCALE.w
        beq.s   2f
        move.l  4(sp), a1
        bsr     draw_scaled_text
2:      bsr     finish_frame
        movem.l (sp)+, d0/a0-a1
        bra.s   1b
3:      rts
