; Before the library starts, gives the raster counter the first line that the chip has on NTSC.

        .constructor start_at_7, 9

.proc start_at_7
        lda #$47
        sta $d02f
        lda #$53
        sta $d02f
        lda $d06f
        ora #7
        sta $d06f
        rts
.endproc
