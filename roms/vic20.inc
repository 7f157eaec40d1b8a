; The VIC-20. Screen and BASIC move with the memory that is fitted, as they do on the original.

        .org $e000

COLUMNS = 22
ROWS    = 23

number      = $14
basic_start = $2b
memory_top  = $37
status      = $90
device      = $ba
clock       = $a0
source      = $ac
last_key    = $c5
key_count   = $c6
reverse     = $c7
cursor_off  = $cc
line        = $d1
column      = $d3
last_column = $d5
row         = $d6
character   = $d7
color_line  = $f3
key_buffer  = $0277
color       = $0286
screen_page = $0288
irq_vector  = $0314
nmi_vector  = $0318

VIC         = $9000
VIC_RASTER  = $9004                     ; in pairs of lines
VIC_MEMORY  = $9005
KEY_ROW     = $9120
KEY_COLUMNS = $9121
KEY_ROW_DIRECTION = $9122
TIMER       = $9124
TIMER_MODE  = $912b
TIMER_ENABLE = $912e
COLOR_RAM   = $9400

; Sets Z if there is RAM at an address.
.macro PROBE address
        POKE address, $55
        bit reset                       ; or the bus would still hold what was written
        ldx $00
        cmp address
.endmacro

.macro SET_UP
        ldx #15
:       lda vic_settings,x
        sta VIC,x
        dex
        bpl :-
        POKE screen_page, $1e, memory_top+1, $1e, color, 6, last_column, COLUMNS - 1
        SET_WORD basic_start, $1001
        PROBE $0400
        bne :+
        POKE basic_start+1, $04
:       PROBE $2000
        bne measured
        POKE screen_page, $10, basic_start+1, $12, VIC+2, COLUMNS, VIC_MEMORY, $c0
.repeat 3, block
        PROBE $2000 * (block + 1)
        bne measured
        POKE memory_top+1, $20 * (block + 2)
.endrepeat
measured:
        POKE TIMER_MODE, $40            ; free-running, which it must be before it starts
        SET_WORD TIMER, 17033
        ldx #0
        ldy #16                         ; longer than a frame
find_pal:
        lda VIC_RASTER
        cmp #140
        bcc :+
        POKE VIC, 12, VIC+1, 38
        SET_WORD TIMER, 18470
:       dex
        bne find_pal
        dey
        bne find_pal
        POKE KEY_ROW_DIRECTION, $ff, TIMER_ENABLE, $c0
        SET_WORD nmi_vector, return_from_interrupt
.endmacro

.macro ACKNOWLEDGE
        bit TIMER
.endmacro

.macro SELECT_CASE
        lda VIC_MEMORY
        ora #2
        bcc :+
        and #<~2
:       sta VIC_MEMORY
.endmacro

.macro READ_KEY_ROW
        lda row_selects,x
        sta KEY_ROW
        lda KEY_COLUMNS
        ldx #$f7                        ; where the original leaves it, for the joystick's sake
        stx KEY_ROW
.endmacro

.macro KEY_MAP
        .byte "13579+", $5c, 20,  "_WRYIP*", RETURN,  0, "ADGJL;", 29,  3, 0, "XVN,/", 17
        .byte " ZCBM.", 0, 133,  0, "SFHK:=", 134,  "QETUO@^", 135,  "24680-", HOME, 136
.endmacro

.macro LOW_ENTRIES
        ENTRY $e50a, plot
        ENTRY $e55f, clear_screen
        ENTRY $e5cf, get_key
        ENTRY $eab2, find_line
        ENTRY $eabf, tick
        AT $eb15
        bit TIMER
leave_interrupt:
        RESTORE_REGISTERS
return_from_interrupt:
        rti
.endmacro

.macro HIGH_ENTRIES
vic_settings:
        .byte 5, 25, $80 | COLUMNS, 2 * ROWS, 0, $f0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 27
irq:    SAVE_REGISTERS
        jmp (irq_vector)
nmi:    jmp (nmi_vector)
.endmacro
