; The C128, on its 40-column screen. As on the original, the interrupt comes from the raster, and
; rewrites VIC-II registers from their shadows until a program turns that off.

        .org $c000

COLUMNS = 40
ROWS    = 25

number      = $16
basic_start = $2d
status      = $90
device      = $ba
clock       = $a0
source      = $da
key_count   = $d0
last_key    = $d5
graphics_mode = $d8                     ; $ff leaves the VIC-II alone
line        = $e0
color_line  = $e2
last_row    = $e4
last_column = $e7
row         = $eb
column      = $ec
character   = $ef
color       = $f1
reverse     = $f3
irq_vector  = $0314
nmi_vector  = $0318
key_buffer  = $034a
is_pal      = $0a03
init_status = $0a04                     ; bit 0 lets BASIC move the sprites
cursor_off  = $0a27
memory_shadow = $0a2c
extra_tick  = $0a36
screen_page = $0a3b
sprite_shadows = $11d6

VIC         = $d000
VIC_CONTROL = $d011
VIC_RASTER  = $d012
VIC_MEMORY  = $d018
VIC_FLAGS   = $d019
MMU_RAM     = $d506
MMU         = $ff00
KEY_ROW     = $dc00
KEY_COLUMNS = $dc01
COLOR_RAM   = $d800

.macro SET_UP
        POKE MMU, 0, MMU_RAM, 4, $01, $73, $00, $2f
        POKE $d501, $3f, $d502, $7f, $d503, $01, $d504, $41
        POKE $dc02, $ff, $dd00, 3, $dd02, $3f
        POKE $d016, 8, $d020, 13, $d021, 11, $d02f, $ff
        ldx #0
:       lda #0
        sta $0a00,x
        sta $1100,x
        cpx #5
        bcc :+
        lda MMU,x                       ; interrupts must find their way in with the ROM out
        sta MMU,x
:       inx
        bne :--
        POKE screen_page, 4, color, 13, last_row, ROWS - 1, last_column, COLUMNS - 1
        POKE memory_shadow, $14, init_status, $c1, $ee, COLUMNS - 1, $1c00, 0
        SET_WORD basic_start, $1c01
        SET_WORD nmi_vector, leave_interrupt
:       bit VIC_CONTROL
        bpl :-
find_pal:
        lda VIC_RASTER
        bit VIC_CONTROL
        bpl :+
        cmp #<300
        bcc find_pal
        dec is_pal
:       POKE VIC_CONTROL, $1b, VIC_RASTER, $ff, $d01a, 1
.endmacro

.macro ACKNOWLEDGE
        lda VIC_FLAGS
        sta VIC_FLAGS
        ldx graphics_mode
        inx
        beq :+
        POKE VIC_CONTROL, $1b, VIC_RASTER, $ff
        lda memory_shadow
        sta VIC_MEMORY
:       lda init_status
        lsr
        bcc :++
        ldx #16
:       lda sprite_shadows,x
        sta VIC,x
        dex
        bpl :-
:
.endmacro

.macro SELECT_CASE
        lda memory_shadow
        ora #2
        bcc :+
        and #<~2
:       sta memory_shadow
.endmacro

.macro READ_KEY_ROW
        lda row_selects,x
        sta KEY_ROW
        lda KEY_COLUMNS
        ldx #$7f
        stx KEY_ROW
.endmacro

.macro KEY_MAP
        .byte 20, RETURN, 29, 136, 133, 134, 135, 17,  "3WA4ZSE", 0,  "5RD6CFTX",  "7YG8BHUV"
        .byte "9IJ0MKON",  "+PL-.:@,",  $5c, "*;", HOME, 0, "=^/",  "1_", 0, "2 ", 0, "Q", 3
.endmacro

.macro LOW_ENTRIES
        ENTRY $c006, get_key
        ENTRY $c142, clear_screen
        ENTRY $c322, print_code
        ENTRY $c363, new_line
        ENTRY $cd57, nothing            ; three calls for the cursor, which this ROM does not show
        ENTRY $cd6f, nothing
        ENTRY $cd9f, nothing
; The Z80 runs first, and hands over: ld bc,$d505; ld a,$b1; out (c),a; jr $
        AT $d000
        .byte $01, $05, $d5, $3e, $b1, $ed, $79, $18, $fe
.endmacro

.macro ENTER_INTERRUPT vector
        SAVE_REGISTERS
        lda MMU
        pha
        POKE MMU, 0
        jmp (vector)
.endmacro

.macro HIGH_ENTRIES
        ENTRY $fa65, tick
        AT $ff05
nmi:    ENTER_INTERRUPT nmi_vector
        AT $ff17
irq:    ENTER_INTERRUPT irq_vector
        AT $ff33
leave_interrupt:
        pla
        sta MMU
        RESTORE_REGISTERS
        rti
        ENTRY $ff68, nothing            ; SETBNK
.endmacro
