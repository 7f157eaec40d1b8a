"""What the MEGA65 has beyond the portable calls, and `run` on Xemu."""

import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import xemu
from support.program import build
from support.tool import TOOL, environment, spriteloom

WHITE, RED, GREEN = 1, 2, 5
# Rows of the stage lie this far below the raster lines of the same number.
RASTER_SHIFT = {"pal": -2, "ntsc": 22}


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    return build("mega65", [Path(__file__).with_name("grid.c")], tmp_path_factory.mktemp("grid"))


@pytest.fixture
def runnable(grid):
    if xemu.ABSENT:
        pytest.skip(xemu.ABSENT)
    return grid


@pytest.mark.parametrize("standard", RASTER_SHIFT)
def test_sixty_four_sprites_with_styles_and_a_raster_list(runnable, standard):
    expected = np.zeros((250, 344), np.uint8)
    expected[95 + RASTER_SHIFT[standard] :][:22, 8:24] = RED
    for n in range(64):
        height, width = 42 if n == 56 else 21, 48 if n == 15 else 24
        color = GREEN if n // 8 % 2 else WHITE
        expected[50 + n // 8 * 22 :, 24 + n % 8 * 32 :][:height, :width] = color
    for frame in xemu.record(runnable, standard, 30, {})[20:]:
        assert np.array_equal(frame.pixels[:250, :344], expected)


def test_the_raster_counter_is_made_to_start_at_line_0(runnable, tmp_path):
    """Xemu's always does, so this reads the register that the chip goes by."""
    (tmp_path / "game.c").write_text("""#include <spriteloom.h>
    uint8_t standard;
    void main(void) {
        sprites_begin(1);
        for (;;) standard = *(uint8_t *)0xd06f;
    }""")
    sources = [tmp_path / "game.c", Path(__file__).with_name("first_raster.s")]
    last = xemu.record(build("mega65", sources, tmp_path), "ntsc", 30, {"_standard": 1})[-1]
    assert last.memory["_standard"][0] == 0x80


def test_a_screenshot_is_the_same_in_every_run(runnable):
    with xemu.workplace() as (folder, user):
        # A copy of the tool, as the build folder may be closed to Xemu's user.
        shutil.copytree(TOOL.parent, folder / "bin")
        shutil.copytree(TOOL.parent.parent / "lib/spriteloom", folder / "lib/spriteloom")
        shutil.copy(runnable.path, folder / "a b.prg")
        for png in ("1.png", "2.png"):
            subprocess.run(
                [folder / "bin/spriteloom", "run", "-t", "mega65", "a b.prg", "--frames", "30",
                 "--screenshot", png],
                cwd=folder, env=environment({"HOME": str(folder)}), check=True, timeout=60, **user,
            )
        assert (folder / "1.png").read_bytes() == (folder / "2.png").read_bytes()
        with Image.open(folder / "1.png") as picture:
            red, green, blue = picture.getpixel((40, 160))
        assert (red, green, blue) == pytest.approx((0x08, 0xC4, 0x02), abs=1)
        assert not (folder / ".local").exists()


@pytest.mark.skipif(os.geteuid() != 0 or not xemu.EMULATOR, reason="needs root and xmega65")
def test_root_is_told_why_not(grid, tmp_path):
    png = tmp_path / "a.png"
    result = spriteloom("run", "-t", "mega65", grid.path, "--screenshot", png, status=1)
    assert "ordinary user" in result.stderr


def test_a_missing_emulator_says_where_to_get_it(grid, tmp_path):
    result = spriteloom("run", "-t", "mega65", grid.path, "--screenshot", tmp_path / "a.png",
                        env={"PATH": str(tmp_path)}, status=1)
    assert "Xemu" in result.stderr and "https://" in result.stderr
