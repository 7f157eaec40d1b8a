; The variables of cell_steps.h. cc65's own code leaves these temporaries to library routines.

        .importzp ptr3, ptr4, tmp2, tmp3

        .exportzp _loom_n := tmp2, _loom_index := tmp3
        .exportzp _loom_low := ptr3, _loom_high := ptr3 + 1
        .exportzp _loom_old_low := ptr4, _loom_old_high := ptr4 + 1
