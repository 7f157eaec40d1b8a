; How long the beam's work takes at worst. A plan that keeps to this shows every sprite whole.
;
; A channel is free in line y + 21, its sprite's last. A batch of n interrupts at a line where all
; its channels are free, and must be loaded by cycle 54 of its first sprite's line y: from then
; on, an x with a stale ninth bit could use up that sprite's first row out of sight.
;
; It takes 87 + 42n cycles: 65 to get in, 42 a slot, 22 for the ninth bits. A line has 44 cycles
; when all channels fetch, and 2n - 3 more when n neighbours are idle. One line in eight is a bad
; line and takes 43 of them; which one is the program's business, so it may be any.

; Lines from a batch's interrupt to its first sprite's y, for 1 to 8 slots. Batches of 3, 4 and 6
; have the cycles of a slow entry to spare.
LEAD_1          = 3 + SLOW_ENTRY
LEAD_2          = 4 + SLOW_ENTRY
LEAD_3          = 5
LEAD_4          = 6
LEAD_5          = 6 + SLOW_ENTRY
LEAD_6          = 7
LEAD_7          = 7 + SLOW_ENTRY
LEAD_8          = 7 + SLOW_ENTRY
.define LEAD_OF(slots) .ident(.sprintf("LEAD_%d", slots))

; A batch of n lets the next one start n + BATCH_LINES lines after it, as going on to that
; takes 80 cycles. One that had to wait for the batch before it takes a line more, which covers the
; bad lines of a long run. A slow entry adds nothing: the next batch's lead allows for it already.
BATCH_LINES     = 3

; So no batch is over later than this many lines after its first sprite's y.
LATEST_END      = 5

; A tight batch (pinch.s) lets the next one start so many lines after the one in which it is loaded.
TIGHT_LINES     = 3
TIGHT_REACH     = 7                     ; the most slots that it takes over from plain batches

; A link of a chain takes 103 cycles, of which 29 must follow its old sprite's last line. With the
; wait's 9 they fit in the next line, or in two if one is a bad line. The steps are the lines from
; one link to the next, the last repeating: two links fit in five, if the third pays for a bad line.
.define CHAIN_STEPS 3, 2, 4, 3
CHAIN_EARLY     = 5                     ; lines from its interrupt to its first link's
CHAIN_AFTER     = 9                     ; the same from the line in which the batch before is loaded

; A row of n fires in 69 + 12n cycles, and the four lines from its old sprites' last have 124 + 6n.
; It prepares in 600, which there is time for if the batch before is loaded as those sprites start.
ROW_LEAD        = 3
ROW_EARLY       = 18                    ; lines from its interrupt to its old sprites' last

; Styles add 63 cycles to a batch, to its lead and to its length.
STYLE_LINES     = 2

; The raster list interrupts this many lines before an entry, to be waiting when its line starts.
.ifndef ENTRY_EARLY
ENTRY_EARLY     = 5 + SLOW_ENTRY
.endif
