; The raster list is kept three times, sorted by line: once for each plan, and as the program
; writes it. Each copy has room for the border's entries and an end mark.

        .include "engine.inc"
        .include "timing.inc"

BORDER_ENTRIES  = 3
LIST_STRIDE     = RASTER_MAX + BORDER_ENTRIES + 1
DRAFT           = 2 * LIST_STRIDE       ; where the program's list starts

; An entry with address 0 is the library's own: its value tells loom_list_action what to do.
        .global loom_entry_at, loom_entry_low, loom_entry_high, loom_entry_value, loom_entry_irq
.define entry_at loom_entry_at
.define entry_low loom_entry_low
.define entry_high loom_entry_high
.define entry_value loom_entry_value
.define entry_irq loom_entry_irq        ; the line to interrupt at, or NO_ENTRY at the end

; The arguments of loom_insert_entry.
new_address     = ptr1
new_value       = ptr2
new_line        = ptr2+1
list_start      = ptr3

        .global loom_use_list, loom_insert_entry, loom_list_extras, loom_list_action
        .global loom_list_planned, loom_list_base, loom_run_entries
