; The VIC-II sprite engine.
;
; The program writes arrays indexed by sprite. A plan is those sprites in order of y, one to a
; slot. Eight slots make a round, and slot i is in lane i mod 8. Lane 0 is hardware channel 7, as
; the ninth bits are shifted in from below. Slots are cut into batches, each loaded by one
; interrupt. There are two plans: the beam follows the front one while the back one is built.
;
;   plan.s      builds the back plan: sort.s (or scramble.s), then schedule.s, which drops
;               sprites through thin.s and remove.s unless tighten.s can save them
;   handover.s  says when it becomes the front plan
;   top.s       starts a frame, from the machine's timer interrupt
;   beam.s      loads the batches; pinch.s, row.s and raster.s fit in between
;
; The main program's routines use cc65's temporaries; the interrupts write no zero page.

        .include "machine.inc"
        .include "zeropage.inc"

.ifndef RASTER_MAX
RASTER_MAX = 32                 ; as in spriteloom_vic2.h
.endif
        .assert SPRITES_MAX >= 1 && SPRITES_MAX <= 64, error, "SPRITES_MAX must be 1 to 64"
        .assert RASTER_MAX >= 1 && RASTER_MAX <= 80, error, "RASTER_MAX must be 1 to 80"

VIC_X           = $d000
VIC_Y           = $d001
VIC_X_HIGH      = $d010
VIC_CONTROL     = $d011
VIC_RASTER      = $d012
VIC_ENABLE      = $d015
VIC_EXPAND_Y    = $d017
VIC_MEMORY      = $d018
VIC_IRQ         = $d019
VIC_IRQ_MASK    = $d01a
VIC_BEHIND      = $d01b
VIC_MULTICOLOR  = $d01c
VIC_EXPAND_X    = $d01d
VIC_BACKGROUND  = $d021
VIC_COLOR       = $d027
VIC_BANK        = $dd00

RASTER_HIGH     = $80           ; in VIC_CONTROL
ROWS_25         = $08           ; in VIC_CONTROL
SHAPE_POINTERS  = $3f8          ; from the start of the screen

OPCODE_JSR      = $20
OPCODE_JMP      = $4c
OPCODE_RTS      = $60
OPCODE_LDX      = $ae

CHANNELS        = 8
HEIGHT          = 21
HIDDEN          = 255           ; the y of a hidden sprite, which sorts last
FIRST_Y_CLOSED  = 30            ; the first and last y that show between closed borders
LAST_Y_CLOSED   = 249
LAST_Y_OPEN     = 254
BORDER_LINE     = 251

MULTIPLEXED     = SPRITES_MAX > CHANNELS    ; else nothing that reuses a channel is linked

; A plan is known by its base, 0 or STRIDE: the index of its first slot in the plan arrays.
STRIDE          = .max(SPRITES_MAX, CHANNELS) + 1

STARTS_BATCH    = $80           ; in plan_sprite; also set in the slot after the last
AS_ROW          = $40           ; in plan_sprite, with a PINCH: see row.s
DELAYED         = AS_ROW        ; without one: the batch may have to wait for the one before
SPRITE_BITS     = $3f
PINCH           = 254           ; in plan_line: see pinch.s
PLAN_END        = 255           ; in plan_line
NO_ENTRY        = 254           ; as the line of the raster list's next interrupt
SWAP_BUDGET     = 8             ; times that swaps may cross the middle of a round: see scramble.s
STYLED          = $80           ; in plan_look and loom_styled
LISTED          = $40           ; in plan_look and loom_unusual: the raster list is in use
FEW             = $20           ; in plan_look: not all channels are in use; see plan_enable
NO_SPRITES      = $01           ; in loom_unusual: before sprites_begin or after sprites_end
UNSETTLED       = $02           ; in loom_unusual: the last plan dropped sprites, or lowered `limit`

; What the planner's files share, in cc65's temporaries.
base            = tmp1          ; of the back plan
slots_end       = tmp2          ; the slot after its last
ready           = tmp3          ; the first line at which a batch would find the processor free

loom_swap_budget = tmp4
loom_batched    = ptr2+1        ; for loom_remove: slots before this one are in batches already

; These two stay NO_ENTRY from one plain frame to the next.
        .global loom_obstacle, loom_limit
.define obstacle loom_obstacle ; the line of the raster list's next interrupt
.define limit loom_limit    ; a batch whose first y is less needs no special care

; The order and the plans' y lie at the top of the machine's spare zero page, as far as they fit.
; zero_page.s borrows it; the last byte is for place.s. There is a 0 before each plan's y.
.if SPRITES_ZERO_PAGE > SPRITES_MAX + 2 * STRIDE
BORROWED        = 1 + SPRITES_MAX + 2 * STRIDE
loom_plan_y     = ZERO_PAGE_END - BORROWED + 1
.else
BORROWED        = (1 + SPRITES_MAX) * (SPRITES_ZERO_PAGE > SPRITES_MAX)
        .global loom_plan_y
.endif
.if BORROWED
loom_order      = ZERO_PAGE_END - 1 - SPRITES_MAX   ; sprite numbers by y, as of the last plan
.else
        .global loom_order
.endif
        .global loom_borrow_zero_page, loom_return_zero_page

; The program's sprites.
        .global _loom_x, _loom_x_high, _loom_y, loom_shape, loom_color, loom_count
        .global loom_dropped, loom_look_stale, loom_look
        .global loom_first_y, loom_last_y, loom_styled, _loom_extended

; The plans. The short names are macros, as an equate would link the module into every program.
        .global loom_plan_x, loom_plan_sprite, loom_plan_line, loom_plan_x_high
.define plan_y loom_plan_y
.define plan_x loom_plan_x
.define plan_sprite loom_plan_sprite
.define plan_line loom_plan_line        ; in a batch's first slot: the line of its interrupt
.define plan_x_high loom_plan_x_high      ; in every eighth slot: the ninth bits of the next eight
; A plan's single values lie in the gaps of plan_x_high, indexed by its base.
.define plan_enable plan_x_high + 1
.define plan_look plan_x_high + 2       ; its bank of shapes and colours, STYLED, LISTED and FEW
.define plan_full_end plan_x_high + 4       ; base + loom_count
.define plan_entry_line plan_x_high + 3       ; the line of the raster list's first interrupt

        .global loom_front, loom_newest, loom_busy, loom_waited

; The interrupts.
        .global loom_start, loom_stop, _loom_first_y_open
        .global loom_timer_irq
        .global loom_bare_irq
        .global loom_irq, loom_leave, loom_arm, loom_dispatch, loom_pinch
        .global loom_lane_bits, loom_detour, loom_first_sprite, loom_top_end, loom_top_loaded
        .global loom_stopped, loom_resumes, loom_aim_row
        .global loom_after_top, loom_system_frame
        .global loom_position, loom_resume, loom_entry_line, loom_entry_index, loom_keep_position
        .global loom_aim_at_screen, loom_screen_moved, loom_shown_look, loom_empty_plan
        .global loom_begin_plan, loom_planner, loom_plan_no_sprites, loom_entry_count

.define LOAD_OF(lane) .ident(.sprintf("loom_load_%d", lane))
.repeat CHANNELS, lane
        .global LOAD_OF lane
.endrepeat
DETOUR          = 0             ; in loom_resume: to wherever loom_detour jumps

; Where the code that loads a lane has its operands.
LOAD_SHAPE_FROM = 7
LOAD_SHAPE_TO   = 10
LOAD_COLOR_FROM = 19

; The planner.
        .global loom_sort_first, loom_sort_second, loom_size_sort, loom_schedule
        .global loom_scrambled, loom_next_budget
        .global loom_sorted, loom_scheduled, loom_tighten, loom_floor, loom_leads, loom_done
        .global loom_thin, loom_remove, loom_review_drops, loom_first_lanes, loom_unusual
        .global loom_refresh_looks, loom_aim_at_looks

; Jumps into modules that only some programs link. Each does nothing until its module fills it in.
        .global loom_list_prepare, loom_list_pass, loom_list_turn, loom_close_border
        .global loom_style_height, loom_style_plan, loom_style_show, loom_style_reset

.macro SET_JUMP jump, routine
        lda #<(routine)
        sta jump+1
        lda #>(routine)
        sta jump+2
.endmacro

; Returns A = the lane of the front plan's slot Y, carry set.
.macro LANE_OF_SLOT
        tya
        sec
        sbc loom_front
        and #CHANNELS - 1
.endmacro

; Returns from the routine unless A is the index of a sprite.
.macro REQUIRE_SPRITE
        .local valid
.ifdef SPRITELOOM_DEBUG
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
