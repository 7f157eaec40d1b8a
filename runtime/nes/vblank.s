; What the library does in each vertical blank, and frame_wait.

        .include "ppu.inc"
        .export _loom_ppu_mask, _loom_ppu_mask_is_new, _loom_ppu_view, _loom_ppu_view_is_new
        .export loom_frames, _loom_oam_faded
.ifndef SPRITELOOM_OWN_CHR
        .forceimport _loom_font
.endif

; What loom_restore_view writes.
.struct View
        scroll_x .byte
        scroll_y .byte
        table    .byte
.endstruct

        .bss
loom_oam_page:  .res 1                  ; to send by DMA; 0 while there is no whole plan in it
loom_oam_fate:  .res 1                  ; what loom_oam_page was in the last blank
loom_sender:    .res 2                  ; sends the queue, and returns carry clear if it held any
loom_hook:      .res 2
loom_frames:    .res 1
view:           .tag View
_loom_ppu_view: .tag View               ; the program's next one, whole while it is marked new
_loom_ppu_view_is_new:  .res 1
_loom_ppu_mask:         .res 1
_loom_ppu_mask_is_new:  .res 1
_loom_ppu_blanked:      .res 1          ; the picture is off, and $2006 is the main program's
_loom_oam_faded:        .res 1          ; it has been off since the mask last changed

        .data
_loom_ppu_control: .byte CONTROL_DEFAULT

        .code

; To be called first thing in an NMI. Clobbers A, X and Y. With a full queue it is done with the
; PPU about 2,130 cycles into the blank, of the 2,273 that NTSC has.
.proc spriteloom_vblank
        lda loom_oam_page
        sta loom_oam_fate
        beq :+
        ldx #0
        stx PPU_OAM_ADDRESS
        sta OAM_DMA
:       lda _loom_ppu_blanked
        bne done
        lda _loom_ppu_mask_is_new
        beq queue
        lda _loom_ppu_mask
        sta PPU_MASK
        dec _loom_ppu_mask_is_new
        lsr _loom_oam_faded
        bcc queue
        lda loom_oam_fate
        bne queue
        jsr loom_hide_sprites
        beq :+                          ; which leaves no time for the queue
queue:  sec
        lda loom_sender+1
        beq :+
        jsr send
:       lda _loom_ppu_view_is_new
        beq same_view
.repeat .sizeof(View), field
        lda _loom_ppu_view + field
        sta view + field
.endrepeat
        dec _loom_ppu_view_is_new
        clc
same_view:
        bcs done
        jsr loom_restore_view
done:   inc loom_frames
        lda loom_hook+1
        beq :+
        pha
        lda loom_hook
        pha
:       rts
.endproc

; The vectors hold their routine's address less one, for RTS: JMP (vector) fails at a page's end.
send:   pha
        lda loom_sender
        pha
        rts

.proc loom_restore_view
        bit PPU_STATUS                  ; or turning the NMI on would raise another
        lda view + View::scroll_x
        sta PPU_SCROLL
        lda view + View::scroll_y
        sta PPU_SCROLL
        lda _loom_ppu_control
        ora view + View::table
        sta PPU_CONTROL
        rts
.endproc

; OAM fades while the picture is off, so this is for a blank that turns it on with no plan to send.
; Returns with Z set, and keeps the carry.
.proc loom_hide_sprites
        lda #HIDDEN
        ldx #64
:
.repeat 4
        sta PPU_OAM_DATA
.endrepeat
        dex
        bne :-
        rts
.endproc

; Clobbers only A.
.proc _frame_wait
        lda loom_frames
:       cmp loom_frames
        beq :-
        rts
.endproc
