"""Seeded random calls, with the screen held against a model after every update."""

import random
import struct
from pathlib import Path

import numpy as np
import pytest
from support import pet
from support.program import build
from support.vice import Vice

UPDATE, BEGIN, PLACE, SHAPE, DEFINE, HIDE, CODE, PRINT, CLEAR, END = range(10)
COUNT = SHAPES = 16
SPACE = 32
BLOCKS = bytes.fromhex("2061626c7b7c7e7fa0e1e2ecfbfcfeff")


class Model:
    def __init__(self, model, columns):
        self.model, self.font = model, pet.font(model)
        self.codes = np.full((pet.ROWS, columns), SPACE)
        self.shapes = [0xFFFF] * SHAPES
        self.count, self.places, self.wears = 0, {}, {}

    def call(self, name, n, x, y):
        if name in (BEGIN, END):
            self.count, self.places, self.wears = n if name == BEGIN else 0, {}, {}
        elif name == PLACE:
            self.places[n] = x // 4, y // 4
        elif name == HIDE:
            self.places.pop(n, None)
        elif name == SHAPE and x < SHAPES:
            self.wears[n] = x
        elif name == DEFINE and n < SHAPES:
            self.shapes[n] = x
        elif name == CODE:
            self.codes[y : y + 1, x : x + 1] = n
        elif name == PRINT:
            for column, character in enumerate("Pet 1", x):
                self.call(CODE, pet.screen_code(character, self.model), column, y)
        elif name == CLEAR:
            self.codes[:] = SPACE

    def pixels(self, codes):
        return np.hstack(np.hstack(self.font[codes]))

    def picture(self):
        """Also gives how many objects are on the stage."""
        rows, columns = self.codes.shape
        ink, shown = np.zeros((2 * rows + 4, 2 * columns + 4), bool), 0
        for n, (x, y) in self.places.items():
            if n < self.count and x < 2 * columns and y < 2 * rows:
                bits = [digit == "1" for digit in f"{self.shapes[self.wears.get(n, 0)]:016b}"]
                ink[y : y + 4, x : x + 4] |= np.reshape(bits, (4, 4))
                shown += 1
        ink = ink[:-4, :-4]
        inked = ink.reshape(rows, 2, columns, 2).any(axis=(1, 3))
        left = np.where(inked & ~np.isin(self.codes, list(BLOCKS)), SPACE, self.codes)
        return self.pixels(left) | ink.repeat(4, 0).repeat(4, 1), shown


def random_calls(rng, model, corner):
    """Everything happens near one corner, so that objects, text and edges meet often."""
    rows, columns = model.codes.shape
    left, top = corner[0] * (columns - 12), corner[1] * (rows - 10)
    for _ in range(rng.choice((1, 3, 30))):
        n, column, row = rng.randrange(COUNT + 1), left + rng.randrange(14), top + rng.randrange(12)
        x, y = model.places.get(n, (0, 0))
        step = [max(4 * at + rng.randint(-8, 11), 0) & 0xFFFF for at in (x, y)]
        choices = [
            (20, (PLACE, n, 8 * column + rng.randrange(8), 8 * row + rng.randrange(8))),
            (30, (PLACE, n, *step)),
            (2, (PLACE, n, rng.randrange(1100), rng.randrange(300))),
            (8, (SHAPE, n, rng.randrange(SHAPES + 1), 0)),
            (6, (DEFINE, n, rng.getrandbits(16), 0)),
            (4, (HIDE, n, 0, 0)),
            (12, (CODE, rng.choice(BLOCKS + b"\x00\x01\x41\x81\x66"), column, row)),
            (6, (PRINT, 0, column, row)),
            (0.3, (CLEAR, 0, 0, 0)),
            (0.3, (BEGIN, rng.choice((9, COUNT)), 0, 0)),
        ]
        yield rng.choices([call for _, call in choices], [weight for weight, _ in choices])[0]


@pytest.mark.parametrize("name, columns", [("2001-8k", 40), ("4032", 40), ("8032", 80)])
def test_objects_merge_and_restore(name, columns, tmp_path):
    program = build("pet", [Path(__file__).with_name("driver.c")], tmp_path, "--model", name)
    labels, model, rng = program.labels, Model(name, columns), random.Random(name)

    def perform(calls):
        for call in calls:
            model.call(*call)
        calls = [*calls, (UPDATE, 0, 0, 0)]
        vice.write(labels["_calls"], b"".join(struct.pack("<BBHH", *call) for call in calls))
        vice.run_to(labels["_sprites_update"])
        vice.run_to(labels["_fetch"])
        codes = np.frombuffer(vice.read(pet.SCREEN, model.codes.size), np.uint8)
        expected, shown = model.picture()
        assert np.array_equal(model.pixels(codes.reshape(model.codes.shape)), expected), calls
        assert vice.read(labels["_shown"])[0] == shown
        return codes

    with Vice(program, "pal", pet.machine(name)) as vice:
        vice.run_to(labels["_fetch"])
        perform([(CLEAR, 0, 0, 0), (BEGIN, COUNT, 0, 0)])
        for corner in ((0, 0), (1, 1), (1, 0), (0, 1)):
            for _ in range(60):
                perform(list(random_calls(rng, model, corner)))
        assert np.array_equal(perform([(END, 0, 0, 0)]), model.codes.ravel())
