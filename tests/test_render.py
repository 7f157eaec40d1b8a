"""`spriteloom render` and `spriteloom verify`, on small streams with known pictures."""

import json

import numpy as np
import pytest
from PIL import Image
from support import loom
from support.tool import spriteloom

NAME = "é x.loom"
RED, BLUE, YELLOW, GREY = (255, 48, 48), (0, 176, 255), (255, 232, 0), (72, 72, 72)


def indices(*boxes):
    picture = np.zeros((200, 320), np.uint8)
    for x, y, width, height, index in boxes:
        picture[y:y + height, x:x + width] = index
    return picture


def frame(number, fill, *boxes, changes=()):
    """A frame with at most one command, a fill, whose true picture shows `boxes`."""
    fields = dict(zip((0, 1, 8, 9, 7), fill))
    commands = [loom.command({**fields, 14: 2, 19: 320, 20: 200})] if fill else []
    picture = indices(*boxes)
    packed = (picture[:, 0::2] << 4 | picture[:, 1::2]).tobytes()
    body = loom.frame(number, commands, changes, packed)
    return loom.chunk(b"FRMS", body, number, 1, commands=len(commands))


BOX = (10, 20, 10, 10, 5)
UNHOOKED = (100, 50, 6, 5, 9)
CHUNKS = [
    frame(1, ()),
    frame(2, BOX, BOX),
    frame(3, BOX, BOX),
    frame(4, BOX, BOX, changes=[bytes([25, 0, 0, 0, 5, 1, 2, 3])]),
    frame(5, BOX, BOX, UNHOOKED),
    frame(6, BOX, (10, 20, 10, 4, 5), (10, 24, 10, 4, 6), UNHOOKED),
]


def greys(*boxes, scale=1):
    return np.dstack([indices(*boxes).repeat(scale, 0).repeat(scale, 1) * 17] * 3)


def load(path):
    return np.asarray(Image.open(path).convert("RGB"))


def names(folder):
    return sorted(path.name for path in folder.iterdir() if path.name != NAME)


@pytest.fixture
def run(tmp_path):
    (tmp_path / NAME).write_bytes(loom.stream(CHUNKS))

    def call(subcommand, *options, **keywords):
        return spriteloom(subcommand, NAME, *options, cwd=tmp_path, **keywords)
    return call


def test_verify_passes_exact_frames(run):
    result = run("verify", "--frames", "1..4")
    assert result.stdout.startswith("frames: 4\nexact_frames: 4\ncoverage: 1.000000\n")
    assert result.stderr == ""


def test_verify_counts_names_and_pictures_what_differs(run, tmp_path):
    verdict = json.loads(run("verify", "--json", "--diff", "a/b", status=1).stdout)
    assert verdict == {
        "frames": 6, "exact_frames": 4, "coverage": pytest.approx(440 / 560, abs=1e-6),
        "compared_pixels": 560, "blank_frames": 1, "damaged_frames": 0,
        "first_inexact_frames": [
            {"frame": 5, "wrong_pixels": 30, "x": 100, "y": 50, "width": 6, "height": 5},
            {"frame": 6, "wrong_pixels": 90, "x": 10, "y": 24, "width": 96, "height": 31},
        ],
    }
    assert names(tmp_path / "a/b") == ["frame-000005.png", "frame-000006.png"]
    panels = load(tmp_path / "a/b/frame-000006.png")
    assert np.array_equal(panels[:, 324:644], greys(BOX))
    marks = [tuple(panels[y, 648 + x]) for x, y in [(10, 20), (10, 24), (10, 28), (100, 50)]]
    assert marks == [GREY, YELLOW, BLUE, RED]
    assert "frame 5 is not exact" in run("verify", status=1).stdout


def test_verify_says_when_there_is_nothing_to_compare(run):
    result = run("verify", "--frame", 1, "--json")
    assert json.loads(result.stdout)["coverage"] is None
    assert "nothing to compare" in result.stderr


@pytest.mark.parametrize("mode", [(), ("--smooth",)])
def test_unhooked_drawing_is_filled_in_unless_refused(run, tmp_path, mode):
    run("render", "--frame", 5, "--scale", 3, *mode, "-o", "all.png")
    run("render", "--frame", 5, "--scale", 3, *mode, "--commands-only", "-o", "some.PNG")
    assert np.array_equal(load(tmp_path / "all.png"), greys(BOX, UNHOOKED, scale=3))
    assert np.array_equal(load(tmp_path / "some.PNG"), greys(BOX, scale=3))


def test_a_folder_gets_every_frame_and_a_repeat_follows_its_palette(run, tmp_path):
    run("render", "-o", "out")
    assert names(tmp_path / "out") == [f"frame-00000{number}.png" for number in range(1, 7)]
    split = greys(BOX)
    split[25:30, 10:20] = (1, 2, 3)
    for number, expected in enumerate([greys(), greys(BOX), greys(BOX), split], 1):
        assert np.array_equal(load(tmp_path / f"out/frame-00000{number}.png"), expected)


def test_a_file_name_is_numbered_for_a_range_and_otherwise_gets_the_last_frame(run, tmp_path):
    run("render", "--frames", "2..3", "--scale", 1.5, "-o", "%s.png")
    assert "the last frame, 6" in run("render", "-o", "last.png").stderr
    assert names(tmp_path) == ["%s-000002.png", "%s-000003.png", "last.png"]
    assert load(tmp_path / "%s-000003.png").shape == (300, 480, 3)
    assert tuple(load(tmp_path / "last.png")[24, 10]) == (6 * 17,) * 3


@pytest.mark.parametrize("options, status, message", [
    ((), 2, "needs -o"),
    (("-o", NAME), 2, "writes PNG, GIF and MP4"),
    (("-o", "old.png", "--scale", "0"), 2, "not a number above 0"),
    (("-o", "old.png", "--scale", "1,5"), 2, "not a number above 0"),
    (("-o", "old.png", "--scale", "nan"), 2, "not a number above 0"),
    (("-o", "new", "--scale", "26"), 2, "largest scale for it is 25.6"),
    (("-o", "old.png", "--scale", "0.001"), 2, "from 1 to 8192"),
    (("-o", "old.png", "--frame", "7"), 1, "1..6"),
    (("-o", "missing/a.png"), 1, "cannot write in missing"),
    (("-o", "missing/a.png", "--frames", "1..6"), 1, "cannot write in missing"),
    (("-o", "old.png/"), 1, "old.png/: Not a directory"),
])
def test_a_refusal_says_why_and_changes_nothing(run, tmp_path, options, status, message):
    (tmp_path / "old.png").write_text("old")
    result = run("render", *options, status=status)
    assert message in result.stderr and result.stderr.count("\n") == 1
    assert names(tmp_path) == ["old.png"] and (tmp_path / "old.png").read_text() == "old"


def test_damage_fails_both_but_the_other_frames_are_drawn(run, tmp_path):
    damaged = CHUNKS[2][:-1] + bytes([CHUNKS[2][-1] ^ 1])
    (tmp_path / NAME).write_bytes(loom.stream([CHUNKS[1], damaged, CHUNKS[3]]))
    verdict = json.loads(run("verify", "--json", status=1).stdout)
    assert (verdict["frames"], verdict["exact_frames"], verdict["damaged_frames"]) == (3, 2, 1)
    assert "1 of the 3 frames are damaged" in run("render", "-o", "out", status=1).stderr
    assert names(tmp_path / "out") == ["frame-000002.png", "frame-000004.png"]


def test_without_a_driver_the_message_names_the_remedy(run, tmp_path):
    no_drivers = {"__EGL_VENDOR_LIBRARY_FILENAMES": str(tmp_path / "none.json")}
    assert "libegl-mesa0" in run("verify", env=no_drivers, status=1).stderr
