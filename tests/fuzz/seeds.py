"""Small valid inputs for each fuzzer to start from."""

import json
import struct
import zlib

from support import loom
from support.tool import ROOT

STORED = ROOT / "tests/stored"
ATLAS = json.loads((STORED / "atlas/atlas.json").read_text())


def frame(number):
    """Of 8 by 4 pixels, with a palette change and a command of each kind."""
    commands = [
        {8: 3, 9: 2, 13: 1, 15: 0xFFFF, 16: 0xFFFF, 19: 8, 20: 4},
        {0: 2, 13: 1, 15: -0x5555},
        {7: 5, 8: -2, 9: -1, 14: 1},
        {1: 1, 8: 4, 13: 2, 14: 1},
    ]
    head = struct.pack("<IIHHII", number, 20000, 8, 4, 1, len(commands))
    change = struct.pack("<HH4B", 2, 0, 1, 255, 0, 0)
    body = [head, loom.GREYS, change, *map(loom.command, commands), bytes(range(16))]
    return loom.record(2, b"".join(body))


SPRITE = struct.pack("<HHiiI", 3, 2, 1, 1, 0x9DC0) + loom.text("ship") + bytes([0, 1, 2, 3, 255, 5])
CHUNKS = [  # type, records, first, count, sprites
    (b"META", loom.record(3, loom.text("program") + loom.text("seed.prg")), 0, 0, 0),
    (b"SPRT", loom.record(1, SPRITE), 0, 1, 0),
    (b"FRMS", frame(1) + frame(2), 1, 2, 1),
    (b"FRMS", frame(3), 3, 1, 1),
]


def unwrapped(kind, raw, first, count, sprites):
    return kind + struct.pack("<I4H", first, count, sprites, 8, len(raw)) + raw


def aseprite(pixel_size):
    """Two frames of 4 by 2, with each kind of chunk and of cel that is read."""
    def sized(body):
        return struct.pack("<I", len(body) + 4) + body

    def chunk(kind, layout, *fields, then=b""):
        return sized(struct.pack(f"<H{layout}", kind, *fields) + then)

    def layer(kind, depth, mode):
        return chunk(0x2004, "3H4xHB3x2xI", 1, kind, depth, mode, 200, 0)

    def cel(number, kind, layout, *fields, then=b""):
        return chunk(0x2005, f"H4xBH7x{layout}", number, 255, kind, *fields, then=then)

    def picture(*chunks):
        return sized(struct.pack("<3H6x", 0xF1FA, len(chunks), 100) + b"".join(chunks))

    pixels = bytes(range(8 * pixel_size))
    packed = zlib.compress(pixels, 0)
    return struct.pack("<4x5HI110x", 0xA5E0, 2, 4, 2, 8 * pixel_size, 3) + picture(
        chunk(0x0004, "H5B", 1, 0, 1, 9, 9, 9), chunk(0x2019, "3I8xHI", 2, 1, 1, 0, 0xFF0000FF),
        layer(0, 0, 0), layer(1, 0, 0), layer(0, 1, 3), layer(2, 0, 12),
        chunk(0x2023, "3I2H18xI", 0, 2, 2, 2, 2, len(packed), then=packed),
        chunk(0x2018, "H8x2HBH10x", 1, 0, 1, 2, 0, then=loom.text("fly")),
        cel(0, 0, "2H", 4, 2, then=pixels), cel(2, 2, "2H", 4, 2, then=packed),
    ) + picture(
        cel(0, 1, "H", 0),
        cel(3, 3, "3H4I10x", 2, 1, 32, 0xFF, 0x100, 0x200, 0x400,
            then=zlib.compress(struct.pack("<2I", 1, 0x701), 0)),
    )


BLOCKS = bytes(range(63)) + b"\x85" + bytes(range(63)) + b"\x02"
SCRIPT = b"""# every verb\r
10 press space 0x39 f1\r
+5 release space
$20 tap a mouse-left
40 joystick up left fire
41 joystick0 none
50 mouse 20 -5
60 disk B "second disk.st"
70 eject A:
"""

SEEDS = {
    "stream": [loom.stream(loom.chunk(*each) for each in CHUNKS)],
    "records": [b"".join(unwrapped(*each) for each in CHUNKS)],
    "aseprite": [aseprite(size) for size in (1, 2, 4)],
    "spritepad": [
        b"\0\1\2" + BLOCKS,
        b"SPD\1\1\0\0\1\2" + BLOCKS + b"\0\1\4\x90",
        b"SPD\5\2\2\0\0\0\0\0\1\1\0\1\2\1\0\1\0" + BLOCKS + b"\0\0\1\0\4\0",
    ],
    "atlas": [json.dumps({**ATLAS, "sprites": ATLAS["sprites"][:2]}).encode()],
    "pack": [(STORED / "pack/pack.json").read_bytes()],
    "script": [SCRIPT],
}
