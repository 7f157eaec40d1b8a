/* The Atari ST's registers and its low-resolution screen. */

        .equ    INTERRUPTS_OFF, 0x2700          /* status register values */
        .equ    INTERRUPTS_FROM_VBL, 0x2300

        .equ    VBL_VECTOR, 0x70
        .equ    KEYBOARD_VECTOR, 0x118
        .equ    TIMER_B_VECTOR, 0x120

        .equ    VIDEO_BASE_HIGH, 0xffff8201
        .equ    VIDEO_BASE_MID, 0xffff8203
        .equ    VIDEO_COUNTER_MID, 0xffff8207   /* bits 8-15 of the address being displayed */
        .equ    SYNC_MODE, 0xffff820a
        .equ    SYNC_50_HZ, 2
        .equ    PALETTE, 0xffff8240
        .equ    RESOLUTION, 0xffff8260

        .equ    MFP_ENABLE_A, 0xfffffa07
        .equ    MFP_ENABLE_B, 0xfffffa09
        .equ    MFP_MASK_A, 0xfffffa13
        .equ    MFP_MASK_B, 0xfffffa15
        .equ    MFP_VECTORS, 0xfffffa17
        .equ    TIMER_B_CONTROL, 0xfffffa1b
        .equ    TIMER_B_DATA, 0xfffffa21
        .equ    KEYBOARD_CONTROL, 0xfffffc00
        .equ    KEYBOARD_DATA, 0xfffffc02

        .equ    SCREEN_WIDTH, 320
        .equ    SCREEN_HEIGHT, 200
        .equ    GROUP_BYTES, 8                  /* 16 pixels: a word for each of four planes */
        .equ    ROW_BYTES, 160
        .equ    SCREEN_BYTES, ROW_BYTES * SCREEN_HEIGHT
