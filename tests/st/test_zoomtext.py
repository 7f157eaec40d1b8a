"""The zoom-text example, captured with the Xenon 2 profile."""

import json
from collections import defaultdict

import numpy as np
import pytest
from PIL import Image
from support.hatari import ZOOMTEXT, plain_screenshots
from support.streams import assert_exact, commands, distinct_frames, verdict
from support.tool import ROOT, spriteloom
from support.xenon2_variant import CHARSET

FRAMES = 620  # all four screens, and the first again
TITLE_FRAMES = 126
TITLE = ">SPRITELOOM<"
DEPTH_COLORS = [9, 4, 5, 6, 8, 7]  # farthest first


@pytest.fixture(scope="module")
def stream(tmp_path_factory):
    path = tmp_path_factory.mktemp("zoomtext") / "zoomtext.loom"
    result = spriteloom("capture", ZOOMTEXT, "--profile", "xenon2", "--frames", FRAMES, "-o", path)
    assert ".lua" not in result.stderr, "the profile has nothing to report"
    return path


@pytest.fixture(scope="module")
def title_frames(stream):
    """One frame for each step of the title's zoom."""
    return [frame for frame in distinct_frames(stream, TITLE_FRAMES) if commands(frame, "point")]


def test_every_frame_is_exact_from_commands_alone(stream):
    assert assert_exact(stream, FRAMES)["blank_frames"] < 12


def test_the_title_passes_through_every_scale_and_is_drawn_once(title_frames):
    scales = []
    for frame in title_frames[:39]:
        glyphs = commands(frame, "sprite")
        scales.append(glyphs[0]["area"]["width"] if glyphs else 0)
        assert [glyph["name"] for glyph in glyphs] in ([f"font/{c}" for c in TITLE], [])
        assert all(glyph["routine"] == 0x803A for glyph in glyphs)
    assert scales == [*range(1, 17), *[16] * 6, *range(16, -1, -1)]


def test_ideal_glyphs_keep_their_proportions_about_the_centre(title_frames):
    for frame in title_frames[:38]:
        first = commands(frame, "sprite")[0]
        scale = first["area"]["width"]
        assert first["ideal"] == {
            "x": 160 - 7 * scale, "y": 100 - scale / 2, "width": scale, "height": 22 * scale / 16,
        }


def test_stars_fly_outward_and_brighten_until_they_respawn(title_frames):
    lives = defaultdict(list)
    for frame in title_frames:
        for star in commands(frame, "point"):
            lives[star["object"]].append(star)
    counts = [len(commands(frame, "point")) for frame in title_frames]
    assert max(counts) == 48 and 30 < min(counts) < 48, "text hides some, at times"
    assert len(lives) > 2 * 48

    stars = [star for life in lives.values() for star in life]
    assert {(star["blend"], star["routine"]) for star in stars} == {("behind", 0x85B4)}
    assert {star["color"] for star in stars} == set(DEPTH_COLORS)
    assert sum(star["ideal"]["x"] % 1 != 0 for star in stars) > 0.9 * len(stars)
    for life in lives.values():
        nearness = [DEPTH_COLORS.index(star["color"]) for star in life]
        assert nearness == sorted(nearness)
        for axis, centre in (("x", 160), ("y", 100)):
            distances = [abs(star["ideal"][axis] - centre) for star in life]
            assert distances == sorted(distances)
            assert all(abs(star["ideal"][axis] - star["area"][axis]) <= 1 for star in life)


def test_the_atlas_holds_each_glyph_once_and_unscaled(stream):
    atlas = json.loads(spriteloom("info", stream, "--json").stdout)["atlas"]
    assert [(glyph["name"], glyph["width"], glyph["height"], glyph["source"]) for glyph in atlas] \
        == [(f"font/{c}", 16, 22, 0x9DC0 + 176 * index) for index, c in enumerate(CHARSET)]


def test_the_palette_changes_with_every_step(title_frames):
    palettes = [frame["palette"] for frame in title_frames]
    assert all(before != after for before, after in zip(palettes, palettes[1:]))


def test_commands_and_palette_give_the_screenshots_of_a_plain_hatari(stream, tmp_path):
    numbers = [20, 21, 22, 45, 61, 100, 150, 198]
    spriteloom("render", stream, "--commands-only", "--frames", "1..200",
               "-o", tmp_path / "frames")
    rendered = sorted((tmp_path / "frames").glob("*.png"))
    for number, expected in zip(numbers, plain_screenshots(ZOOMTEXT, numbers, tmp_path)):
        assert expected.any()
        assert np.array_equal(np.asarray(Image.open(rendered[number - 1]).convert("RGB")), expected)


def test_verify_fails_without_the_star_hook(tmp_path):
    source = (ROOT / "profiles" / "xenon2.lua").read_text()
    hook = "[FLY_STARS] = after(FLY_STARS, function() return draw_flythrough end),"
    assert source.count(hook) == 1
    profile = tmp_path / "no-stars.lua"
    profile.write_text(source.replace(hook, ""))
    stream = tmp_path / "no-stars.loom"
    spriteloom("capture", ZOOMTEXT, "--profile", profile, "--frames", 40, "-o", stream)

    result = verdict(stream, 20, 40, status=1)
    assert result["exact_frames"] == 0
    assert 0.5 < result["coverage"] < 1
    assert all(30 < frame["wrong_pixels"] <= 48 for frame in result["first_inexact_frames"])


def test_a_mask_with_too_few_columns_is_reported_and_still_drawn_exactly(tmp_path):
    image = ZOOMTEXT.read_bytes()
    mask_of_scale_5 = image.index(CHARSET.encode()) + 0x876C - 0x871A + 2 * 5
    program = tmp_path / "thin.prg"
    program.write_bytes(image[:mask_of_scale_5] + b"\x44\x20" + image[mask_of_scale_5 + 2:])
    stream = tmp_path / "thin.loom"
    result = spriteloom("capture", program, "--profile", "xenon2", "--frames", 30, "-o", stream)
    assert "mask 0x4420 of scale 5" in result.stderr
    assert_exact(stream, 30)
