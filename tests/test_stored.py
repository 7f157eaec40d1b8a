"""What version 1 stored must open in every later release. Never make these files again.

The stream is 30 frames of examples/st's zoomtext, and the atlas was exported from it. The pack
replaces its letter S with a magenta block.
"""

import json

import numpy as np
from PIL import Image
from support.streams import assert_exact
from support.tool import ROOT, spriteloom

STORED = ROOT / "tests/stored"
STREAM = STORED / "stream.loom"
SPRITES = json.loads((STORED / "atlas/atlas.json").read_text())["sprites"]


def render(folder, *options):
    result = spriteloom("render", STREAM, "--frame", 30, *options, "-o", folder / "frame.png")
    assert "matches no" not in result.stderr and "pack" not in result.stderr
    return np.asarray(Image.open(folder / "frame.png").convert("RGB"))


def test_the_stream_opens_whole():
    result = spriteloom("info", STREAM, "--json")
    summary = json.loads(result.stdout)
    assert not result.stderr and (summary["version"], summary["lost_frames"]) == (1, 0)
    assert_exact(STREAM, 30)


def test_sprites_keep_their_identities(tmp_path):
    spriteloom("atlas", STREAM, "-o", tmp_path)
    sprites = json.loads((tmp_path / "atlas.json").read_text())["sprites"]
    identities = {sprite["name"]: sprite["id"] for sprite in sprites}
    assert identities == {sprite["name"]: sprite["id"] for sprite in SPRITES}
    assert identities["font/A"] == "85052ae978895cfb79b7ba5baeb306fa"


def test_the_atlas_converts_as_a_new_one_does(tmp_path):
    spriteloom("atlas", STREAM, "-o", tmp_path / "atlas")
    for name, parent in (("old", STORED), ("new", tmp_path)):
        spriteloom(
            "shapes", parent / "atlas", "--target", "x16", "--preview", tmp_path / f"{name}.png",
            "-o", tmp_path / name,
        )
    assert (tmp_path / "old.png").read_bytes() == (tmp_path / "new.png").read_bytes()
    assert "SHAPE_ATLAS_FONT_Z" in (tmp_path / "old.h").read_text()


def test_the_pack_replaces_its_sprite(tmp_path):
    """The palette has cycled since the block was drawn, so only some of it is magenta still."""
    block = render(tmp_path, "--pack", STORED / "pack")[96:107, 120:128]
    assert block.any(axis=2).all() and (block == (255, 0, 255)).all(axis=2).any()
    assert not (render(tmp_path) == (255, 0, 255)).all(axis=2).any()
