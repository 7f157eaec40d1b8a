"""Input, velocity and collisions, in one run of mover.c; and protected sprites, on the puppet."""

import random
from pathlib import Path

import pytest
from conformance.conftest import DESCRIPTIONS
from conformance.motion_cases import PIXEL, TOP_SPEED, Cases
from conformance.performance import Performance
from conformance.script import INKS, Script
from support.program import build
from support.recording import Button, on_keys

EACH = [button for button in Button if button]
HOLD, FIRST_INPUT = 4, 8  # frames
# Every button on each device, some together, and the two devices at once.
PRESSES = [
    *EACH, *map(on_keys, EACH), Button.UP | Button.RIGHT | Button.FIRE,
    Button.LEFT | on_keys(Button.FIRE_2), Button.DOWN | on_keys(Button.FIRE), 0,
]


def once_each(targets):
    """Nothing here depends on the video standard."""
    ids = ["-".join([target.name, *target.options[1::2]]) for target in targets]
    return pytest.mark.parametrize("machine", [(t, t.standards[0]) for t in targets], ids=ids)


def add_moves(cases, chance):
    speeds = [0, 1, -1, 85, -85, PIXEL, -PIXEL, TOP_SPEED - 1, -TOP_SPEED, 32767, -32768]

    def speed():
        return chance.choice([chance.choice(speeds), chance.randint(-1500, 1500)])

    def near(edges, low, end):
        return min(max(chance.choice(edges) + chance.randint(-18, 18), low), end - 1)

    for _ in range(8):
        for n in cases.sprites:
            x = near([0, 128, 256, 384, cases.right, cases.right], 0, cases.right)
            y = near([0, 100, 100, 240, cases.bottom], cases.top, cases.bottom)
            cases.launch(n, x, y, speed(), speed())
        cases.move(3)
        cases.hide(chance.choice(cases.shown))
        cases.velocity(chance.choice(cases.sprites), speed(), speed())
        cases.place(chance.choice(cases.shown), 100, 100)
        cases.move(3)
    # Some come in from beyond the playfield, one waits there, and one does not exist.
    first = cases.sprites[0]
    cases.launch(first, 50, 254, 0, -700)
    cases.launch(first + 1, 50, 254, 0, 0)
    cases.launch(first + 2, cases.right - 1, 50, -700, 0)
    cases.launch(255, 50, 50, 700, 700)
    cases.move(8)


def add_collisions(cases, chance):
    width, height = cases.size
    middle = 256 if cases.right > 256 else 128
    # The first rounds have the boxes that sprites start with. In the last, positions would wrap.
    for turn, (x, y) in enumerate([(middle, 100), (8, 8), (middle, 200), (middle, 60), (0, 0)]):
        for n in cases.sprites:
            if turn in (2, 3):
                sizes = [chance.choice([0, 1, 8, 12, 16, 24, 40, 255]) for _ in "xy"]
                cases.box(n, chance.choice([0, 1, 5, 9, 70]), chance.choice([0, 3, 9, 90]), *sizes)
            across, down = (chance.choice([0, 1, s - 1, s, s + 1, 2 * s]) for s in (width, height))
            if turn == 4:
                cases.place(n, chance.choice([1, 250, middle + 1]), chance.choice([1, 3, 252]))
            else:
                cases.place(n, x - 8 + across, y - 4 + down)
        cases.hide(chance.choice(cases.sprites))
        cases.place(chance.choice(cases.sprites), x + 1024, y)
        cases.place(chance.choice(cases.sprites), x, y + 256)
        for n in cases.sprites:
            cases.pairs(n)
            first = chance.choice(cases.sprites[:10])
            cases.hit(n, first, chance.choice([0, 1, 3, 8, 255]), chance.choice([0, 1, 1, 2, 4]))
    cases.pairs(255)
    cases.hit(255, 0, 255, 1)
    cases.hit(cases.sprites[0], 250, 255, 3)


@once_each(DESCRIPTIONS)
def test_input_velocity_and_collisions(target, standard, tmp_path):
    # The NES has too little memory for the results beside 64 sprites.
    count = 16 if target.name == "nes" else target.constants["SPRITES_MAX"]
    cases, chance = Cases(target, count), random.Random(target.name + str(target.options))
    add_moves(cases, chance)
    add_collisions(cases, chance)
    # The layers share their input, but the VIC-20 has only this one.
    presses = [] if "cells" in target.options and target.name != "vic20" else PRESSES
    input_frames = bool(presses) * (FIRST_INPUT + HOLD * len(presses) + HOLD)
    (tmp_path / "cases.c").write_text(cases.source())
    program = build(
        target.name, [Path(__file__).with_name("mover.c"), tmp_path / "cases.c"], tmp_path,
        *target.options, f"-DSPRITES_MAX={count}", f"-DINPUT_FRAMES={input_frames}",
    )
    if target.absent:
        pytest.skip(target.absent)
    expected = b"".join(data for _, data in cases.expected)
    memory = target.record(
        program, standard, input_frames + 24 + 90 // target.speed,
        {"_results": len(expected), "_controls": 128, "_ended": 1},
        {FIRST_INPUT + HOLD * i: held for i, held in enumerate(presses)},
    )[-1].memory
    assert memory["_ended"] == b"\1"

    results = memory["_results"]
    for number, (title, data) in enumerate(cases.expected):
        assert results[: len(data)] == data, f"case {number}: {title}"
        results = results[len(data) :]

    log = list(zip(memory["_controls"][::2], memory["_controls"][1::2]))
    assert all(pressed == held & ~before for (before, _), (held, pressed) in zip(log, log[1:]))
    # A change of several buttons may be read half done, but nothing else may come between.
    wanted = [0, *(int(held) & 0xFF | int(held) >> 8 for held in presses)]
    seen = (held for held, _ in log[1:])
    for before, after in zip(wanted, wanted[1:]):
        for held in seen:
            assert not held & ~(before | after), f"{held:#x} before {after:#x}: {log}"
            if held == after:
                break
        else:
            raise AssertionError(f"{after:#x} was never read: {log}")


def drops_sprites(target):
    return target.constants["SPRITES_PER_LINE"] < target.constants["SPRITES_MAX"]


@once_each(list(filter(drops_sprites, DESCRIPTIONS)))
def test_protected_sprites_always_show_and_the_others_take_turns(target, standard, tmp_path):
    field, width = target.playfield, target.solid.shape[1]
    per_line = target.constants["SPRITES_PER_LINE"]
    count = 3 * per_line - 1 if target.generous_emulator else 2 * per_line
    pitch = (field.width - width) // count
    # An object in the middle of the indices, then one sprite, and then none.
    # x16emu is so generous that it leaves out only the last few of a group of 16.
    single = min(15, count - 1)
    middle = range(per_line - 3, per_line + 1 if per_line > 4 else 3)
    spans = [middle, range(single, single + 1), range(0)]
    turns = 20
    script = Script(target)
    script.begin_in_colors(count, shapes=pitch >= width)
    assert pitch * len(INKS) >= width
    for i, span in enumerate(spans):
        for n in range(count):  # each on its own line, which tells their pictures apart
            script.place(n, field.left + n * pitch, field.top + 64 + 8 * i)
        script.frames += 3
        script.protect(span.start, len(span))
        for _ in range(turns):
            script.update()
            script.wait()
    sightings = Performance(script, standard, tmp_path).check()
    for i, span in enumerate(spans):
        seen = [each.seen for number, each in sightings if i * turns < number <= (i + 1) * turns]
        # Where they lie very close, those that stay in front hide their neighbours.
        covered = 2 * (width // pitch) if span and 4 * pitch < width else 0
        assert len(set().union(*seen)) >= count - covered
        assert set.intersection(*map(set, seen)) >= set(span)
    assert single not in set.intersection(*map(set, seen)), "it is still protected"
