"""examples/scroller-c64, as it is shipped."""

import numpy as np
import pytest
from support.program import build
from support.tool import ROOT
from support.vice import Vice

SCENERY = [0, 1, 6]  # black, white and blue; the balloons have other colours
WINDOW = np.s_[50:250, 31:335]  # of 38 columns
LEAD = 0xD400
FRAMES, FRAMES_PER_BEAT = 130, 14


@pytest.mark.parametrize("standard", ["pal", "ntsc"])
def test_the_town_scrolls_under_steady_balloons_to_a_tune(tmp_path, standard):
    program = build("c64", sorted(ROOT.glob("examples/scroller-c64/*.c")), tmp_path)
    pictures, voices = [], []
    with Vice(program, standard) as vice:
        vice.run_to(program.labels["_tune_play"])
        for _ in range(4):
            vice.next_frame()
        for _ in range(FRAMES):
            vice.next_frame()
            pictures.append(vice.picture()[WINDOW])
            voices.append(vice.read(LEAD, 5))
        assert vice.read(0xDD00)[0] & 3 == 1
        art = np.frombuffer(vice.read(0xA000, 63), np.uint8)

    balloons = ~np.isin(pictures[0], SCENERY)
    assert balloons.sum() == 16 * np.unpackbits(art).sum() > 0
    clear = ~(balloons[:, 1:] | balloons[:, :-1])
    for before, after in zip(pictures, pictures[1:]):
        assert np.array_equal(after[balloons], before[balloons])
        assert np.array_equal(after[:, :-1][clear], before[:, 1:][clear])
        assert not np.array_equal(after, before)

    struck = [i for i in range(1, FRAMES) if voices[i][4] & 1 > voices[i - 1][4] & 1]
    assert set(np.diff(struck)) == {FRAMES_PER_BEAT}
    assert len({voices[i][:2] for i in struck}) >= 5
