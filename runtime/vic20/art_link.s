; Refuses a program whose art could not be moved to its place; see art_store.h.

        .export _loom_art_moved
        .import _loom_art_tiles

.assert _loom_art_tiles >= $1201 && _loom_art_tiles <= $1400, lderror, "art needs a VIC-20 with 8K or more (--model 8k), and its LOWCODE at the program's start"

        .data                           ; so that a second RUN knows
_loom_art_moved: .byte 0
