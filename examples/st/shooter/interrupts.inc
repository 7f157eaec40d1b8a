/* The raster split, and the keyboard with its joystick. */

        .equ    SPLIT_COLORS, PALETTE + 2       /* the backdrop's three */
        .equ    COUNT_LINES, 8
        .equ    VECTORS_WITH_AUTOMATIC_END, 0x40
        .equ    TIMER_B_BIT, 0x01
        .equ    KEYBOARD_BIT, 0x40
        .equ    ACIA_RESET, 0x03
        .equ    ACIA_RECEIVE_INTERRUPTS, 0x96
        .equ    ACIA_RECEIVED_BIT, 0
        .equ    ACIA_READY_BIT, 1
        .equ    REPORT_JOYSTICKS, 0x14          /* and no longer the mouse */

        .macro  copy_split_colors offset
        move.l  split + \offset(pc), SPLIT_COLORS.w
        move.w  split + \offset + 4(pc), SPLIT_COLORS + 4.w
        .endm

        .globl  split
split:  .space  14                              /* a Split: its line, the colours above, and below */

start_interrupts:
        move.l  #vertical_blank, VBL_VECTOR.w
        move.l  #split_reached, TIMER_B_VECTOR.w
        move.l  #keyboard_received, KEYBOARD_VECTOR.w
        clr.b   TIMER_B_CONTROL.w
        move.b  #VECTORS_WITH_AUTOMATIC_END, MFP_VECTORS.w
        move.b  #TIMER_B_BIT, MFP_ENABLE_A.w
        move.b  #TIMER_B_BIT, MFP_MASK_A.w
        move.b  #KEYBOARD_BIT, MFP_ENABLE_B.w
        move.b  #KEYBOARD_BIT, MFP_MASK_B.w
        move.b  #ACIA_RESET, KEYBOARD_CONTROL.w
        move.b  #ACIA_RECEIVE_INTERRUPTS, KEYBOARD_CONTROL.w
        rts

/* The keyboard ignores commands in its first moments, so this comes later. */
        export  start_joystick
1:      btst    #ACIA_READY_BIT, KEYBOARD_CONTROL.w
        beq.s   1b
        move.b  #REPORT_JOYSTICKS, KEYBOARD_DATA.w
        rts

vertical_blank:
        tst.w   split
        beq     count_vbl
        copy_split_colors 2
        clr.b   TIMER_B_CONTROL.w
        move.b  split + 1(pc), TIMER_B_DATA.w
        move.b  #COUNT_LINES, TIMER_B_CONTROL.w
        bra     count_vbl

split_reached:
        copy_split_colors 8
        clr.b   TIMER_B_CONTROL.w
        rte

keyboard_received:
        movem.l d0-d1/a0-a1, -(sp)
        bra.s   2f
1:      moveq   #0, d0
        move.b  KEYBOARD_DATA.w, d0
        move.w  d0, -(sp)
        jsr     input_receive
        addq.l  #2, sp
2:      btst    #ACIA_RECEIVED_BIT, KEYBOARD_CONTROL.w
        bne.s   1b
        movem.l (sp)+, d0-d1/a0-a1
        rte
