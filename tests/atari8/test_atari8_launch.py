"""`build` and `run` for the Atari."""

import re
import time

import numpy as np
import pytest
from PIL import Image
from support.tool import spriteloom

COUNTER = """
#include <spriteloom.h>
void main(void) {
    uint8_t x = 0;
    sprites_begin(1);
    for (;; x += 2) {
        sprites_place(0, SPRITES_ORIGIN_X + x, SPRITES_ORIGIN_Y + 80);
        sprites_update();
        frame_wait();
    }
}
"""


def xex(code):
    return bytes([0xFF, 0xFF, 0, 0x30, len(code) - 1, 0x30, *code])


def photograph(program, *options, **keywords):
    png = program.with_suffix(".png")
    result = spriteloom("run", "-t", "atari8", program, *options, "--screenshot", png, **keywords)
    return np.asarray(Image.open(png)) if png.exists() else result.stderr


def test_frames_count_from_the_start_of_any_program(tmp_path):
    # Counts changes of the system's clock into the border's colour register, two at a time.
    code = bytes.fromhex("a200 a514 c514 f0fc e8 e8 8e1ad0 4c0230")
    program = tmp_path / "café clock.XEX"
    program.write_bytes(xex(code))
    assert photograph(program, "--frames", 20)[0, 0] == 2 * 19
    assert photograph(program, "--frames", 21, "--ntsc")[0, 0] == 2 * 20


@pytest.mark.parametrize("options", [(), ("--debug",), ("-DSPRITES_MAX=2", "-DSPRITES_SHAPES=256")])
def test_ten_lines_show_a_sprite_and_leave_the_settings_alone(tmp_path, options):
    source, settings = tmp_path / "ten.c", tmp_path / ".atari800.cfg"
    source.write_text(COUNTER)
    settings.write_text("mine\nMACHINE_TYPE=Atari 5200\n")
    picture = photograph(source, *options, "--frames", 40, env={"HOME": str(tmp_path)})
    assert (picture[104:120] == 0x0E).sum() == 16 * 16
    assert settings.read_text() == "mine\nMACHINE_TYPE=Atari 5200\n"


@pytest.mark.parametrize(
    "content, message", [(b"\x01\x08 not one", "not an Atari program"), (xex([0xEA, 2]), "jammed")]
)
def test_a_bad_program_is_explained(tmp_path, content, message):
    program = tmp_path / "bad.xex"
    program.write_bytes(content)
    assert message in photograph(program, status=1)


def test_a_missing_emulator_says_where_to_get_it(tmp_path):
    program = tmp_path / "loop.xex"
    program.write_bytes(xex([0x4C, 0, 0x30]))
    assert "apt install atari800" in photograph(program, status=1, env={"PATH": str(tmp_path)})


def test_too_big_says_by_how_much(tmp_path):
    source = tmp_path / "big.c"
    source.write_text("char big[SIZE];\nvoid main(void) { big[0] = 1; }\n")

    def build(size, status):
        arguments = ("-t", "atari8", f"-DSIZE={size}u", source, "-o", tmp_path / "big.xex")
        return spriteloom("build", *arguments, status=status).stderr

    excess = int(re.search(r"(\d+) bytes too big", build(40000, 1))[1])
    assert "1 byte too big" in build(40001 - excess, 1)
    build(40000 - excess, 0)


def test_random_numbers_do_not_follow_the_clock(tmp_path):
    program = tmp_path / "noise.xex"
    program.write_bytes(xex([0xAD, 0x0A, 0xD2, 0x8D, 0x1A, 0xD0, 0x4C, 0, 0x30]))
    first = photograph(program, "--frames", 3)
    time.sleep(1)  # the seed is in seconds
    assert len(np.unique(first)) > 50
    assert np.array_equal(first, photograph(program, "--frames", 3))
