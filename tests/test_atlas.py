import json
from collections import Counter

import numpy as np
import pytest
from PIL import Image
from support import loom
from support.hatari import ZOOMTEXT
from support.tool import spriteloom

CHARSET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><0123456789+"


def capture(folder, frames):
    stream = folder / f"{frames}.loom"
    spriteloom("capture", ZOOMTEXT, "--profile", "xenon2", "--frames", frames, "-o", stream)
    return stream


@pytest.fixture(scope="module")
def stream(tmp_path_factory):
    return capture(tmp_path_factory.mktemp("atlas"), 120)


def export(stream, folder):
    spriteloom("atlas", stream, "-o", folder)
    return json.loads((folder / "atlas.json").read_text())


def font_of(index):
    return [sprite for sprite in index["sprites"] if sprite["name"].startswith("font/")]


def test_the_sheets_hold_the_programs_own_glyphs(stream, tmp_path):
    index = export(stream, tmp_path / "new folder")
    font = font_of(index)
    assert [sprite["name"] for sprite in font] == [f"font/{letter}" for letter in CHARSET]
    assert {sprite["sheet"] for sprite in font} == {0}
    sheet = Image.open(tmp_path / "new folder" / index["sheets"][0]["file"])
    assert sheet.mode == "P" and len(set(index["sheets"][0]["palette"])) > 8

    indices = np.stack([np.asarray(sheet)[s["y"]:s["y"] + 22, s["x"]:s["x"] + 16] for s in font])
    planar = np.packbits(np.stack([indices >> plane & 1 for plane in range(4)], 2), axis=3)
    assert planar.tobytes() in ZOOMTEXT.read_bytes()


def test_use_counts_agree_with_the_frames(stream, tmp_path):
    frames = json.loads(spriteloom("info", stream, "--frames", "1..", "--json").stdout)
    names = {f["frame"]: [c["name"] for c in f["commands"] if "name" in c] for f in frames}
    uses = Counter(name for each in names.values() for name in each)
    shown = Counter(name for each in names.values() for name in set(each))
    assert uses["font/O"] > shown["font/O"] > 0 == uses["font/Z"]
    for sprite in export(stream, tmp_path)["sprites"]:
        name = sprite["name"]
        assert (sprite["uses"], sprite["frames"]) == (uses[name], shown[name])
        assert name in names[sprite["example_frame"]] if uses[name] else not sprite["example_frame"]


def test_the_order_does_not_depend_on_the_run(stream, tmp_path):
    short, long = export(capture(tmp_path, 20), tmp_path / "a"), export(stream, tmp_path / "b")
    assert [(s["id"], s["x"], s["y"]) for s in font_of(short)] == [
        (s["id"], s["x"], s["y"]) for s in font_of(long)
    ]


def test_only_an_older_atlass_sheets_are_removed(stream, tmp_path):
    older = {"format": "spriteloom-atlas", "sheets": [{"file": f"sheet-00{n}.png"} for n in "012"]}
    (tmp_path / "atlas.json").write_text(json.dumps(older))
    for name in ("sheet-002.png", "sheet-003.png"):
        (tmp_path / name).touch()
    export(stream, tmp_path)
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == ["atlas.json", "sheet-000.png", "sheet-003.png"]


def test_a_failure_leaves_the_folder_as_it_was(stream, tmp_path):
    (tmp_path / "sheet-000.png").write_text("old")
    (tmp_path / "atlas.json").mkdir()
    assert "atlas.json" in spriteloom("atlas", stream, "-o", tmp_path, status=1).stderr
    assert (tmp_path / "sheet-000.png").read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2


def test_a_stream_of_pictures_alone_is_refused(tmp_path):
    (tmp_path / "a.loom").write_bytes(loom.stream([loom.chunk(b"FRMS", loom.frame(1), 1, 1)]))
    result = spriteloom("atlas", tmp_path / "a.loom", "-o", tmp_path / "out", status=1)
    assert "has no sprites" in result.stderr and not (tmp_path / "out").exists()
