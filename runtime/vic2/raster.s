; void raster_enable(void), raster_clear(void), raster_commit(void)
; bool raster_at(uint8_t line, uint16_t address, uint8_t value)

        .include "raster.inc"
        .import popa, popax
        .export _raster_enable, _raster_clear, _raster_at, _raster_commit

.proc _raster_enable
        jsr loom_use_list
        jmp loom_start
.endproc

.proc _raster_clear
        lda #0
        sta loom_entry_count
        sta loom_list_planned
        jmp loom_use_list
.endproc

.proc _raster_at
        sta new_value
        jsr popax
        sta new_address
        stx new_address+1
        jsr popa
        sta new_line
        lda new_address
        ora new_address+1
        beq refuse
        lda loom_entry_count
        cmp #RASTER_MAX
        bcs refuse
        inc loom_entry_count
        adc #DRAFT
        tax
        lda #DRAFT
        sta list_start
        jsr loom_insert_entry
        ldx #0
        stx loom_list_planned
        lda #1
        rts
refuse: lda #0
        tax
        rts
.endproc

; The batches are fitted around the entries, so a plan older than the last entry is made again.
.proc _raster_commit
        lsr loom_list_planned
        bcs :+
        jsr loom_use_list
        jsr loom_planner
        lsr loom_list_planned
:       lda loom_list_base
        sta loom_newest
        rts
.endproc
