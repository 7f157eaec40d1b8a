"""The players over a program's own display list, at the closest spacing that is promised."""

from pathlib import Path

import numpy as np
import pytest
from support import atari800
from support.program import build

GUEST = Path(__file__).with_name("guest.c")
STEPS = 120
KEY_A = 0x3F
WATCH = {"_step": 1, "_hooked": 1, "_ended": 1, "_key": 1, "_vectors": 12}


def expected(step, shape):
    pixels = np.zeros((256, shape[1]), np.uint8)
    stagger, top = step // 40 * 5 // 2, 2 + step % 40 * 4 + step % 40 // 10
    for n in range(16):
        x = (112 + (255 - 16 * n if n & 4 else 16 * n)) & ~1
        y = top + n // 4 * 20 + n % 4 * stagger
        if y < 248:
            pixels[y : y + 16, x : x + 16] = 0x18 + n % 15 * 0x10
    pixels[: atari800.TOP] = 0
    return pixels[: shape[0]]


@pytest.mark.parametrize(
    "row, rows, standard",
    [(0x04, 24, "ntsc"), (0x34, 25, "ntsc"), (0x27, 13, "pal"), (0x1E, 192, "ntsc")],
    ids=["characters", "scrolling both ways", "tall rows", "bitmap"],
)
def test_sprites_stay_whole_on_any_screen(row, rows, standard, tmp_path):
    program = build("atari8", [GUEST], tmp_path, f"-DROW={row}", f"-DROWS={rows}")
    frames = atari800.record(program, standard, 2 * STEPS + 30, WATCH, keys={100: KEY_A})
    playing = [frame for frame in frames if 1 < frame.memory["_step"][0] < STEPS]
    assert {frame.memory["_step"][0] for frame in playing} == set(range(2, STEPS))
    assert len({frame.memory["_hooked"] for frame in playing}) == len(playing)
    for frame in playing:
        step = frame.memory["_step"][0]
        sprites = np.where(frame.pixels > 0x0F, frame.pixels, 0)
        # A blank between the update and frame_wait shows a step before the counter has left it.
        plans = (expected(shown, sprites.shape) for shown in (step - 1, step))
        assert any(np.array_equal(sprites, plan) for plan in plans), f"step {step}"
        assert 0x02 in frame.pixels, "its own screen shows"

    last = frames[-1]
    assert (last.memory["_ended"][0], last.memory["_key"][0]) == (1, KEY_A)
    assert last.memory["_vectors"][:6] == last.memory["_vectors"][6:]
    assert last.pixels.max() <= 0x0F
