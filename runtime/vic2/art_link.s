; Refuses a program whose art could not be moved to its place; see art_store.h.

        .export _loom_art_moved

.ifndef ART_ADDRESS
        .include "art_home.inc"
        .import _loom_art_tiles
        .assert _loom_art_tiles >= EARLIEST_LINK && _loom_art_tiles <= LOWEST_HOME, lderror, "the art's LOWCODE must start the program: link it first, or pass -D ART_ADDRESS"
.endif

        .data                           ; so that a second RUN knows
_loom_art_moved: .byte 0
