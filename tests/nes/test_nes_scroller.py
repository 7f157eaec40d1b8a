"""examples/scroller-nes: its scroll, its tune and its sprites, frame by frame."""

import numpy as np
import pytest
from support import fceux
from support.program import build
from support.tool import ROOT

SET_UP, WATCHED = 30, 280
BIRD_COLORS = (0x30, 0x27)
PULSE_CONTROL, PULSE_LOW = 0x4000, 0x4002
OPENING_HZ = [440, 659, 523, 659, 880, 784, 659, 523]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    sources = sorted(ROOT.glob("examples/scroller-nes/*.c"))
    return build("nes", sources, tmp_path_factory.mktemp("scroller"))


@pytest.mark.parametrize("standard", ["pal", "ntsc"])
def test_the_scenery_scrolls_a_pixel_a_frame_under_steady_birds(program, standard):
    pictures = [f.pixels for f in fceux.record(program, standard, SET_UP + WATCHED, {})[SET_UP:]]
    perches = np.zeros(pictures[0].shape, bool)
    corners = {(160 - 14 * rank, 84 + side * 9 * rank) for rank in range(4) for side in (-1, 1)}
    for x, y in corners:
        perches[y : y + 8, x : x + 8] = True
    clear = ~perches[:, 1:] & ~perches[:, :-1]
    for before, after in zip(pictures, pictures[1:]):
        assert np.array_equal(before[:, 1:][clear], after[:, :-1][clear])
        assert not np.array_equal(before[~perches], after[~perches])
        assert not np.isin(after[~perches], BIRD_COLORS).any()
        for x, y in corners:
            assert list(after[y + 3, x : x + 8]) == [0x30] * 7 + [0x27]


def test_the_tune_plays_once_in_every_frame(program):
    writes = fceux.writes(program, "ntsc", 300, PULSE_CONTROL, PULSE_LOW)
    frames = [frame for frame, _, address, _ in writes if address == PULSE_CONTROL]
    assert frames[0] < SET_UP and frames == list(range(frames[0], 300))
    notes = [(frame, value) for frame, _, address, value in writes if address == PULSE_LOW][:8]
    assert [frame for frame, _ in notes] == list(range(frames[0], frames[0] + 8 * 12, 12))
    pitches = [1789773 / 16 / (period + 1) for _, period in notes]
    assert pitches == pytest.approx(OPENING_HZ, rel=0.01)
