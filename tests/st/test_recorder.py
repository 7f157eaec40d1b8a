"""Ways of buffering, scrolling and storing sprites, on small programs in the real emulator."""

import itertools
import random
from pathlib import Path

import pytest
from support.hatari import assemble_st
from support.streams import assert_exact, commands, frames_of
from support.tool import spriteloom

SOURCE = Path(__file__).with_name("stamps.s")
WIDTH, HEIGHT, MASK = 32, 8, "mask"
BUFFER, SCREEN_BYTES = 0x40000, 32000
OWN_FORMAT = {"mask": "first"}

PROFILE = """
local formats = { %s }
return {
  signature = { { address = 0x1000, bytes = "STAMPS" } },
  hooks = {
    [0x1100] = function()
      draw.into(cpu.a6, 320, %d)
      draw.fill { color = 0, x = cpu.d0w, y = cpu.d1w, width = 32, height = 8 }
    end,
    [0x1200] = function()
      draw.into(cpu.a6, 320, %d)
      draw.sprite {
        address = cpu.a2, format = formats[cpu.d2w + 1], x = cpu.d0w, y = cpu.d1w,
        width = 32, height = 8,
      }
    end,
  },
}
"""


def random_picture(rng, layout):
    colors = [*range(1 << layout.get("planes", 4)), *[None] * 3 * ("mask" in layout)]
    return [[rng.choice(colors) for _ in range(WIDTH)] for _ in range(HEIGHT)]


def encode(picture, layout):
    """Stores a picture as docs/profiles.md describes its format."""
    masks = [MASK] * layout.get("mask_copies", 1) * ("mask" in layout)
    colors = list(range(layout.get("planes", 4)))
    planes = masks + colors if layout.get("mask") == "first" else colors + masks

    def bit(pixel, plane):
        if plane == MASK:
            return (pixel is None) != layout.get("mask_set_draws", False)
        return (pixel or 0) >> plane & 1

    def run(row, plane, left, width):
        bits = "".join(str(int(bit(pixel, plane))) for pixel in row[left:left + width])
        return int(bits, 2).to_bytes(width // 8, "big")

    interleave = layout.get("interleave", "word")
    width = {"byte": 8, "word": 16}.get(interleave, WIDTH)
    if interleave == "plane":
        rows = [run(row, plane, 0, WIDTH) for plane in planes for row in picture]
    else:
        rows = [b"".join(run(row, plane, left, width)
                         for left in range(0, WIDTH, width) for plane in planes) for row in picture]
    padded = (row.ljust(layout.get("row_stride", 0), b"\xa5") for row in rows)
    return b"\x5a" * layout.get("header", 0) + b"".join(padded)


def stamp(buffer, x, y, number=0):
    return [f"lea {buffer}, a6", f"lea picture{number}, a0", f"lea stored{number}, a2",
            f"move.w #{x}, d0", f"move.w #{y}, d1", f"move.w #{number}, d2", "jsr stamp"]


def erase(buffer, x, y):
    return [f"lea {buffer}, a6", f"move.w #{x}, d0", f"move.w #{y}, d1", "jsr erase"]


def capture(folder, lines, frames, layouts=(OWN_FORMAT,), rows=200, options=()):
    """Runs the lines, checks that every frame is exact, and gives each frame's sprites."""
    lines = [*lines, "idle: next_frame", "bra.s idle"]
    rng = random.Random(1)
    for number, layout in enumerate(layouts):
        picture = random_picture(rng, layout)
        for label, form in (("picture", OWN_FORMAT), ("stored", layout)):
            data = ",".join(map(str, encode(picture, form)))
            lines += [".even", f"{label}{number}: .byte {data}"]
    (folder / "scenes.inc").write_text("\n".join(lines) + "\n")
    (folder / SOURCE.name).write_text(SOURCE.read_text())
    program = assemble_st(folder / SOURCE.name, folder / "stamps.prg")

    formats = ("{%s}" % ", ".join(f"{key} = {value!r}".lower() for key, value in layout.items())
               for layout in layouts)
    profile, stream = folder / "stamps.lua", folder / "stamps.loom"
    profile.write_text(PROFILE % (", ".join(formats), rows, rows))
    spriteloom("capture", program, "--profile", profile, "--frames", frames, "-o", stream, *options)
    assert_exact(stream, frames)
    return [commands(frame, "sprite") for frame in frames_of(stream, 2, frames)]


def places(sprites):
    return sorted({(sprite["area"]["x"], sprite["area"]["y"]) for sprite in sprites})


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("sync", [0, 2], ids=["60Hz", "50Hz"])
def test_each_buffer_shows_its_own_drawing_in_turn(tmp_path, count, sync):
    lines = [f"move.b #{sync}, SYNC_MODE.w"]
    for step in range(12):
        # With three, a finished buffer waits a frame for its turn.
        back, front = (BUFFER + n % count * 0x8000 for n in (step, step - count + 2))
        lines += erase(back, 16 * (step - count), 50) if step >= count else []
        lines += [*stamp(back, 16 * step, 50), f"show {front}", "next_frame"]
    shown = [places(sprites) for sprites in capture(tmp_path, lines, 18) if sprites]
    steps = [place for place, _ in itertools.groupby(shown)]
    assert steps == [[(16 * step, 50)] for step in range(14 - count)]


def test_with_one_buffer_drawing_behind_the_beam_shows_a_frame_later(tmp_path):
    lines = [f"show {BUFFER}", "next_frame", "next_frame", "wait_for_middle_row",
             *stamp(BUFFER, 0, 10), *stamp(BUFFER, 0, 180), "next_frame", "wait_for_middle_row",
             *erase(BUFFER, 0, 10), *erase(BUFFER, 0, 180)]
    shown = [places(sprites) for sprites in capture(tmp_path, lines, 10) if sprites]
    assert [frame[0] for frame in shown] == [(0, 180), (0, 10)]


def test_drawing_done_once_stays_through_later_chunks(tmp_path):
    lines = [f"show {BUFFER}", *stamp(BUFFER, 64, 100), "move.w #600, d7", "again: next_frame",
             *erase(BUFFER, 160, 150), *stamp(BUFFER, 160, 150), "dbf d7, again"]
    frames = capture(tmp_path, lines, 600)
    assert all(places(sprites) == [(64, 100), (160, 150)] for sprites in frames[4:])
    assert len(frames[-1]) < 600, "what is covered does not pile up"


def test_every_sprite_layout(tmp_path):
    masks = [{}, {"mask": "first"}, {"mask": "last", "mask_set_draws": True},
             {"mask": "first", "mask_copies": 2}]
    layouts = [{"planes": planes, "interleave": interleave, **mask}
               for planes in (1, 2, 3, 4) for interleave in ("word", "byte", "row", "plane")
               for mask in masks]
    layouts += [{"header": 6, "mask": "last"}, {"row_stride": 160}, {"row_stride": 24, "header": 2}]
    lines = []
    for number in range(len(layouts)):  # each half over the last, so that masks matter
        lines += stamp(BUFFER, 16 * (number % 16), 10 * (number // 16), number)
    frames = capture(tmp_path, [*lines, f"show {BUFFER}"], 12, layouts)
    assert len({sprite["sprite"] for sprite in frames[-1]}) == len(layouts)


def scrolled_through(bases, store_low_byte=False):
    for base in bases:
        yield f"show {base}"
        if store_low_byte:
            yield f"move.b #{base & 255}, 0xffff820d.w"
        yield "next_frame"


def test_a_screen_base_inside_a_tall_buffer_scrolls_its_commands(tmp_path):
    lines = [line for y in (4, 196, 300) for line in stamp(BUFFER, 288, y)]
    lines += scrolled_through(BUFFER + 160 * row for row in range(0, 201, 8))
    shown = [places(sprites) for sprites in capture(tmp_path, lines, 32, rows=400) if sprites]
    assert shown[:2] == [[(288, 4), (288, 196)], [(288, -4), (288, 188)]]
    assert shown[-1] == [(288, -4), (288, 100)]


def test_an_ste_scrolls_by_rows_and_groups_from_one_buffer_into_the_next(tmp_path):
    lines = [*stamp(BUFFER, 0, 100), *stamp(BUFFER + SCREEN_BYTES, 160, 0)]
    offsets = [0, 160, 16, 160 * 50 + 8, -160 * 3]
    lines += scrolled_through((BUFFER + offset for offset in offsets), store_low_byte=True)
    frames = capture(tmp_path, lines, 10, options=("--", "--machine", "ste"))
    assert [places(sprites) for sprites in frames if sprites][:5] == [
        [(0, 100)],
        [(0, 99), (160, 199)],
        [(288, 99)],  # what leaves on the left comes back a row higher
        [(-16, 50), (144, 150), (304, 49)],
        [(0, 103)],
    ]


def test_drawing_into_a_scrolled_buffer_minds_the_beam(tmp_path):
    lines = [f"show {BUFFER + 160 * 104}", "next_frame", "next_frame", "wait_for_middle_row",
             *stamp(BUFFER, 0, 114), *stamp(BUFFER, 0, 284)]
    shown = [places(sprites) for sprites in capture(tmp_path, lines, 9, rows=400) if sprites]
    assert shown[:2] == [[(0, 180)], [(0, 10), (0, 180)]]
