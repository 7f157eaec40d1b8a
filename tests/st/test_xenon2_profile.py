"""The Xenon 2 profile on a program that shares only its memory layout with the example."""

import random

import pytest
from support import xenon2_variant
from support.streams import assert_exact, commands, distinct_frames
from support.tool import spriteloom
from support.xenon2_variant import CHARSET, STARS, random_masks, scaled, unscaled


def capture(folder, scenes, frames, seed=1, **tables):
    """Returns the stream, a frame of each scene, and the profile's reports."""
    program = xenon2_variant.build(folder, scenes, seed, **tables)
    stream = folder / "variant.loom"
    result = spriteloom("capture", program, "--profile", "xenon2", "--frames", frames, "-o", stream)
    return stream, [f for f in distinct_frames(stream, frames) if f["commands"]], result.stderr


def capture_exactly(folder, scenes, frames, **options):
    """Returns a frame of each scene, having checked that all were shown, and exactly."""
    stream, shown, reports = capture(folder, scenes, frames, **options)
    assert ".lua" not in reports
    assert len(shown) == len(scenes)
    assert_exact(stream, frames)
    return shown


def text_of(frame):
    return "".join(glyph["name"].removeprefix("font/") for glyph in commands(frame, "sprite"))


def test_awkward_text(tmp_path):
    cases = [
        ("AB9+", [scaled(7, 101, "A!a\0B \xff9+".ljust(20)), STARS]),
        ("AB9+", [unscaled(50, "\0A!aB \xff9".ljust(19) + "+"), STARS]),
        ("", [scaled(0, 100, "NONE"), STARS]),
        ("FULLHELD", [scaled(16, 40, "FULL"), scaled(17, 80, "HELD")]),
        ("SAMESAME", [scaled(16, 40, "SAME"), unscaled(70, "SAME")]),
        ("UPUP", [scaled(15, 2, "UP      "), unscaled(0, "      UP")]),
        ("LOWLOW", [scaled(13, 198, "LOW     "), unscaled(196, "     LOW")]),
    ]
    shown = capture_exactly(tmp_path, [scene for _, scene in cases], 50)
    assert [text_of(frame) for frame in shown] == [text for text, _ in cases]


def test_a_straddling_glyph_wipes_what_was_under_its_second_group(tmp_path):
    alone, over_text, over_stars = capture_exactly(tmp_path, [
        [scaled(11, 100, "AB CD E")],
        [unscaled(96, "XXXXXX"), scaled(11, 100, "AB CD E")],
        [STARS, scaled(15, 100, "A B C D E F"), scaled(13, 80, "G H I J K")],
    ], 40)
    assert len(commands(alone, "fill")) <= 1, "only the clear"
    assert len(commands(over_text, "fill")) > 2
    assert len(commands(over_stars, "fill")) > 2


def test_stars_round_toward_the_centre_and_respawn(tmp_path):
    first_stars = [
        (-100, -100, 2560),  # 0.78 of a pixel up and left
        (-1000, 1000, 0x8000 | 2560),  # hidden in the frame before
        (-20607, 12799, 2560),  # the bottom left pixel
        (20480, 0, 2560),  # just off the right edge
        (50, 50, 1024),  # too near
    ]
    (frame,) = capture_exactly(tmp_path, [[STARS]], 12, first_stars=first_stars)
    stars = commands(frame, "point")
    places = [(star["area"]["x"], star["area"]["y"]) for star in stars]
    assert places[:3] == [(160, 100), (153, 107), (0, 199)]
    assert (stars[0]["ideal"]["x"], stars[0]["ideal"]["y"]) == (159.21875, 99.21875)
    assert stars[3]["color"] == stars[4]["color"] != stars[0]["color"], "both are far away again"


@pytest.mark.parametrize("seed", range(2, 8))
def test_random_scenes_at_every_scale(tmp_path, seed):
    rng = random.Random(seed)

    def words():
        return "".join(rng.choice(CHARSET if rng.random() < 0.3 else " !z\0") for _ in range(20))

    scenes = []
    for scale in range(1, 18):
        line = rng.randrange(-4, 200)
        scene = [scaled(scale, line, words()), scaled(rng.randrange(18), line + 3, words()), STARS]
        scenes.append(rng.sample(scene, 3))
    shown = capture_exactly(tmp_path, scenes, 150, seed=seed)
    widths = {glyph["area"]["width"] for frame in shown for glyph in commands(frame, "sprite")}
    assert widths == set(range(1, 17))


def test_senseless_arguments_are_reported_once_and_the_capture_goes_on(tmp_path):
    masks = random_masks(random.Random(4))
    masks[3] = 0xF0F0
    skip_drawing = "move.w #0x4e75, DRAW_SCALED_TEXT"  # an rts
    scene = [
        skip_drawing, scaled(-2, 100, "A"), scaled(8, 30000, "B"), scaled(3, 100, ""),
        "lea 0xe00000, a1", "jsr DRAW_SCALED_TEXT", unscaled(100, "FINE"), STARS,
    ]
    stream, shown, reports = capture(tmp_path, [scene] * 3, 24, masks=masks)
    for cause in ("is negative: -2", "is 30000, far off", "mask 0xF0F0", "A1 holds 0xE00000"):
        assert reports.count(cause) == 1, reports
    assert [text_of(frame) for frame in shown] == ["FINE"] * 3
    assert_exact(stream, 24)


def test_senseless_arguments_in_play_are_reported_once(tmp_path):
    record = 0x60000

    def call(routine, a0):
        return [f"move.w #0x4e75, {routine}", f"lea {a0}, a0", f"jsr {routine}"]  # an rts

    scene = [
        *call("SCENERY_DONE", 0), *call("DRAW_OBJECT", 0xE00000), *call("DRAW_FLASH", record),
        *call("DRAW_SPRITE", record), *call("DRAW_BULLET", record),
        f"move.w #9, {record + 0x42}", *call("DRAW_LASER", record),
        "lea 0x100, a3", *call("DRAW_SMALL_TEXT", record), unscaled(100, "FINE"), STARS,
        *call("DRAW_STARS", 0),
    ]
    stream, shown, reports = capture(tmp_path, [scene] * 3, 24)
    for cause in ("no place in a map", "0xE00000 at a drawing routine", "address is 0x0,",
                  "would be 0 by 1", "no bullet at 0x0", "power 9", "small text goes to 0x100",
                  "which are no pixel"):
        assert reports.count(cause) == 1, reports
    assert [text_of(frame) for frame in shown] == ["FINE"] * 3
