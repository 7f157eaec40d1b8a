; The player multiplexer. sprites_update fills whichever of two plans is not on show, and the
; vertical blank swaps them. A plan is a list of slots from the top of the screen down; slot k is on
; player k mod 4. It has its own player memory (draw.s) and its own reloading code (interrupts.s).

        .include "atari.inc"
        .include "zeropage.inc"

; The same defaults as in spriteloom_players.h.
.ifndef SPRITES_MAX
SPRITES_MAX = 16
.endif
.ifndef SPRITES_HEIGHT
SPRITES_HEIGHT = 16
.endif
.ifndef SPRITES_SHAPES
SPRITES_SHAPES = 48
.endif

PLAYERS = 4
END_LINE = 248                          ; the first of the vertical blank
HIDDEN = 255                            ; as a y
PROTECTED = 255                         ; as a claim
PLAYER_DMA = $18                        ; in DMACTL, with a byte for each line
BLANK_NMI = $40
LIST_NMI = $80

; Lines between two uses of a player. VCOUNT tells only even lines, which can lose one. Four reloads
; at once then take 99 cycles, and the first two lines of a text row leave the processor about 80.
REUSE_LINES = 4

; Arrays with a half for each plan are indexed from 0 or from SECOND_PLAN.
SECOND_PLAN = SPRITES_MAX + PLAYERS

; A reload: its size, and the bytes of it that a plan fills in.
RELOAD_SIZE = 20
RELOAD_AFTER = 1
RELOAD_X = 8
RELOAD_COLOR = 13
RELOAD_EXIT = 17
EXIT_STAY = $2c                         ; bit
EXIT_LEAVE = $20                        ; jsr

        .global _loom_x, _loom_x_high, _loom_y, _loom_placing, loom_shape, loom_color
        .global loom_claim, loom_order, loom_count, loom_dropped, loom_running
        .global loom_slots, loom_slot_sprite, loom_slot_top
        .global loom_back, loom_pending, loom_first_x, loom_first_color
        .global loom_mark_end, loom_mark_low, loom_mark_high, loom_reloads_a, loom_reloads_b
        .global loom_players_a, loom_players_b, _loom_shape_rows
        .global _loom_stop_line, _loom_stop_low, _loom_stop_high, _loom_followed_list
        .global loom_choose, loom_schedule, loom_draw, loom_vertical_blank, loom_reload_interrupt
        .global loom_next_vertical_blank, loom_mark_shown, _sprites_follow_screen

; Returns from the routine unless A is the index of a sprite.
.macro REQUIRE_SPRITE
        .local valid
.ifdef ::SPRITELOOM_DEBUG
        .global _loom_report_index
        cmp loom_count
        bcc valid
        jmp _loom_report_index
.else
        cmp #SPRITES_MAX
        bcc valid
        rts
.endif
valid:
.endmacro
