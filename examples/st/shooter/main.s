/* Starloom: a vertical shooter with the memory layout and calling conventions of Xenon 2. The code
 * and art are our own. This file puts each entry point and table at its address, in rising order;
 * most of the work behind them is in C. art/ writes the files named art-*.inc. */
        .include "xenon2.inc"
        .include "xenon2-variables.inc"

/* A name by which C knows an address. */
        .macro  export name, address=.
        .globl  \name
        .set    \name, \address
        .endm

/* An entry that passes the object in a0 to a C function. */
        .macro  object_entry address, name, function
        at      \address
        export  \name
        move.l  a0, -(sp)
        jsr     \function
        addq.l  #4, sp
        rts
        .endm

        export  back_buffer, BACK_BUFFER
        export  backdrop_pointer, BACKDROP_POINTER
        export  scroll, SCROLL
        export  text_scale, TEXT_SCALE
        export  small_charset, SMALL_CHARSET
        export  objects, SHIP
        export  stars, STARS
        export  level, LEVEL
        .globl  clear_screen, enter_screen, finish_frame, flip, random

        at      LAST_CLIP_ROW
        export  last_clip_row
        .word   191

        at      DRAW_OBJECT
        export  draw_object
        move.w  OBJECT_X(a0), d0
        move.w  OBJECT_Y(a0), d1
        move.l  OBJECT_SPRITE(a0), a0
        at      DRAW_SPRITE
        export  draw_sprite
        movem.w d0-d1, -(sp)
        move.l  a0, -(sp)
        jsr     paint_sprite
        addq.l  #8, sp
        rts

        .include "blit.inc"
        object_entry DRAW_FLASH, draw_flash, paint_flash
        object_entry DRAW_BEHIND, draw_behind, paint_behind

        at      DRAW_SMALL_TEXT
        export  draw_small_text
        movem.l a0/a3, -(sp)
        jsr     paint_small_text
        addq.l  #8, sp
        rts

        object_entry DRAW_BULLET, draw_bullet, paint_bullet
        .include "xenon2-flip.inc"

        at      MOVE_STARS
        jmp     advance_stars
        at      DRAW_STARS
        export  draw_stars
        bsr.s   MOVE_STARS - DRAW_STARS + .
        jmp     paint_stars

        .include "interrupts.inc"
        object_entry DRAW_LASER, draw_laser, paint_laser
        at      LASER_PATTERNS
        .include "art-laser.inc"

        at      SCENERY_DONE - 6
        export  play_frame
        jsr     paint_scenery
        jsr     play_over_scenery
        bra     1f
        at      FRAME_DONE
1:      jmp     flip

        .include "logo.inc"
        .include "text.inc"
        .include "scaled-logo.inc"
        .include "script.inc"
        .include "stars.inc"
        .include "tables.inc"

/* Draws the 15 characters at a0, in the small font, at the screen address in a1. */
        at      DRAW_TABLE_LINE
1:      move.l  a1, -(sp)
        move.l  a0, -(sp)
        jsr     paint_small_text
        addq.l  #8, sp
        rts

        export  draw_table_line
        move.l  a3, a1
        bra.s   1b

start:  lea     STACK_TOP, sp
        jsr     start_frames
        jsr     start_interrupts
        jmp     run_game

/* Zooms the string at a0 in and out again. */
        export  show_message
        moveq   #SCREEN_HEIGHT / 2, d0
        lea     MESSAGE_SCRIPT, a1
        jmp     play_script

        at      FONT
        .include "font.inc"
        .include "art-data.inc"
