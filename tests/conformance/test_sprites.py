"""`check()` holds each frame against the model; the tests add what is particular to them."""

from dataclasses import replace

import numpy as np
import pytest
from conformance.script import INKS
from support import model


def assert_every_plan_shows(performance):
    """A plan that looks like the one before it is taken for that one at first."""
    shown = {number for number, _ in performance.check()}
    assert shown >= set(range(1, len(performance.plans)))


def test_placing_anywhere(target, script, perform):
    field, (height, width) = target.playfield, target.solid.shape
    script.begin_in_colors(4, shapes=True)
    for out in (0, 1, 8, min(width, height) - 1, max(width, height)):
        script.place(0, max(field.left - out, 0), field.top + 40)
        script.place(1, field.right - width + out, field.top + 80)
        script.place(2, field.left + 48, max(field.top - out, 0))
        script.place(3, field.left + 96, field.bottom - height + out)
        script.show()
    for x in (232, 255, 256, 257, 300, 256, 255, 100):
        script.place(0, x, field.top + 16)
        script.place(1, 511 - x, field.top + 16)
        script.show()
    # Positions that would come back on the stage if their high bits were lost.
    for far in (256, 512, 0x8000, 0xFF00):
        script.place(0, field.left + 40 + max(far, 512), field.top + 40)
        script.place(1, field.left + 40, field.top + 40 + far)
        script.place(2, 0xFFFF, 0xFFFF)
        script.place(3, field.left + far % 100, field.top)
        script.show()
    assert_every_plan_shows(perform())


def test_shapes_colors_hiding_and_overlap(target, script, perform):
    field = target.playfield
    script.begin_in_colors(len(INKS))
    script.show()
    for n in range(len(INKS)):
        script.place(n, field.left + 16 * n, field.top + 24 * n)
    script.show()
    for turn in range(len(target.shapes)):
        for n in range(len(INKS)):
            script.shape(n, (n + turn) % len(target.shapes))
            script.color(n, INKS[(n + turn + 1) % len(INKS)])
        script.show()
    for n in (0, 3, 6):
        script.hide(n)
    script.show()
    script.place(3, field.left + 16 + 4, field.top + 24 + 4)
    script.place(2, field.left + 16, field.top + 24)
    script.show()
    if target.in_place:  # where beginning again erases at once
        for n in range(len(INKS)):
            script.hide(n)
        script.show()
    script.begin(2)
    script.show()
    assert_every_plan_shows(perform())


def test_a_sprite_shows_with_no_set_up(target, script, perform):
    script.begin(1)
    script.place(0, target.playfield.left + 40, target.playfield.top + 40)
    script.show()
    performance = perform()
    picture, plan = performance.pictures[-1], performance.plans[-1]
    sprite = plan.sprites[0]
    colored = replace(sprite, color=picture[sprite.y, sprite.x])
    assert model.explain(picture, replace(plan, sprites={0: colored})).seen == {0}


def test_a_crowded_line_loses_sprites_in_turn(target, script, perform):
    per_line, field = target.constants["SPRITES_PER_LINE"], target.playfield
    count = per_line + 1
    if count + 1 > target.constants["SPRITES_MAX"]:
        pytest.skip("every sprite fits on one line")
    script.begin_in_colors(count + 1, shapes=True)
    for n in range(count):
        script.place(n, field.left + n * (field.width // count), field.top + 64)
    script.place(count, field.left, field.top + 128)
    for _ in range(3 * count):
        script.update()
        script.wait()
    performance = perform()
    sightings = [sighting for number, sighting in performance.check() if number]
    assert {performance.counts(n) for n in range(1, len(script.plans))} == {(count, 1)}
    for start in range(len(sightings) - 2 * count):
        assert len(set().union(*(s.seen for s in sightings[start : start + count]))) == count + 1


def test_every_sprite_of_one_row_gets_its_turn(target, script, perform):
    field, width = target.playfield, target.solid.shape[1]
    # Two sprites of one colour must not overlap, or neither could be told from the other.
    count = min(target.constants["SPRITES_MAX"], (field.width - width) // -(-width // len(INKS)))
    pitch = (field.width - width) // count
    script.begin_in_colors(count)
    for n in range(count):
        script.place(n, field.left + n * pitch, field.top + 64)
    for _ in range(count):
        script.update()
        script.wait()
    sightings = [sighting for number, sighting in perform().check() if number]
    assert set().union(*(sighting.seen for sighting in sightings)) == set(range(count))


def test_the_swarm_at_full_count(target, script, perform):
    count = target.constants["SPRITES_MAX"]
    script.begin_in_colors(count, shapes=True)
    script.launch(count)
    for _ in range(120):
        script.move()
        script.wait()
        script.update()
    assert len({number for number, _ in perform().check()}) > 110


def test_updates_in_mid_screen_never_mix_two_plans(target, script, perform):
    count = min(target.constants["SPRITES_MAX"], 12)
    script.begin_in_colors(count, shapes=True)
    script.launch(count)
    for turn in range(70):
        script.move()
        script.color(turn % count, INKS[turn % len(INKS)])
        script.shape((turn + 5) % count, turn % len(target.shapes))
        script.spin(1 + turn * 37 % 200)
        script.update()
        if turn % 5 == 0:
            script.place(0, target.playfield.left + turn, target.playfield.top + 2 * turn)
            script.update()
    assert len({number for number, _ in perform().check()}) > 40


def test_extending_and_the_edges(target, script, perform):
    field, height = target.playfield, len(target.solid)
    script.begin_in_colors(2, shapes=True)
    script.place(0, field.left + 40, max(field.top - height + 4, 0))
    script.place(1, field.left + 80, field.bottom - 4)
    for on in (False, True, False, True):
        script.extend(on)
        script.show()
    performance = perform()
    assert_every_plan_shows(performance)
    left, right, top, bottom = performance.words("_edges")
    extends = bool(target.constants["SPRITES_EXTENDS"])
    assert (top < field.top, bottom > field.bottom - height) == (extends, extends)
    assert (left, right) == (field.left, field.right - target.solid.shape[1])


def test_frame_wait_and_the_constants(target, script, perform):
    script.begin(1)
    for _ in range(100):
        script.wait()
        script.update()
    performance = perform()
    done = [each.done for each in performance.progress if 1 < each.done < 100]
    assert done == list(range(2, 100))
    assert dict(zip(target.constants, performance.words("_constants"))) == target.constants
    field, (height, width) = target.playfield, target.solid.shape
    edges = [field.left, field.right - width, field.top, field.bottom - height]
    assert performance.words("_edges") == edges


def test_text(target, script, perform):
    columns, rows = target.constants["TEXT_COLUMNS"], target.constants["TEXT_ROWS"]
    script.begin_in_colors(2)
    script.print(0, 0, "Score 0123456789")
    script.print(1, 2, "AZ az !#$%&()*+,-./:")
    script.print(columns - 3, 4, "clipped")
    script.print(0, rows, "below")
    script.print(255, 1, "beside")
    for column, row in ((columns - 1, rows - 1), (columns, 6), (0, rows), (255, 255)):
        script.char(column, row, "Q")
        script.ink(column, row, "GREEN")
    for column, name in enumerate(INKS):
        script.ink(column, 0, name)
    if target.constants["SPRITES_RESTORES"]:
        script.place(1, target.playfield.left + 8, target.playfield.top + 8)
        script.show()
        script.hide(1)
    script.show()
    performance = perform()
    expected = performance.plans[-1].backdrop
    assert np.array_equal(performance.pictures[-1][target.stage.slices], expected)
