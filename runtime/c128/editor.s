; In every frame the screen editor rewrites $D011, $D016 and $D018 from its shadows, and BASIC the
; sprite registers. Both are switched off while the program runs, so that the VIC behaves as a C64's.

        .export loom_quiet_editor
        .constructor loom_quiet_editor
        .destructor wake_editor, 9      ; after the interrupts are given back

GRAPHICS_MODE   = $d8
HANDS_OFF       = $ff
INIT_STATUS     = $0a04
BASIC_IRQ       = $01                   ; in INIT_STATUS
MEMORY_SHADOW   = $0a2c
VIC_MEMORY      = $d018

        .data                           ; ONCE may share its memory with BSS
old_mode:   .byte 0
old_status: .byte 0

        .segment "ONCE"

.proc loom_quiet_editor
        lda GRAPHICS_MODE
        sta old_mode
        lda #HANDS_OFF
        sta GRAPHICS_MODE
        lda INIT_STATUS
        sta old_status
        and #<~BASIC_IRQ
        sta INIT_STATUS
        lda MEMORY_SHADOW               ; the start-up code has just chosen mixed case there
        sta VIC_MEMORY
        rts
.endproc

        .code

.proc wake_editor
        lda old_mode
        sta GRAPHICS_MODE
        lda old_status
        sta INIT_STATUS
        rts
.endproc
