"""The rule for chips that drop by scanline can fail."""

import numpy as np
from support import model, model_lines

# Sprites 0 and 1 fill lines 0-3, so sprite 2 has no room for its first two rows.
SPRITES = {n: model.Sprite(4 * n, y, np.ones((4, 3), bool), 1) for n, y in enumerate((0, 0, 2))}
PLAN = model.Plan(SPRITES, model.Box(0, 0, 12, 8), np.zeros((8, 12), np.uint8))


def explain_without(*patches):
    picture = model.render(PLAN)
    for patch in patches:
        picture[patch] = 0
    return model_lines.explain(picture, PLAN, per_line=2)


def test_rows_may_be_lost_on_crowded_lines():
    assert explain_without(np.s_[2:4, 8:]) == model.Sighting({0, 1}, {2})


def test_any_other_loss_fails():
    assert explain_without(np.s_[2:5, 8:]) is None  # a line with room
    assert explain_without(np.s_[2, 4:]) is None  # more than the excess
    assert explain_without(np.s_[2, 9:]) is None  # part of a row
