import json

import numpy as np
import pytest
from PIL import Image
from support.tool import spriteloom

AT, PALETTE_AT, WIDTH, HEIGHT, COUNT = 0x9DC0, 0x100, 32, 7, 11
RED_LEVELS = [17 * ((index & 7) << 1 | index >> 3) for index in range(16)]
SPRITES = np.random.default_rng(4).integers(0, 16, (COUNT, HEIGHT, WIDTH), np.uint8)
KEEPS_SCREEN = np.random.default_rng(5).integers(0, 2, (COUNT, HEIGHT, WIDTH), np.uint8)


def planes(masked):
    """Bytes by sprite, row, plane, word and byte."""
    bits = [SPRITES >> plane & 1 for plane in range(4)] + [KEEPS_SCREEN] * masked
    return np.packbits(np.stack(bits, 2), axis=3).reshape(COUNT, HEIGHT, len(bits), -1, 2)


def write_dump(folder, table, padding=4096):
    ram = bytearray(AT) + table + bytes(padding)
    ram[PALETTE_AT:PALETTE_AT + 32] = b"".join(bytes([index, 0x70]) for index in range(16))
    (folder / "game.ram").write_bytes(ram)
    return folder / "game.ram"


@pytest.fixture
def dump(tmp_path):
    return write_dump(tmp_path, planes(False).swapaxes(2, 3).tobytes())


def scan(dump, *options, status=0):
    return spriteloom(
        "scan", dump, "--at", AT, "--size", f"{WIDTH}x{HEIGHT}", "--palette", PALETTE_AT,
        "-o", dump.with_suffix(".png"), *options, status=status,
    )


def assert_sheet_shows(dump, shown):
    sheet = np.asarray(Image.open(dump.with_suffix(".png")))[::4, ::4]
    windows = np.lib.stride_tricks.sliding_window_view(sheet, (HEIGHT, WIDTH), (0, 1))
    places, labels = [], set()
    for sprite, visible in zip(SPRITES, shown):
        in_palette = windows[:, :, 1] == 238
        same_red = windows[:, :, 0] == np.take(RED_LEVELS, sprite)
        right = (in_palette == visible) & (same_red | ~visible)
        (y, x), = np.argwhere(right.all((2, 3)))
        places.append((y, x))
        labels.add(sheet[y - 7:y, x:x + WIDTH].tobytes())
    assert places == sorted(places) and len(labels) == COUNT


def test_a_table_is_drawn_in_order_and_measured(dump):
    result = scan(dump, "--count", COUNT, "--format", "screen")
    assert result.stdout == "count: 11\nstride: 112\nbytes: 1232 (0x4D0)\nspan: 0x9DC0..0xA28F\n"
    assert_sheet_shows(dump, np.ones_like(SPRITES, bool))


def test_a_masked_format_with_headers_and_gaps(tmp_path):
    table = b"".join(b"\xff" * 8 + sprite.tobytes() + b"\xff" * 2 for sprite in planes(True))
    dump = write_dump(tmp_path, table)
    layout = "Interleave=ROW, mask=last, header=$8"
    result = scan(dump, "--format", layout, "--stride", 150, "--count", COUNT, "--json")
    assert json.loads(result.stdout)["bytes"] == len(table) - 2
    assert_sheet_shows(dump, KEEPS_SCREEN == 0)


@pytest.mark.parametrize("size, padding, count, end", [
    (112 * COUNT, 4096, COUNT, "blank memory"),
    (112 * COUNT, 111, COUNT, "end of dump"),
    (112 * 300, 0, 256, "limit"),
])
def test_without_a_count_it_says_why_it_stopped(tmp_path, size, padding, count, end):
    result = json.loads(scan(write_dump(tmp_path, b"\1" * size, padding), "--json").stdout)
    assert (result["count"], result["stopped_at"]) == (count, end)


@pytest.mark.parametrize("options, status, message", [
    (("--count", 60), 1, "leaves room at 0x9dc0 for 47 sprites"),
    (("--at", "$FFFFF"), 1, "for 0 sprites"),
    (("--palette", "0xfffff"), 1, "the palette at 0xfffff is past the end"),
    (("--size", "16"), 2, "not a size"),
    (("--format", "mask=middle"), 2, "not one of none, first, last"),
    (("--format", "chunky"), 2, '"chunky" is not part of a format'),
    (("--format", "planes=9"), 2, "from 1 to 4"),
])
def test_a_mistake_is_named_and_the_old_sheet_stays(dump, options, status, message):
    dump.with_suffix(".png").write_text("old")
    assert message in scan(dump, *options, status=status).stderr
    assert dump.with_suffix(".png").read_text() == "old"
