"""A plain cc65 program must do the same on our stub ROMs as on the originals."""

import re
import subprocess

import pytest
from support import pet, vice
from support.program import Program

# Prints until the screen scrolls, then reads the clock.
CONSOLE = r"""
#include <cbm.h>
#include <conio.h>
#include <time.h>

unsigned char ticks;

void main(void) {
    unsigned char line;
    clrscr();
    for (line = 0; line < 26; ++line) {
        cbm_k_bsout((unsigned char)('A' + line));
        cbm_k_bsout('a');
        cbm_k_bsout('\n');
    }
    cputsxy(5, 1, "Hi");
    for (;;) {
        ticks = (unsigned char)clock();
    }
}
"""


@pytest.mark.parametrize("system, machine, screen, columns, rows", [
    ("vic20", vice.vic20, 0x1E00, 22, 23),
    ("c128", vice.c128, 0x0400, 40, 25),
    ("pet", pet.machine, 0x8000, 40, 25),
])
@pytest.mark.parametrize("standard", ["pal", "ntsc"])
def test_printing_and_the_clock(system, machine, screen, columns, rows, standard, tmp_path):
    source = tmp_path / "console.c"
    source.write_text(CONSOLE)
    subprocess.run(["cl65", "-t", system, "-Ln", "labels", "-o", "a.prg", source.name],
                   cwd=tmp_path, check=True)
    ticks = int(re.search(r"(\w+) \._ticks", (tmp_path / "labels").read_text())[1], 16)
    with vice.Vice(Program(tmp_path / "a.prg", {}), standard, machine()) as emulator:
        clock = []
        for _ in range(2):
            for _ in range(50):
                emulator.next_frame()
            clock.append(emulator.read(ticks)[0])
        last = emulator.read(screen + (rows - 2) * columns, 3)
        second = emulator.read(screen + columns, 7)
    assert last == b"Z\x01 "
    assert second == bytes([ord("Z") - rows + 3]) + b"\x01   H\x09"
    assert 49 <= (clock[1] - clock[0]) % 256 <= 61
