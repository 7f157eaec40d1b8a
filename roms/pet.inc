; The PET. The 2001 has the variables of BASIC 1, so that a program which takes it for a later
; machine fails here as it does there. -D HERTZ sets the CRT controller of a 4032 or 8032.

        .org $f000

ROWS = 25
.if PET = 8032
COLUMNS = 80
PROMPT_SHIFT = 40                       ; VICE takes this ROM for one of 40 columns
.else
COLUMNS = 40
.endif

.if PET = 2001
basic_start = $7a
memory_top  = $86
line        = $e0
column      = $e2
last_column = $f2
row         = $f5
clock       = $0200
key_count   = $020d
reverse     = $020e
key_buffer  = $020f
irq_vector  = $0219
last_key    = $0223
cursor_off  = $0224
nmi         = $ca60                     ; never raised; its high byte tells programs the ROM
.else
basic_start = $28
memory_top  = $34
clock       = $8d
irq_vector  = $90
held_key    = $97
key_count   = $9e
reverse     = $9f
last_key    = $a6
cursor_off  = $a7
line        = $c4
column      = $c6
last_column = $d5
row         = $d8
key_buffer  = $026f
.if PET = 3032
nmi         = $fcfe
.else
nmi         = $fd49
.endif
.endif
number      = $11
device      = $d4
source      = $fd
character   = $d9
screen_page = $db

KEY_ROW     = $e810
KEY_COLUMNS = $e812
PIA_CONTROL_A = $e811
PIA_CONTROL_B = $e813
VIA_CONTROL = $e84c
CRTC_INDEX  = $e880
CRTC_VALUE  = $e881

.macro SET_UP
        POKE KEY_ROW, $0f, PIA_CONTROL_A, $3c, PIA_CONTROL_B, $3d ; interrupt at each retrace
        POKE screen_page, $80, last_column, COLUMNS - 1, VIA_CONTROL, 12
        SET_WORD basic_start, $0401
        ldy #0
        sty $0400
        POKE memory_top+1, 4
measure:
        inc memory_top+1
        bmi measured
        lda #$55
        sta (memory_top),y
        cmp (memory_top),y
        beq measure
measured:
.if PET >= 4032
        lda #UPPER - (PET = 8032) * (UPPER - LOWER)
        jsr print
.endif
.endmacro

.macro ACKNOWLEDGE
        bit KEY_COLUMNS
.endmacro

; BASIC 1 and 2 ignore these codes. With a CRT controller, lower case also spaces the rows apart.
.macro SELECT_CASE
.if ::PET >= 4032
        lda #14
        ldy #13
        bcc :+
        lda #12
        ldy #27
:       sta VIA_CONTROL
        ldx #13
:       stx CRTC_INDEX
        lda crtc_settings,y
        sta CRTC_VALUE
        dey
        dex
        bpl :-
.endif
.endmacro

.macro READ_KEY_ROW
        stx KEY_ROW
        lda KEY_COLUMNS
.endmacro

.macro KEY_MAP
.if PET = 8032
        .byte "258-8", 29, 0, 0,  "147", "07^", 0, "9",  27, "SFH]K;5",  "ADGJ", RETURN, "L@6"
        .byte 9, "WRY", $5c, "IP", 20,  "QETU", 17, "O[4",  0, "CB..", 0, 0, "3",  "ZVN,0", 0, 0, "2"
        .byte 18, "X M", HOME, 0, "/1",  "_369", 3, ":", 0, 0
.else
        .byte "!#%&(_", HOME, 29,  $22, "$'", $5c, ")", 0, 17, 20,  "QETUO^79",  "WRYIP", 0, "8/"
        .byte "ADGJL", 0, "46",  "SFHK:", 0, "5*",  "ZCBM;", RETURN, "13",  "XVN,?", 0, "2+"
        .byte 0, "@]", 0, ">", 0, "0-",  18, "[ <", 3, 0, ".="
.endif
.endmacro

; The OPEN and CLOSE of the jump table read BASIC's text, so machine code calls these.
.macro LOW_ENTRIES
.if PET = 3032
        ENTRY $f2ae, nothing
        ENTRY $f524, open
.elseif PET >= 4032
        ENTRY $f2e2, nothing
        ENTRY $f563, open
.endif
.endmacro

.macro HIGH_ENTRIES
irq:    SAVE_REGISTERS
        jmp (irq_vector)
leave_interrupt:
        RESTORE_REGISTERS
        rti

.if PET >= 4032
crtc_settings:
.if HERTZ = 50
        .byte 49, 40, 41, 15, 39, 0, 25, 32, 0, 9, 0, 0, 16, 0
        .byte 49, 40, 41, 15, 49, 0, 25, 37, 0, 7, 0, 0, 16, 0
.else
        .byte 49, 40, 41, 15, 32, 3, 25, 29, 0, 9, 0, 0, 16, 0
        .byte 49, 40, 41, 15, 40, 5, 25, 33, 0, 7, 0, 0, 16, 0
.endif
.endif

; VICE starts programs only on a PET ROM whose bytes have a sum that it knows; see assemble.cmake.
        AT $fb00
.repeat 258, index
        .byte .max(0, .min(255, BALLAST - 255 * index))
.endrepeat
.endmacro
