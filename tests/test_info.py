"""`spriteloom info` on streams written from the format's description."""

import json
import struct

import pytest
from support import loom
from support.tool import spriteloom

SPRITE = struct.pack("<HHiiI", 2, 1, -3, 4, 0x9DC0) + loom.text("é") + bytes([5, 255])
COMMANDS = [
    loom.command({0: -2, 1: 7, 3: 0x9DC0, 5: 128, 8: 2, 9: 1, 11: -64, 12: 0x803A, 13: 2,
                  15: 0xFFFF, 16: 0xAAAA, 17: 1, 18: 2, 19: 318, 20: 190, 30: 99}),
    loom.command({0: 12, 4: 48, 7: 9, 8: -1, 13: 2, 14: 1}),
]
CHANGE = struct.pack("<HHB3B", 100, 16, 3, 255, 0, 128)
CHUNKS = [
    loom.chunk(b"META", loom.record(3, loom.text("program") + loom.text("a b.prg"))),
    loom.chunk(b"NEXT", b"a chunk from a later release"),
    loom.chunk(b"SPRT", loom.record(1, SPRITE + b"later fields"), 0, 1),
    loom.chunk(b"FRMS", loom.record(77, b"?") + loom.frame(5, COMMANDS, [CHANGE]), 5, 1, 1, 2),
    loom.chunk(b"FRMS", loom.frame(6) + loom.frame(7), 6, 2, 1),
    loom.chunk(b"FRMS", loom.frame(8), 8, 1, 1),
]
STREAM = loom.stream(CHUNKS)


@pytest.fixture
def info(tmp_path):
    def run(*options, data=STREAM, status=0):
        (tmp_path / "é x.loom").write_bytes(data)
        return spriteloom("info", "é x.loom", *options, cwd=tmp_path, status=status)
    return run


def test_summary(info):
    result = info("--json")
    summary = json.loads(result.stdout)
    assert result.stderr == ""
    assert len(summary["atlas"][0].pop("id")) == 32
    assert summary == {
        "version": 1, "finished": True, "frames": 4, "first_frame": 5, "last_frame": 8,
        "lost_frames": 0, "width": 320, "height": 200, "seconds": 0.08, "bytes": len(STREAM),
        "commands": 2, "sprites": 1, "metadata": {"program": "a b.prg"},
        "atlas": [{"name": "é", "width": 2, "height": 1, "hotspot_x": -3, "hotspot_y": 4,
                   "source": 0x9DC0}],
    }
    assert "frames    4 (5..8)\n" in info().stdout


def test_frame(info):
    frame = json.loads(info("--frame", 5, "--json").stdout)
    assert frame["palette"][1] == "#111111"
    assert frame["palette_changes"] == [{"row": 100, "column": 16, "index": 3, "color": "#ff0080"}]
    assert frame["commands"][0] == {
        "kind": "sprite", "blend": "or", "color": 0, "sprite": 0, "name": "é",
        "column_mask": 0xFFFF, "row_mask": 0xAAAA, "object": 0, "routine": 0x803A, "source": 0x9DC0,
        "area": {"x": -2, "y": 7, "width": 2, "height": 1},
        "ideal": {"x": -1.5, "y": 7, "width": 2, "height": 0.75},
        "clip": {"x": 1, "y": 2, "width": 318, "height": 190},
    }
    listing = info("--frame", 5).stdout
    assert "point  behind 1x1 at 10,7  colour 9  clip 318x190 at 1,2  object 48" in listing


@pytest.mark.parametrize("text, numbers", [("6..7", [6, 7]), ("7..", [7, 8]), ("..5", [5])])
def test_ranges(info, text, numbers):
    frames = json.loads(info("--frames", text, "--json").stdout)
    assert [frame["frame"] for frame in frames] == numbers


@pytest.mark.parametrize("options, status, message", [
    (["--frame", 9], 1, "é x.loom: has no frame 9. Its frames are 5..8."),
    (["--frames", "9..", "--json"], 1, "has no frame 9"),
    (["--frame", "x"], 2, '--frame: "x" is not a whole number'),
    (["--frames", "7..6"], 2, "ends before it starts"),
    (["--frame", 5, "--frames", "5..6"], 2, "not both"),
])
def test_wrong_frames(info, options, status, message):
    result = info(*options, status=status)
    assert message in result.stderr and result.stdout == ""


@pytest.mark.parametrize("data, message", [
    (b"", "is empty"),
    (b"\x89PNG\r\n\x1a\n" + bytes(99), "is not a Spriteloom stream"),
    (loom.stream(CHUNKS, version=2), "version 2; this Spriteloom reads version 1"),
    (STREAM[:100], "holds no frames: it is cut off"),
    (loom.stream([loom.chunk(b"SPRT", b"", 0, 1 << 30)]), "the limit is 262144"),
    (loom.stream(reversed(CHUNKS)), "out of order"),
], ids=["empty", "png", "newer", "cut", "huge", "shuffled"])
def test_unreadable_files(info, data, message):
    assert message in info(data=data, status=1).stderr


def test_a_damaged_chunk_is_named_and_the_rest_are_listed(info):
    data = STREAM.replace(CHUNKS[4], CHUNKS[4][:-4] + b"oops")
    result = info("--json", data=data)
    assert json.loads(result.stdout)["lost_frames"] == 2
    assert "frames 6..7 are damaged" in result.stderr
    frames = json.loads(info("--frames", "5..8", "--json", data=data, status=1).stdout)
    assert [frame["frame"] for frame in frames] == [5, 8]
