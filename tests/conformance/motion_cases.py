"""Cases for mover.c, and beside them what docs/api.md says that they must give."""

import struct
from fractions import Fraction
from math import floor

USED, NONE, REACH, PIXEL = 16, 255, 80, 256
TOP_SPEED = 16 * PIXEL
OPS = ["END", "LAUNCH", "VELOCITY", "PLACE", "HIDE", "BOX", "MOVE", "PAIRS", "HIT"]


class Cases:
    def __init__(self, target, count):
        constants = target.constants
        self.sprites = range(count - USED, count)
        self.size = constants["SPRITES_WIDTH"], constants["SPRITES_HEIGHT"]
        field_right = constants["SPRITES_ORIGIN_X"] + 8 * constants["TEXT_COLUMNS"]
        self.right = -(-field_right // 128) * 128
        self.bottom = constants["SPRITES_ORIGIN_Y"] + 8 * constants["TEXT_ROWS"]
        if constants["SPRITES_EXTENDS"]:
            self.bottom = 255
        elif target.name in ("nes", "atari8") and target.overscan:
            self.bottom = target.overscan.bottom
        self.top = int(self.bottom == 256)  # there, y = 0 is out of sight
        self.code, self.expected = bytearray(), []  # the second has a title and bytes for each case
        self._at, self._velocity, self._boxes = {}, {}, {}
        self._fraction = dict.fromkeys(self.sprites, (0, 0))

    @property
    def shown(self):
        return sorted(self._at)

    def launch(self, n, x, y, dx, dy):
        self._emit("LAUNCH", n, "HHhh", x, y, dx, dy)
        if n in self.sprites:
            self._at[n], self._fraction[n] = (x, y), (0, 0)
            self._set_velocity(n, dx, dy)

    def velocity(self, n, dx, dy):
        self._emit("VELOCITY", n, "hh", dx, dy)
        self._set_velocity(n, dx, dy)

    def place(self, n, x, y):
        self._emit("PLACE", n, "HH", x, y)
        self._at[n] = x, y
        if x >= 1024 or y >= 256:
            del self._at[n]

    def hide(self, n):
        self._emit("HIDE", n)
        self._at.pop(n, None)

    def box(self, n, *box):
        self._emit("BOX", n, "4B", *box)
        self._boxes[n] = box

    def move(self, times):
        self._emit("MOVE", times)
        for _ in range(times):
            gone = [n for n in sorted(self._at, reverse=True) if not self._step(n)]
            for n in gone:
                del self._at[n]
            places = sorted(self._at.items())
            data = gone + [byte for n, (x, y) in places for byte in (n, x & 255, x >> 8, y)]
            sums = sum(data), sum(byte * (len(data) - i) for i, byte in enumerate(data))
            self.expected.append((f"gone {gone}, at {places}", bytes(each & 255 for each in sums)))

    def pairs(self, n):
        self._emit("PAIRS", n)
        bits = "".join(str(int(self._collide(n, other))) for other in self.sprites)
        self.expected.append((f"pairs of {n}", struct.pack("<H", int(bits, 2))))

    def hit(self, n, first, count, step):
        self._emit("HIT", n, "3B", first, count, step)
        tried = (first + i * step for i in range(count))
        found = next((other for other in tried if self._collide(n, other)), NONE)
        self.expected.append((f"hit {n, first, count, step}", bytes([found])))

    def source(self):
        size = sum(len(data) for _, data in self.expected)
        return (
            f"unsigned char results[{size}];\n"
            f"const unsigned char cases[] = {{{','.join(map(str, self.code))}, 0}};\n"
        )

    def _emit(self, op, n, layout="", *values):
        self.code += struct.pack(f"<BB{layout}", OPS.index(op), n, *values)

    def _set_velocity(self, n, *velocity):
        cut = (min(max(speed, -TOP_SPEED), TOP_SPEED - 1) for speed in velocity)
        self._velocity[n] = [Fraction(speed, PIXEL) for speed in cut]

    def _step(self, n):
        """Returns whether the sprite is still there."""
        exact = [sum(parts) for parts in zip(self._at[n], self._fraction[n], self._velocity[n])]
        (old_x, old_y), (x, y) = self._at[n], map(floor, exact)
        self._at[n], self._fraction[n] = (x, y), [each % 1 for each in exact]
        leaves_forwards = x >= max(self.right, old_x + 1) or y >= max(self.bottom, old_y + 1)
        return x >= 0 and y >= self.top and not leaves_forwards

    def _pixels(self, n):
        left, top, width, height = self._boxes.get(n, (0, 0, *self.size))
        x, y = self._at[n]
        return (
            set(range(x + left, x + min(left + width, REACH))),
            set(range(y + top, y + min(top + height, REACH))),
        )

    def _collide(self, a, b):
        if a == b or a not in self._at or b not in self._at:
            return False
        return all(ours & theirs for ours, theirs in zip(self._pixels(a), self._pixels(b)))
