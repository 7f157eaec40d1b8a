; The raster list as the beam meets it.

        .include "raster.inc"
        .import loom_follow_screen

        .bss
batch:  .res 1                          ; where the interrupted plan goes on

        .data                           ; the code changes itself

loom_list_action:
        jmp $ffff                       ; does the library's own entry Y. Keeps X

; Arms the entries that are next, whose interrupt is at line X.
.proc loom_run_entries
        lda loom_resume
        sta batch
        lda #DETOUR
        sta loom_resume
        SET_JUMP loom_detour, run
        txa
        clc
        jmp loom_arm

run:    cld                             ; the interrupted program may be adding in decimal
        ldx loom_entry_index
        bne entry
        ldx loom_front
        beq entry
        ldx #LIST_STRIDE
entry:  lda entry_low,x
        sta store+1
        lda entry_high,x
        sta store+2
        ldy entry_value,x
        ora store+1
        beq own
        lda entry_at,x
        beq store
        bit VIC_CONTROL
        bmi store
        sec
        sbc #1
:       cmp VIC_RASTER
        bcs :-
store:  sty $ffff
        lda store+1
        beq moved                       ; VIC_BANK
        cmp #<VIC_MEMORY
        beq moved
next:   inx
        lda entry_irq,x
        cmp #NO_ENTRY
        beq leave
        cmp VIC_RASTER
        bcc entry
        beq entry
        bit VIC_CONTROL
        bmi entry
leave:  stx loom_entry_index
        sta loom_entry_line
        lda batch
        sta loom_resume
        ldy loom_position
        jmp loom_dispatch

moved:  stx loom_entry_index
        jsr loom_follow_screen
        ldx loom_entry_index
        jmp next

own:    lda entry_at,x
:       bit VIC_CONTROL
        bmi :+
        cmp VIC_RASTER
        beq :+
        bcs :-
:       jsr loom_list_action
        jmp next
.endproc
