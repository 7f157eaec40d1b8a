; void loom_stop(void), for the cell layer's sprites_end.

        .include "engine.inc"
        .export _loom_stop := loom_stop
