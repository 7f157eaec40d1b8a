/* Zooming text over a flight through stars, with the memory layout and calling conventions of
 * Xenon 2's screens between levels. The code, font, masks and words are our own.
 * The parts are included in the order of their addresses. */
        .include "xenon2.inc"
        .include "xenon2-variables.inc"
        .include "xenon2-flip.inc"
        .include "text.inc"
        .include "script.inc"
        .include "stars.inc"
        .include "tables.inc"

        at      ZOOM_IN_SCRIPT
        grow
        .word   END_OF_SCRIPT

        at      ZOOM_OUT_SCRIPT
        shrink
        .word   END_OF_SCRIPT

        .equ    HEADING_LINE, 30
        .equ    PAGE_FIRST_LINE, 76
        .equ    PAGE_LINE_SPACING, 28
        .equ    PAGE_LINES, 3
        .equ    PAGE_FRAMES, 12

start:  lea     STACK_TOP, sp
        jsr     start_frames
1:      jsr     enter_screen
        lea     title(pc), a0
        moveq   #SCREEN_HEIGHT / 2, d0
        bsr.s   show_message
        bsr.s   show_page
        lea     get_ready(pc), a0
        moveq   #70, d0
        bsr.s   show_message
        lea     any_size(pc), a0
        move.w  #150, d0
        bsr.s   show_message
        jsr     leave_screen
        bra.s   1b

/* Zooms the string at a0 in to line d0, and out again. */
show_message:
        lea     MESSAGE_SCRIPT, a1
        jmp     play_script

/* Zooms a heading in, shows the whole font under it, and zooms it out. */
show_page:
        lea     ZOOM_IN_SCRIPT, a1
        bsr.s   zoom_heading
        move.w  #PAGE_FRAMES, -(sp)
1:      jsr     clear_screen
        bsr.s   draw_page
        jsr     finish_frame
        subq.w  #1, (sp)
        bne.s   1b
        addq.l  #2, sp
        lea     ZOOM_OUT_SCRIPT, a1
zoom_heading:
        lea     heading(pc), a0
        moveq   #HEADING_LINE, d0
        jmp     play_script

draw_page:
        lea     heading(pc), a1
        move.w  #HEADING_LINE, TEXT_LINE.w
        jsr     draw_text
        move.w  #PAGE_FIRST_LINE, TEXT_LINE.w
        .rept   PAGE_LINES                      /* each call leaves a1 at the next line */
        jsr     draw_text
        add.w   #PAGE_LINE_SPACING, TEXT_LINE.w
        .endr
        rts

title:          .ascii  "   > SPRITELOOM <   "
heading:        .ascii  "     41 GLYPHS:     "
                .ascii  "   ABCDEFGHIJKLMN   "
                .ascii  "   OPQRSTUVWXYZ.:   "
                .ascii  "   <0123456789+>    "
get_ready:      .ascii  " CAPTURE AND REDRAW "
any_size:       .ascii  "   AT ANY SIZE...   "

        at      FONT
        .include "font.inc"
        at      FONT_END
