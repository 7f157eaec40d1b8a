; Each lane's bit in the registers that have one for every channel.

        .include "engine.inc"

        .rodata
loom_lane_bits:
        .byte $80, $40, $20, $10, $08, $04, $02, $01
