; In C64 mode the MEGA65 has the C64's ROM and memory map.

        .forceimport loom_full_speed

NTSC_TOP_LINE = 0               ; its lowest sprite ends well before the frame does

        .include "../c64/system.inc"
