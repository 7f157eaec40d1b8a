        at      DRAW_LOGO
/* Clears the screen and copies the logo to (48, 20). Clobbers d0-d7 and a0-a1. */
        export  draw_logo
        bsr     clear_screen
        move.l  BACK_BUFFER.w, a1
        lea     20 * ROW_BYTES + 3 * GROUP_BYTES(a1), a1
        lea     LOGO, a0
        moveq   #LOGO_ROWS - 1, d0
1:      moveq   #LOGO_GROUPS - 1, d1
2:      move.l  (a0)+, (a1)+
        move.l  (a0)+, (a1)+
        dbf     d1, 2b
        lea     ROW_BYTES - LOGO_GROUPS * GROUP_BYTES(a1), a1
        dbf     d0, 1b
        rts
