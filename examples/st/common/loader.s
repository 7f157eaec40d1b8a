/* The GEMDOS header, and the loader that moves a program to its own addresses. It needs one system
 * call, Super, which Hatari provides even with `--tos none`. */
        .include "hardware.inc"
        .include "program.inc"

        .equ    GEMDOS_SUPER, 0x20
        .equ    SPARE_SCREEN, 0x78000           /* the end of the smallest ST's memory */

        .section .header, "ax"
        .word   0x601a
        .long   program_size, 0, 0, 0           /* text, data, BSS, symbols */
        .long   0, 0                            /* reserved, flags */
        .word   0                               /* relocatable */
entry:  lea     entry(pc), a0
        add.l   #loader_offset, a0
        jmp     (a0)
        .balign 4

/* It lies after the image and the image moves down, so it never overwrites itself. */
        .section .loader, "ax"
load:   clr.l   -(sp)
        move.w  #GEMDOS_SUPER, -(sp)
        trap    #1
        move.w  #INTERRUPTS_OFF, sr
        clr.b   MFP_ENABLE_A.w
        clr.b   MFP_ENABLE_B.w
        move.l  #SPARE_SCREEN, d0               /* with no TOS, low memory is on display */
        set_video_base d0
        move.l  #image_size, d0
        lea     load(pc), a0
        sub.l   d0, a0
        lea     IMAGE_START.w, a1
1:      move.l  (a0)+, (a1)+
        subq.l  #4, d0
        bne.s   1b
        jmp     start

        .text
