"""examples/swarm, as it is shipped."""

import numpy as np
import pytest
from support.program import build
from support.tool import ROOT

SET_UP_FRAMES, WATCHED_FRAMES = 60, 260


def test_the_example_moves_in_every_frame(target, standard, tmp_path):
    sources = sorted(ROOT.glob("examples/swarm/*.c"), reverse=True)
    program = build(target.name, sources, tmp_path, *target.options)
    if target.absent:
        pytest.skip(target.absent)
    frames = target.record(program, standard, SET_UP_FRAMES + WATCHED_FRAMES, {"_ticks": 1})
    frames = frames[SET_UP_FRAMES:]
    expected = set(target.colors.values())
    if target.one_ink:
        expected = {target.one_ink["BLACK"], target.one_ink["CYAN"]}
    for before, after in zip(frames, frames[1:]):
        assert (after.memory["_ticks"][0] - before.memory["_ticks"][0]) % 256 == 1
    # A cell shows one sprite, so two ribbons that cross may hide a colour for a moment.
    span = 1 if target.constants["SPRITES_RESTORES"] else 3
    fields = [frame.pixels[target.playfield.slices].ravel() for frame in frames]
    colors = [set(np.flatnonzero(np.bincount(field))) for field in fields]
    for start in range(len(colors) - span + 1):
        assert set().union(*colors[start : start + span]) == expected
    # The sprites move about a line a frame, which shows once it adds up to a step.
    for before, after in zip(frames, frames[target.constants["SPRITES_STEP_Y"] :]):
        assert not np.array_equal(before.pixels, after.pixels)
