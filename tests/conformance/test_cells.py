"""The rules of layers that do not restore what they cover."""

import random

import pytest
from conformance.conftest import DESCRIPTIONS
from conformance.script import CELL, INKS


@pytest.fixture(
    params=[target for target in DESCRIPTIONS if not target.constants["SPRITES_RESTORES"]],
    ids=lambda target: f"{target.name}-cells",
)
def machine(request):
    return request.param, request.param.standards[0]


def test_erasing_sharing_and_the_background(script, perform):
    script.begin_in_colors(3, shapes=True)
    script.print(0, 1, "lost under")
    script.show()
    start = len(script.plans)
    script.background(".")
    for column in range(3):
        script.place(0, column * CELL, CELL)
        script.show()
    for leaver in (1, 2):  # whichever is in front, the one that stays must show
        script.place(1, 40, 40)
        script.place(2, 47, 47)
        script.show()
        script.place(leaver, 80, 40)
        script.show()
    script.place(1, 80, 40)
    script.place(2, 40, 40)
    script.show()
    script.hide(0)
    script.show()
    numbers = {number for number, _ in perform().check(after=start)}
    assert numbers >= set(range(start, len(script.plans)))


def test_a_crowd_in_few_cells(target, script, perform):
    """The cells' numbers include many that are equal in their low bits."""
    chance, columns = random.Random(1), target.constants["TEXT_COLUMNS"]
    cells = [divmod(number, columns) for number in (0, 1, 128, 129, 256, 257, 384)]
    count = target.constants["SPRITES_MAX"]
    script.begin_in_colors(count, shapes=True)
    for _ in range(20):
        for n in chance.sample(range(count), 10):
            row, column = chance.choice(cells)
            script.place(n, column * CELL, row * CELL)
            if chance.random() < 0.5:
                script.hide(n)
        script.color(chance.randrange(count), chance.choice(INKS))
        script.frames += 1
        script.show()
    assert {number for number, _ in perform().check()} >= set(range(1, len(script.plans)))


def test_still_sprites_come_back_on_a_cleared_screen(script, perform):
    script.begin_in_colors(2, shapes=True)
    script.background(".")
    script.place(0, 40, 40)
    script.place(1, 80, 40)
    script.show()
    script.clear()
    script.place(1, 88, 40)
    script.show()
    assert perform().check(after=2)[-1][1].seen == {0, 1}
