; How long the beam's work takes at worst. A plan that keeps to this shows every sprite whole.
;
; A channel is free in line y + 21, its sprite's last. A batch of n interrupts at a line where all
; its channels are free, and must be loaded by cycle 54 of its first sprite's line y: from then
; on, an x with a stale ninth bit could use up that sprite's first row out of sight.
;
; It takes 87 + 42n cycles: 65 to get in, 42 a slot, 22 for the ninth bits. A line has 44 cycles
; when all channels fetch, and 2n - 3 more when n neighbours are idle. One line in eight is a bad
; line and takes 43 of them; which one is the program's business, so it may be any.

; Lines from a batch's interrupt to its first sprite's y, for 1 to 8 slots, less SLOW_ENTRY.
.define BATCH_LEADS 3, 4, 5, 6, 6, 7, 7, 7
FIRST_LEAD      = 3 + SLOW_ENTRY
LONGEST_LEAD    = 7 + SLOW_ENTRY

; A batch of n lets the next one start n + BATCH_LINES lines after it, as going on to that
; takes 80 cycles. One that had to wait for the batch before it takes a line more, which covers the
; bad lines of a long chain.
BATCH_LINES     = 3 + SLOW_ENTRY

; So no batch is over later than this many lines after its first sprite's y.
LATEST_END      = 5

; Styles add 63 cycles to a batch, to its lead and to its length.
STYLE_LINES     = 2

; The raster list interrupts this many lines before an entry, to be waiting when its line starts.
.ifndef ENTRY_EARLY
ENTRY_EARLY     = 5 + SLOW_ENTRY
.endif
