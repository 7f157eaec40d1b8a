; A stand-in KERNAL for the PET, VIC-20 and C128, so that VICE runs machine code without
; Commodore's ROMs. Assemble with -D PET=MODEL, -D VIC20 or -D C128.
;
; It keeps the originals' variables, vectors and entry points, ticks the clock, scans the keyboard
; and prints. It has no BASIC and no devices: RUN calls the address in the program's SYS line. Every
; unused byte jams the processor, so that a call which it lacks cannot pass unnoticed.
;
; A machine's file names the variables, and defines the macros SET_UP, ACKNOWLEDGE, SELECT_CASE,
; READ_KEY_ROW, KEY_MAP, and the fixed entry points in LOW_ENTRIES and HIGH_ENTRIES.

JAM      = $02
RETURN   = 13
HOME     = 19
CLEAR    = 147
LOWER    = 14
UPPER    = 142
REVERSE  = 18
NORMAL   = 146
SYS      = $9e
NO_DEVICE = 5
SCREEN_DEVICE = 3
KEY_BUFFER_SIZE = 10

.macro AT address
        .res (address) - *, JAM
.endmacro

.macro ENTRY address, routine
        AT address
        jmp routine
.endmacro

.macro SET_WORD variable, value
        lda #<(value)
        sta variable
        lda #>(value)
        sta variable+1
.endmacro

.macro SAVE_REGISTERS
        pha
        txa
        pha
        tya
        pha
.endmacro

.macro RESTORE_REGISTERS
        pla
        tay
        pla
        tax
        pla
.endmacro

; Writes a list of addresses and values.
.macro POKE address, value, a2, v2, a3, v3, a4, v4
.ifnblank address
        lda #value
        sta address
        POKE a2, v2, a3, v3, a4, v4
.endif
.endmacro

.if .defined(PET)
        .include "pet.inc"
.elseif .defined(VIC20)
        .include "vic20.inc"
.else
        .include "c128.inc"
.endif

        LOW_ENTRIES
        AT $f600

reset:  sei
        cld
        ldx #$ff
        txs
        lda #0
        tax
:       sta $00,x
        sta $0200,x
        sta $0300,x
        inx
        bne :-
        SET_UP
        SET_WORD irq_vector, tick
        jsr clear_screen
        ldx #banner - messages
ready:  cli
        jsr print_message
        jsr read_command
        jsr call
        ldx #prompt - messages
        bne ready
call:   jmp (number)

messages:
banner: .byte "SPRITELOOM STUB ROM", RETURN
prompt: .byte RETURN, "READY.", RETURN, 0
no_basic: .byte "THIS ROM HAS NO BASIC", RETURN, 0

.proc print_message
        lda messages,x
        beq done
        jsr print
        inx
        bne print_message
done:   rts
.endproc

; Waits for a line, and leaves in `number` the address that it names, or else the program's.
.proc read_command
        lda #0
        sta number
        sta number+1
        sta cursor_off                  ; VICE types RUN when it sees the cursor under READY.
.ifdef PROMPT_SHIFT
        lda line
        sec
        sbc #PROMPT_SHIFT
        sta line
.endif
key:    jsr get_key
        beq key
        sta cursor_off
        pha
        jsr find_line
        pla
        jsr print
        cmp #RETURN
        beq entered
        jsr add_digit
        jmp key
entered:
        lda number+1
        bne done
        ldy #3                          ; past the first line's link and number
find:   iny
        lda (basic_start),y
        beq basic
        cmp #SYS
        bne find
digit:  iny
        lda (basic_start),y
        beq done
        cmp #':'
        beq done
        jsr add_digit
        jmp digit
basic:  ldx #no_basic - messages
        jsr print_message
        jmp read_command
done:   rts
.endproc

; Appends A to `number` if it is a digit. Keeps Y.
.proc add_digit
        eor #'0'
        cmp #10
        bcs done
        sta source
        POKE source+1, 0
        ldx #10
:       clc
        lda source
        adc number
        sta source
        lda source+1
        adc number+1
        sta source+1
        dex
        bne :-
        sta number+1
        lda source
        sta number
done:   rts
.endproc

tick:   ACKNOWLEDGE
.ifdef extra_tick                       ; from 50 interrupts a second to 60 jiffies
        lda is_pal
        beq :+
        dec extra_tick
        bpl :+
        POKE extra_tick, 4
        jsr advance_clock
:
.endif
        jsr advance_clock
        jsr scan_keys
        jmp leave_interrupt

.proc advance_clock
        inc clock+2
        bne done
        inc clock+1
        bne done
        inc clock
done:   rts
.endproc

.proc read_clock
        sei
        lda clock+2
        ldx clock+1
        ldy clock
        cli
        rts
.endproc

        .include "keyboard.inc"
        .include "screen.inc"

; Only the keyboard and the screen can be opened, so output always goes to the screen.
open:   lda device
        beq nothing
        cmp #SCREEN_DEVICE
        beq nothing
no_device:
        lda #NO_DEVICE
        sec
        rts
not_stopped:
        lda #$ff
nothing:
        clc
        rts

.ifndef PET
set_file:
        stx device
        rts
read_status:
        lda status
        rts
.endif

        HIGH_ENTRIES
.ifndef PET
        ENTRY $ff9f, scan_keys          ; SCNKEY
        ENTRY $ffb7, read_status        ; READST
        ENTRY $ffba, set_file           ; SETLFS
        ENTRY $ffbd, nothing            ; SETNAM
.endif
        ENTRY $ffc0, open               ; OPEN
        ENTRY $ffc3, nothing            ; CLOSE
        ENTRY $ffc6, no_device          ; CHKIN
        ENTRY $ffc9, nothing            ; CHKOUT
        ENTRY $ffcc, nothing            ; CLRCHN
        ENTRY $ffd2, print              ; CHROUT
        ENTRY $ffd5, no_device          ; LOAD
        ENTRY $ffd8, no_device          ; SAVE
.ifndef PET
        ENTRY $ffde, read_clock         ; RDTIM
.endif
        ENTRY $ffe1, not_stopped        ; STOP
        ENTRY $ffe4, get_key            ; GETIN
        ENTRY $ffe7, nothing            ; CLALL
        ENTRY $ffea, advance_clock      ; UDTIM
.ifndef PET
        ENTRY $ffed, screen_size        ; SCREEN
        ENTRY $fff0, plot               ; PLOT
.endif
        AT $fffa
        .word nmi, reset, irq
