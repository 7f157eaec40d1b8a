"""The checks of the cell layer can fail: each fault is painted into the model's own picture."""

import pytest
from conformance.script import Script
from conformance.targets.vic20 import DESCRIPTION
from support import model


@pytest.fixture
def plans():
    script = Script(DESCRIPTION)
    script.begin_in_colors(2, shapes=True)
    script.place(0, 8, 8)
    for x in (8, 16):
        script.place(1, x, 8)
        script.update()
    return script.plans


@pytest.mark.parametrize("fault", ["erased", "trail", "swapped"])
def test_a_wrong_cell_is_not_explained(plans, fault):
    picture = model.render(plans[2])
    assert model.explain(picture, plans[2]).seen == {0, 1}
    mover = picture[8:16, 16:24].copy()
    left = 24 if fault == "trail" else 8
    picture[8:16, left : left + 8] = 0 if fault == "erased" else mover
    assert model.explain(picture, plans[2]) is None


def test_two_sprites_in_a_cell_do_not_blend(plans):
    picture = model.render(plans[1])
    picture[8:16, 8:16][plans[1].sprites[0].mask] = plans[1].sprites[0].color
    assert model.explain(picture, plans[1]) is None


def test_a_half_drawn_picture_has_no_stray_pixel(plans):
    picture = model.render(plans[2])
    assert model.is_mixture(picture, plans[1:])
    picture[40, 40] = 1
    assert not model.is_mixture(picture, plans[1:])
