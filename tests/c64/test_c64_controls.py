"""The C64's joysticks share their wires with its keyboard."""

import os

from support.program import build
from support.recording import Button
from support.vice import Vice

SOURCE = """
#include <conio.h>
#include <spriteloom.h>
uint8_t held, seen, typed, keys;
void main(void) {
    sprites_begin(1);
    for (;;) { /* never waits, so the KERNAL's scan falls inside readings */
        held = input_read();
        seen |= held;
        if (kbhit()) { typed = cgetc(); ++keys; }
    }
}
"""
E_KEY, R_KEY, Z_KEY, SPACE, W_KEY = (1, 6), (2, 1), (1, 4), (7, 4), (1, 1)


def test_no_crosstalk(tmp_path):
    (tmp_path / "reader.c").write_text(SOURCE)
    program = build("c64", [tmp_path / "reader.c"], tmp_path)
    with Vice(program) as vice:

        def read(name):
            return vice.read(program.labels[name])[0]

        def seen_with(keys, stick=0):
            vice.hold_devices(keys, stick)
            vice.next_frame()
            vice.write(program.labels["_seen"], b"\0")
            for _ in range(8):
                vice.next_frame()
            return read("_seen")

        assert seen_with([]) == 0
        assert seen_with([W_KEY]) == Button.UP
        if os.environ.get("SPRITELOOM_TEST_ROMS"):  # cc65's cgetc does not work on open-roms
            assert (read("_typed"), read("_keys")) == (ord("W"), 1)
        assert seen_with([SPACE, Z_KEY]) == Button.FIRE
        assert seen_with([E_KEY], Button.DOWN) == Button.DOWN
        assert seen_with([R_KEY], Button.LEFT) == Button.LEFT
        assert seen_with([Z_KEY], Button.DOWN) == Button.DOWN
