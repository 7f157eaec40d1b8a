"""examples/swarm, as it is shipped."""

import numpy as np
from support.program import build
from support.tool import ROOT

SET_UP_FRAMES, WATCHED_FRAMES = 60, 260


def test_the_example_moves_in_every_frame(target, standard, tmp_path):
    sources = sorted(ROOT.glob("examples/swarm/*.c"), reverse=True)
    program = build(target.name, sources, tmp_path, *target.options)
    frames = target.record(program, standard, SET_UP_FRAMES + WATCHED_FRAMES, {"_ticks": 1})
    frames = frames[SET_UP_FRAMES:]
    expected = set(target.colors.values())
    if target.one_ink:
        expected = {target.one_ink["BLACK"], target.one_ink["CYAN"]}
    for before, after in zip(frames, frames[1:]):
        assert (after.memory["_ticks"][0] - before.memory["_ticks"][0]) % 256 == 1
        colors = np.flatnonzero(np.bincount(after.pixels[target.playfield.slices].ravel()))
        assert set(colors) == expected
    # The sprites move about a line a frame, which shows once it adds up to a step.
    for before, after in zip(frames, frames[target.constants["SPRITES_STEP_Y"] :]):
        assert not np.array_equal(before.pixels, after.pixels)
