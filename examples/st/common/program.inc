/* How an ST example is put together. scripts/assemble-st puts loader.s before its source, so this
 * file and hardware.inc are always included.
 *
 * The program's .text is its memory from IMAGE_START up, and `at` places what must have a fixed
 * address. It is entered at `start` in supervisor mode, with interrupts masked, the MFP silent and
 * no stack. TOS is gone by then, so it never returns. */

        .globl  IMAGE_START
        .equ    IMAGE_START, 0x400

/* With no TOS, Hatari's two stacks grow down from these addresses of the image before it has moved.
 * A program that reaches so far must keep nothing in the room under them. */
        .equ    FIRST_STACK_TOP, 0x17300
        .equ    SECOND_STACK_TOP, 0x1f300
        .equ    STACK_ROOM, 0x100

/* Continues at a fixed address. Assembly fails if what came before has run past it. */
        .macro  at address
        .org    \address - IMAGE_START
        .endm

/* Selects low resolution at 50 Hz, and lets only the vertical blank interrupt. */
        .macro  start_video vbl_handler
        clr.b   RESOLUTION.w
        move.b  #SYNC_50_HZ, SYNC_MODE.w
        move.l  #\vbl_handler, VBL_VECTOR.w
        move.w  #INTERRUPTS_FROM_VBL, sr
        .endm

/* Shows the screen whose address is in a data register, from the next picture on. Clobbers it. */
        .macro  set_video_base register
        lsr.l   #8, \register
        move.b  \register, VIDEO_BASE_MID.w
        lsr.w   #8, \register
        move.b  \register, VIDEO_BASE_HIGH.w
        .endm

/* Copies 16 colours. Clobbers d0-d7. */
        .macro  copy_palette from, to
        movem.l \from, d0-d7
        movem.l d0-d7, \to
        .endm
