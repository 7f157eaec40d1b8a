; The index that the sprites_place macro is at. In ordinary memory, a place takes 56 cycles.

        .exportzp _loom_placing

        .segment "EXTZP" : zeropage
_loom_placing:  .res 1
