"""The engine of the C64 and C128 inside a real game's habits, pixel by pixel against the model."""

import random
import struct
from pathlib import Path

import numpy as np
import pytest
from support import model
from support.program import build
from support.vice import C64, Vice, c128

COUNT = 32
HIDDEN = (0, 0xFFFF)
MULTICOLOR, WIDE, BEHIND, TALL = 0x01, 0x02, 0x04, 0x80
SETTINGS = ("extend", "styled", "far_bank", "no_kernal", "scroll", "hook", "stop")
ROWS_25, ROWS_24 = 0x18, 0x10
BASIC_ZERO_PAGE = range(0x22, 0x90)
VISIBLE_ROWS = {"pal": (15, 287), "ntsc": (27, 274)}
ART = np.random.default_rng(1).integers(0, 256, (3, 64), np.uint8)

MACHINES = {"c64": C64, "c128": c128()}
SPARE_BLOCK = {"c64": 13, "c128": 56}

standards = pytest.mark.parametrize(
    "target, standard", [("c64", "pal"), ("c64", "ntsc"), ("c128", "pal")], scope="module"
)


@pytest.fixture(scope="module")
def program(target, tmp_path_factory):
    return build(target, [Path(__file__).with_name("game.c")], tmp_path_factory.mktemp("game"))


class Game:
    def __init__(self, vice, program, target, standard, **settings):
        self.target = target
        self.vice, self.labels, self.standard = vice, program.labels, standard
        self.settings = dict.fromkeys(SETTINGS, 0) | settings
        vice.run_to(self.labels["_ready"])
        self.zero_page = self.read_zero_page()
        self.write([], [], [])
        vice.run_to(self.labels["_updated"])

    def __getitem__(self, name):
        return self.vice.read(self.labels[f"_{name}"])[0]

    def read_zero_page(self):
        return self.vice.read(BASIC_ZERO_PAGE.start, len(BASIC_ZERO_PAGE))

    def write(self, places, styles, entries):
        first_block = 0x80 if self.settings["far_bank"] else SPARE_BLOCK[self.target]
        xs, ys = zip(*(places + [HIDDEN] * COUNT)[:COUNT])
        self.vice.write(self.labels["_control"], b"".join([
            bytes([*self.settings.values(), len(entries)]),
            struct.pack(f"<{2 * COUNT}H", *xs, *ys),
            bytes(color(n) for n in range(COUNT)),
            bytes(first_block + n % 3 for n in range(COUNT)),
            bytes(styles).ljust(COUNT, b"\0"),
            *(bytes(entry[part] for entry in entries).ljust(32, b"\0") for part in (0, 1)),
            ART.tobytes(),
        ]))

    def show(self, places, styles=(), entries=()):
        """Returns the sprites that are missing, once two pictures are found whole and counted."""
        self.write(places, styles, entries)
        self.vice.run_to(self.labels["_updated"])
        dropped = self["dropped"]
        styles = styles or [0] * len(places)
        sprites = {n: sprite(n, *place, styles[n]) for n, place in enumerate(places)}
        self.vice.next_frame()
        for _ in range(2):
            self.vice.next_frame()
            self.picture = self.vice.picture()[:287, :344].copy()
            plan = model.Plan(sprites, self.window(), np.zeros_like(self.picture))
            inside = np.zeros_like(self.picture)
            inside[plan.window.slices] = self.picture[plan.window.slices]
            sighting = model.explain(inside if entries else self.picture, plan)
            assert sighting, f"torn: {places} {styles} {entries}"
            assert len(sighting.missing) <= dropped <= len(places) - len(sighting.seen), places
        return sighting.missing

    def window(self):
        top, bottom = (54, 246) if self.settings["scroll"] == ROWS_24 else (50, 250)
        if self.settings["extend"]:
            top, bottom = VISIBLE_ROWS[self.standard]
        return model.Box(24, top, 320, bottom - top)


def color(n):
    return 1 + n % 15


def sprite(n, x, y, style):
    """Only sprites in the shared colour, white, may be multicoloured."""
    mask = np.unpackbits(ART[n % 3, :63]).reshape(21, 24).astype(bool)
    if style & MULTICOLOR:
        mask = (mask[:, ::2] | mask[:, 1::2]).repeat(2, axis=1)
    mask = mask.repeat(2 if style & WIDE else 1, axis=1).repeat(2 if style & TALL else 1, axis=0)
    return model.Sprite(x, y, mask, color(n))


def crowd(rng, top, bottom):
    """Rows of any length at about the closest pitch, or a scatter, with little overlap."""
    if rng.random() < 0.5:
        ys = [rng.randint(top, bottom) for _ in range(COUNT)]
    else:
        size, pitch, slope = rng.choice([1, 2, 4, 8]), rng.randint(22, 29), rng.random() < 0.5
        start = rng.randint(top, max(top, bottom - 4 * pitch))
        ys = [start + n // size * size * pitch // 8 + slope * (n % size) for n in range(COUNT)]
    places = [(24 + rank % 12 * 26 + rng.randint(0, 2), y) for rank, y in enumerate(sorted(ys))]
    rng.shuffle(places)
    return [(x, min(y, bottom)) for x, y in places]


@pytest.fixture
def start(program, target, standard):
    with Vice(program, standard, MACHINES[target]) as vice:
        yield lambda **settings: Game(vice, program, target, standard, **settings)


@standards
@pytest.mark.parametrize("settings", [
    {"scroll": ROWS_25, "far_bank": 1},
    {"scroll": ROWS_25, "hook": 50, "extend": 1},
    {"scroll": ROWS_24, "extend": 1, "no_kernal": 1, "far_bank": 1},
], ids=["two screens", "hook and open border", "24 rows, no KERNAL"])
def test_crowds_are_whole_and_counted(start, standard, settings):
    game, rng = start(**settings), random.Random(2)
    top, bottom = (VISIBLE_ROWS[standard][0], 253) if settings.get("extend") else (40, 240)
    lost = [len(game.show(crowd(rng, top, bottom))) for _ in range(30)]
    assert min(lost) == 0 < max(lost)
    assert not game["sums_wrong"]


@standards
def test_styles(start):
    game, rng = start(styled=1, scroll=ROWS_25), random.Random(3)
    shown = set()
    for _ in range(20):
        styles = [
            rng.choice([0, 0, 0, WIDE, BEHIND, TALL, WIDE | TALL]) | (color(n) == 1) * MULTICOLOR
            for n in range(COUNT)
        ]
        missing = game.show(crowd(rng, 50, 225), styles)
        assert len(missing) <= COUNT - 8
        shown |= {style for n, style in enumerate(styles) if n not in missing}
    assert len(shown) == 10


@standards
def test_raster_entries_come_on_time_among_crowds(start):
    game, rng = start(), random.Random(4)
    for _ in range(20):
        lines = rng.sample(range(40, 240, 4), rng.randint(1, 12))
        entries = [(line, rng.randint(1, 15)) for line in lines] + [(245, 0)]
        game.show(crowd(rng, 40, 240), entries=entries)
        before = 0
        for line, value in sorted(entries):
            # A picture's row is its raster line less one; this column is in the left border.
            # A bad line can take every cycle that the sprites leave.
            after = line + (line % 8 == 3)
            assert (game.picture[line - 2, 10], game.picture[after, 10]) == (before, value)
            before = value


@standards
@pytest.mark.parametrize("settings, entries", [
    ({}, []), ({"far_bank": 1, "extend": 1, "hook": 50}, [(45, 2), (235, 0)]),
], ids=["plain", "two screens and a list"])
def test_rows_of_up_to_eight_need_24_lines(start, settings, entries):
    """Full rows, then rows with gaps, at uneven pitches, and with one sprite between two rows."""
    game, rng = start(scroll=ROWS_25, **settings), random.Random(6)
    for trial in range(24):
        places, y = [], 60 + trial
        for _ in range(5):
            size = 8 if trial < 8 else rng.randint(4, 8 if trial < 20 else 7)
            places += [(24 + column * 33 + trial, y) for column in rng.sample(range(9), size)]
            y += 24 if trial < 14 else rng.choice([24, 24, 25, 27, 28, 30])
        places = places[:COUNT] if trial < 20 else [(335, rng.randint(80, 150)), *places][:COUNT]
        rng.shuffle(places)
        assert not game.show(places, entries=entries), places


@standards
def test_a_staircase_needs_three_lines_a_step(start):
    game = start(scroll=ROWS_25)
    for top in range(60, 64):
        places = [(24 + n * 127 % 295, top + n * 3) for n in range(COUNT)]
        assert not game.show(places)


@standards
def test_a_sprite_follows_another_after_two_lines(start):
    game = start(scroll=ROWS_25)
    for y in range(60, 68):
        assert not game.show([(320 - n * 30, y + n) for n in range(8)] + [(24, y + 23)])


@standards
@pytest.mark.parametrize("pitch", [0, 1, 2])
def test_no_sprite_of_a_lasting_crowd_stays_invisible(start, pitch):
    game = start()
    places = [(24 + n * 9, 80 + n * pitch) for n in range(COUNT)]
    assert not frozenset.intersection(*(game.show(places) for _ in range(28)))


@pytest.mark.parametrize("target, standard", [("c64", "pal")], scope="module")
def test_a_crowd_with_room_below_it_rotates_at_once(start):
    game = start()
    places = [(24 + n * 25, 80) for n in range(12)] + [(100, 108)]
    first, second = game.show(places), game.show(places)
    assert len(first) == len(second) == 4 and not first & second


@pytest.mark.parametrize("target, standard", [("c64", "pal")], scope="module")
@pytest.mark.parametrize("slope, wait", [(0, 0), (1, 1)], ids=["level", "sloping"])
def test_a_crowd_with_no_room_below_it_rotates_too(start, slope, wait):
    game = start()
    places = [(24 + n * 25, 80 + slope * n) for n in range(12)] + [(100, 110 + slope * 6)]
    first, second = [game.show(places) for _ in range(wait + 2)][wait:]
    assert len(first) == len(second) == 4 and not first & second


@pytest.mark.parametrize("target, standard", [("c64", "pal")], scope="module")
def test_the_border_stays_open_when_the_rows_change_after_an_update(start):
    game = start(extend=1, scroll=ROWS_25)
    places = [(100, 245)]
    assert not game.show(places)
    game.vice.run_to(game.labels["_updated"])
    game.settings["scroll"] = ROWS_24
    game.write(places, [], [])
    for _ in range(4):
        game.vice.next_frame()
        assert game.vice.picture()[255:265, 100:124].any()


@pytest.mark.parametrize("allowed", [0, COUNT + 1])
def test_less_zero_page_is_enough(tmp_path, allowed):
    source = Path(__file__).with_name("game.c")
    program = build("c64", [source], tmp_path, f"-DSPRITES_ZERO_PAGE={allowed}")
    with Vice(program) as vice:
        game, rng = Game(vice, program, "c64", "pal"), random.Random(5)
        for _ in range(6):
            game.show(crowd(rng, 40, 240))
        spared = len(BASIC_ZERO_PAGE) - allowed
        assert game.read_zero_page()[:spared] == game.zero_page[:spared]


@standards
def test_no_ghosts_in_the_border(start):
    game = start(extend=1)
    assert not game.show([(40 + 30 * n, 27 + n) for n in range(4)])


@standards
def test_the_clock_and_the_hook_keep_time_and_end_gives_all_back(start, target, standard):
    game = start(hook=20)
    vice = game.vice

    def rates():
        jiffies, calls = vice.read(0xA2)[0], game["hook_calls"]
        for _ in range(50 if standard == "pal" else 60):
            vice.next_frame()
        return (vice.read(0xA2)[0] - jiffies) % 256, (game["hook_calls"] - calls) % 256

    game.show([(100, 100)])
    jiffies, calls = rates()
    assert abs(jiffies - 60) <= 1 and calls == (50 if standard == "pal" else 60)
    game.settings["stop"] = 1
    game.write([], [], [])
    rates()
    jiffies, calls = rates()
    assert abs(jiffies - 60) <= 3 and calls == 0
    assert vice.read(0xD015) == b"\0" and vice.read(0xD01A)[0] & 1 == (target == "c128")
    assert vice.read(0x0315)[0] >= 0xE0
    assert game.read_zero_page()[:-1] == game.zero_page[:-1]  # the last is sprites_place's
