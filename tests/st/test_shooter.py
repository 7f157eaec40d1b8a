"""The shooter example, captured with the Xenon 2 profile."""

import json
import re
from collections import defaultdict

import numpy as np
import pytest
from PIL import Image
from support.hatari import SHOOTER, plain_screenshots
from support.streams import assert_exact, commands, frames_of, verdict
from support.tool import ROOT, spriteloom

FRAMES = 1500  # the logo, both levels with their messages, and the logo again
OBJECT, FLASH, BEHIND, SCENERY = 0x10A2, 0x1594, 0x1912, 0x7A86


def capture(folder, frames, program=SHOOTER, profile="xenon2"):
    stream = folder / "shooter.loom"
    result = spriteloom("capture", program, "--profile", profile, "--frames", frames, "-o", stream)
    assert ".lua" not in result.stderr, "the profile has nothing to report"
    return stream


@pytest.fixture(scope="module")
def stream(tmp_path_factory):
    return capture(tmp_path_factory.mktemp("shooter"), FRAMES)


@pytest.fixture(scope="module")
def frames(stream):
    """Up to the end of the first level, by number."""
    return dict(enumerate(frames_of(stream, 1, 760), start=1))


def drawn_by(frame, routine):
    return [command for command in frame["commands"] if command["routine"] == routine]


def named(frame, prefix):
    return [sprite for sprite in commands(frame, "sprite") if sprite["name"].startswith(prefix)]


def test_every_frame_is_exact_from_commands_alone(stream):
    assert assert_exact(stream, FRAMES)["blank_frames"] < 20
    assert named(frames_of(stream, FRAMES, FRAMES)[0], "logo"), "it has come round"


def has(routine, prefix):
    return lambda frame: any(c.get("name", "").startswith(prefix) for c in drawn_by(frame, routine))


# The line of the profile to take out, and a frame in which its drawing shows.
HOOKS = {
    "SCALED_LOGO": has(0x8152, "logo"),
    "LOGO": lambda frame: has(0x7F44, "logo")(frame) and named(frame, "small/"),
    "0x1b1e": has(0x1B1E, "small/"),
    "0x8b8a": has(0x8B8A, "small/"),
    "0x7a86": has(SCENERY, "tile/"),
    "PLAY_STARS": lambda frame: drawn_by(frame, 0x2B1A),
    "0x10ae": has(0x10AE, "sprite/"),
    "0x1594": lambda frame: any(c["blend"] == "solid" and c["color"] == 7
                                for c in drawn_by(frame, FLASH)),
    "0x1912": lambda frame: any(c["area"]["x"] < 220 for c in drawn_by(frame, BEHIND)),
    "0x1cd6": lambda frame: any(c["area"]["y"] < 130 for c in drawn_by(frame, 0x1CD6)),
    "LASER": has(0x6CBA, "laser/"),
    "0x7bf6|0x28d4": has(0x7BF6, "hud/"),
}


@pytest.mark.parametrize("hook", HOOKS)
def test_each_kind_of_drawing_occurs_and_is_inexact_without_its_hook(frames, tmp_path, hook):
    number = next(number for number, frame in frames.items() if HOOKS[hook](frame))
    source, removed = re.subn(rf"(?m)^ *\[({hook})\] = .*$", "",
                              (ROOT / "profiles" / "xenon2.lua").read_text())
    assert removed == hook.count("|") + 1
    profile = tmp_path / "less.lua"
    profile.write_text(source)
    stream = tmp_path / "less.loom"
    spriteloom("capture", SHOOTER, "--profile", profile, "--frames", number, "-o", stream)
    assert verdict(stream, number, number, status=1)["exact_frames"] == 0


def test_sprites_are_clipped_at_every_edge(frames):
    areas = [sprite["area"] for frame in frames.values() for sprite in drawn_by(frame, OBJECT)]
    for start, size, edges in (("x", "width", (0, 320)), ("y", "height", (0, 192))):
        for edge in edges:
            assert any(area[start] < edge < area[start] + area[size] - 4 for area in areas), edge


def test_sprites_go_behind_walls_in_both_ways(frames):
    def is_cut_up(frame):
        objects = [c["object"] for c in drawn_by(frame, BEHIND) if c["name"].startswith("sprite/")]
        return len(set(objects)) < len(objects)

    assert any(map(has(BEHIND, "tile/"), frames.values()))
    assert any(map(is_cut_up, frames.values()))


def test_identities_follow_motion_and_never_jump(frames):
    pictures = [{c["object"]: c for c in frame["commands"] if c.get("object")}
                for frame in frames.values() if drawn_by(frame, SCENERY)]

    def steps(prefix):
        pairs = ((old["ideal"], after[identity]["ideal"])
                 for before, after in zip(pictures, pictures[1:])
                 for identity, old in before.items()
                 if identity in after and old.get("name", "star").startswith(prefix))
        return {(new["x"] - old["x"], new["y"] - old["y"]) for old, new in pairs} - {(0, 0)}

    assert steps("tile/") == {(0, 2)}
    assert steps("backdrop") == {(0, 1)}
    assert all(x == 0 and 1.9 < y < 4.1 for x, y in steps("star"))
    assert any(x % 1 for x, _ in steps("sprite/")), "positions have fractions"
    assert all(abs(x) < 24 and abs(y) < 40 for x, y in steps("sprite/") | steps("bullet/"))
    assert len({ship["object"] for frame in frames.values() for ship in named(frame, "ship/")}) == 1


def test_replaced_graphics_are_new_entries_and_nothing_floods_the_atlas(stream):
    atlas = json.loads(spriteloom("info", stream, "--json").stdout)["atlas"]
    at_address = defaultdict(list)
    for sprite in atlas:
        at_address[sprite["source"]].append(sprite["name"])
    replaced = {names[0].split("/")[0] for names in at_address.values() if len(names) > 1}
    assert replaced == {"backdrop", "tile", "sprite"}
    assert [(s["width"], s["height"]) for s in atlas if s["name"] == "backdrop"] == [(320, 192)] * 2
    assert {(s["hotspot_x"], s["hotspot_y"]) for s in atlas if "ship/" in s["name"]} == {(16, 14)}
    assert len(atlas) < 160


def test_fades_and_raster_splits_have_the_colours_of_a_plain_hatari(stream, frames, tmp_path):
    playing = [number for number, frame in frames.items() if drawn_by(frame, SCENERY)]
    fading = playing[8:24:4]
    assert len({str(frames[number]["palette"]) for number in fading}) > 2
    split = [number for number in playing if frames[number]["palette_changes"]]
    assert len(split) > 50
    numbers = [*fading, *split[10::20]]
    for number, expected in zip(numbers, plain_screenshots(SHOOTER, numbers, tmp_path)):
        spriteloom("render", stream, "--commands-only", "--frame", number, "-o", tmp_path / "f.png")
        assert expected.any()
        assert np.array_equal(np.asarray(Image.open(tmp_path / "f.png").convert("RGB")), expected)


def test_other_inner_code_and_tiles_that_or_into_the_backdrop(tmp_path):
    image = bytearray(SHOOTER.read_bytes())
    origin = image.index(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><") - 0x871A
    level = image.index(bytes.fromhex("0000 0002 0113 0314")) - 96 - origin  # by its palette
    first_masked_tile = level + 96 + 32 + 16
    patches = {
        # The logo's routine clears the screen without passing the clear's entry.
        0x7F44: bytes.fromhex("4eb8 7e00"),
        0x7E00: bytes.fromhex("2078 0406 4ef8 7f9a"),
        # The stars are plotted where they are, and never moved.
        0x2B1A: bytes.fromhex("4e71"),
        **{first_masked_tile + 12 * row + 4: b"\x18\x42" for row in range(14 * 16)},
    }
    for address, data in patches.items():
        image[origin + address:origin + address + len(data)] = data
    (tmp_path / "patched.prg").write_bytes(image)
    stream = capture(tmp_path, 480, tmp_path / "patched.prg")
    assert_exact(stream, 480)
    assert any("overlay" in sprite["name"] for sprite in named(frames_of(stream, 480, 480)[0], ""))


def test_joystick_and_keys_steer_the_ship_into_the_corners(tmp_path):
    (tmp_path / "input").write_text(
        "300 joystick left down fire\n470 joystick none\n471 press right\n471 press up\n")
    stream = tmp_path / "steered.loom"
    spriteloom("capture", SHOOTER, "--profile", "xenon2", "--input", tmp_path / "input",
               "--frames", 660, "-o", stream)
    assert_exact(stream, 660)
    first, last = (named(frames_of(stream, n, n)[0], "ship/")[0]["area"] for n in (470, 660))
    assert (first["x"], first["y"]) == (-16, 178)
    assert last["x"] > 150 and last["y"] == -14
