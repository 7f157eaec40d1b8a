"""A script for puppet.c, and beside it the plan that each of its updates must show."""

from dataclasses import replace

import numpy as np
from support.model import Box, Plan, Sprite

CELL = 8
CALL_TURNS = 700
INKS = ("WHITE", "RED", "CYAN", "PURPLE", "GREEN", "BLUE", "YELLOW")


class Script:
    def __init__(self, target):
        self.target = target
        self.code = []
        self.frames = 0  # about how many it takes
        self._sprites = {}
        self._placed = set()
        self._window = self._usual_window = target.overscan or target.playfield
        self._cells = {}
        self._inks = {}
        self._swarm = []
        self._backdrop = None
        self._background = " "
        self._standing = {}  # where sprites do not restore: the colour in each cell that has one
        self.plans = [self._plan()]

    def begin(self, count):
        self._emit("BEGIN", count)
        self._sprites = {n: Sprite(0, 0, self.target.solid, None) for n in range(count)}
        self._placed = set()
        self._wear_cells()

    def begin_in_colors(self, count, shapes=False):
        self.begin(count)
        for n in range(count):
            self.color(n, INKS[n % len(INKS)])
            if shapes:
                self.shape(n, n % len(self.target.shapes))

    def place(self, n, x, y):
        self._emit("PLACE", n, x & 0xFF, x >> 8, y & 0xFF, y >> 8)
        self._put(n, x, y)

    def shape(self, n, number):
        self._emit("SHAPE", n, number)
        self._sprites[n] = replace(self._sprites[n], mask=self.target.shapes[number])

    def color(self, n, name):
        self._emit("COLOR", n, f"SPRITELOOM_{name}")
        self._sprites[n] = replace(self._sprites[n], color=self.target.colors[name])

    def hide(self, n):
        self._emit("HIDE", n)
        self._placed.discard(n)

    def background(self, character):
        self._emit("BACKGROUND", repr(character))
        self._background = character

    def extend(self, on):
        self._emit("EXTEND", int(on))
        self._window = self.target.extended if on else self._usual_window

    def protect(self, first, count):
        self._emit("PROTECT", first, count)

    def update(self):
        self._emit("UPDATE")
        self._wear_cells()
        self.plans.append(self._plan())
        self.frames += 1

    def wait(self):
        self._emit("WAIT")
        self.frames += 1

    def show(self):
        """Updates, and stays long enough for the plan to be seen."""
        self.update()
        for _ in range(3):
            self.wait()

    def spin(self, turns):
        """On a faster machine it also makes up for the time that the calls around it save."""
        turns = turns * self.target.speed + CALL_TURNS * (self.target.speed - 1)
        for part in [0xFFFF] * (turns // 0xFFFF) + [turns % 0xFFFF]:
            self._emit("SPIN", part & 0xFF, part >> 8)
        self.frames += 1

    def launch(self, count):
        self._emit("LAUNCH", count)
        width, height = self._swarm_limits()
        self._swarm = [
            [(37 * i % width, (1 + i % 3) * (-1) ** i),
             (53 * i % height, (1 + i // 3 % 2) * (-1) ** (i // 2))]
            for i in range(count)
        ]
        self.frames += 1 + count // 4 // self.target.speed

    def move(self, steps=1):
        self._emit("MOVE", steps)
        field = self.target.playfield
        for n, axes in enumerate(self._swarm):
            for _ in range(steps):
                axes[:] = map(_bounce, axes, self._swarm_limits())
            self._put(n, field.left + axes[0][0], field.top + axes[1][0])
        self.frames += (1 + steps) * len(self._swarm) / 16 / self.target.speed

    def clear(self):
        self._emit("CLEAR")
        self._cells, self._inks, self._standing, self._backdrop = {}, {}, {}, None
        self.frames += 8

    def char(self, column, row, character):
        self._emit("CHAR", column, row, repr(character))
        self._cells[column, row] = character
        self._backdrop = None

    def ink(self, column, row, name):
        self._emit("INK", column, row, f"SPRITELOOM_{name}")
        self._inks[column, row] = name
        self._backdrop = None

    def print(self, column, row, text):
        self._emit("PRINT", column, row, *map(repr, text), 0)
        self._cells.update({(column + i, row): character for i, character in enumerate(text)})
        self._backdrop = None

    def source(self):
        return (
            '#include "puppet.h"\n'
            f"uint8_t results[{2 * len(self.plans)}];\n"
            "const uint8_t script[] = {\n" + "".join(self.code) + "OP_END};\n"
        )

    def _emit(self, op, *arguments):
        self.code.append("".join(f"{part}, " for part in (f"OP_{op}", *arguments)) + "\n")

    def _put(self, n, x, y):
        constants = self.target.constants
        x, y = x - x % constants["SPRITES_STEP_X"], y - y % constants["SPRITES_STEP_Y"]
        self._sprites[n] = replace(self._sprites[n], x=x, y=y)
        self._placed.add(n)

    def _swarm_limits(self):
        height, width = self.target.solid.shape
        return self.target.playfield.width - width, self.target.playfield.height - height

    def _wear_cells(self):
        """A cell that is left gets the background, and keeps the colour of its last sprite."""
        if self.target.constants["SPRITES_RESTORES"]:
            return
        names = {number: name for name, number in self.target.colors.items()}
        sprites = [self._sprites[n] for n in self._placed]
        standing = {(s.x // CELL, s.y // CELL): names.get(s.color, "WHITE") for s in sprites}
        for cell in self._standing.keys() - standing.keys():
            self._cells[cell], self._inks[cell] = self._background, self._standing[cell]
            self._backdrop = None
        self._standing = standing

    def _plan(self):
        if self._backdrop is None:
            self._backdrop = self._draw_text()
        paper = None if self.target.constants["SPRITES_RESTORES"] else self.target.colors["BLACK"]
        sprites = {n: self._sprites[n] for n in self._placed}
        return Plan(sprites, self._window, self._backdrop, paper)

    def _draw_text(self):
        target, field = self.target, self.target.playfield
        pixels = np.full((target.stage.height, target.stage.width), target.colors["BLACK"], "u1")
        for (column, row), character in self._cells.items():
            cell = Box(field.left + column * CELL, field.top + row * CELL, CELL, CELL)
            if cell.right <= field.right and cell.bottom <= field.bottom:
                colored = target.constants["TEXT_COLOR_PER_CELL"]
                ink = self._inks.get((column, row), "WHITE") if colored else "WHITE"
                pixels[cell.slices][target.glyph(character)] = target.colors[ink]
        return pixels


def _bounce(axis, limit):
    at, speed = axis
    speed = speed if 0 <= at + speed <= limit else -speed
    return at + speed, speed
