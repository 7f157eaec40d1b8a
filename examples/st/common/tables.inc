/* The palette and its cycle, the character sets and the scale masks. */

        .equ    SHADOW_COLOR, 1
        .equ    HIGHLIGHT_COLOR, 2
        .equ    FIRST_BAND_COLOR, 10            /* the letters' faces, top to bottom */
        .equ    BANDS, 6

        at      TEXT_PALETTE
        .word   0x000, 0x113, 0x777, 0x700
        .word   0x335, 0x446, 0x556, 0x776, 0x667, 0x224        /* stars */
        .space  2 * BANDS

        at      CHARSET
        .asciz  "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><0123456789+"

        at      SMALL_CHARSET
        .asciz  "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:0123456789"

/* Mask s keeps the s rows and columns that lie under the centres of the scaled pixels. */
        at      SCALE_MASKS
        .word   0
        .set    scale, 1
        .rept   FULL_SCALE
        .set    mask, 0
        .set    pixel, 0
        .rept   scale
        .set    mask, mask | (0x8000 >> ((16 * pixel + 8) / scale))
        .set    pixel, pixel + 1
        .endr
        .word   mask
        .set    scale, scale + 1
        .endr

/* Rolls the next hue into the bands of the letters. Clobbers d0-d2 and a0. */
cycle_colors:
        lea     hues(pc), a0
        move.w  (a0), d0
1:      move.w  2(a0), (a0)+
        cmp.l   #hues_end - 2, a0
        bne.s   1b
        move.w  d0, (a0)
        movem.l hues(pc), d0-d2
        movem.l d0-d2, TEXT_PALETTE + 2 * FIRST_BAND_COLOR
        rts

hues:   .word   0x772, 0x762, 0x751, 0x741, 0x731, 0x722, 0x723, 0x724, 0x625, 0x526, 0x437, 0x347
        .word   0x257, 0x267, 0x276, 0x275, 0x373, 0x472, 0x572, 0x672
hues_end:

zeros:  .space  32
