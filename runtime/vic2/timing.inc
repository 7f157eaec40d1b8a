; How long the beam's work takes at worst. A plan that keeps to this shows every sprite whole.
;
; A channel is free in line y + 21, its sprite's last. A batch of n interrupts at a line where all
; its channels are free, and must be loaded by the end of its first sprite's line y.
;
; It takes 89 + 41n cycles: 70 to get in, 41 a slot, 19 for the ninth bits. A line has 44 cycles
; when all channels fetch, and 2n - 3 more when n neighbours are idle. One line in eight is a bad
; line and takes 43 of them; which one is the program's business, so it may be any.

; Lines from a batch's interrupt to its first sprite's y, for 1 to 8 slots.
.define BATCH_LEADS 3, 4, 5, 5, 6, 7, 7, 7

; A batch of n lets the next one start n + BATCH_LINES lines after it. One that had to wait for the
; batch before it takes a line more, which covers the bad lines of a long chain.
BATCH_LINES     = 2

; So no batch is over later than this many lines after its first sprite's y.
LATEST_END      = 4

; Styles add 48 cycles to a batch: one line of lead, and one of length.

; The raster list interrupts this many lines before an entry, to be waiting when its line starts.
ENTRY_EARLY     = 4
