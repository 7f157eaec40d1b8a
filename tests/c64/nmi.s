; A program's own NMI, from timer A of CIA 2, which counts itself.

        .export _nmi_start, _nmi_count

PERIOD = 5000

        .bss
_nmi_count: .res 1

        .code
_nmi_start:
        lda #<count
        sta $0318
        lda #>count
        sta $0319
        lda #<(PERIOD - 1)
        sta $dd04
        lda #>(PERIOD - 1)
        sta $dd05
        lda #$81
        sta $dd0d
        lda #$11
        sta $dd0e
        rts

count:  inc _nmi_count
        bit $dd0d
        rti
