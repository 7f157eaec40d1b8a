"""Packs from the command line, on a capture of the shooter."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image
from support.hatari import SHOOTER
from support.tool import ROOT, spriteloom

FADING, PLAYING = 318, 420


@pytest.fixture(scope="module")
def stream(tmp_path_factory):
    path = tmp_path_factory.mktemp("packs") / "shooter.loom"
    spriteloom("capture", SHOOTER, "--profile", "xenon2", "--frames", 520, "-o", path)
    spriteloom("atlas", path, "--pack", "--scale", 2, "-o", path.with_name("starter"))
    return path


@pytest.fixture
def pack(stream, tmp_path):
    return shutil.copytree(stream.with_name("starter"), tmp_path / "my päck")


def render(stream, number, *options, status=0):
    output = stream.with_name("frame.png")
    result = spriteloom("render", stream, "--frame", number, "--scale", 2, *options, "-o", output,
                        status=status)
    return (np.asarray(Image.open(output)).astype(int) if status == 0 else None), result.stderr


def paint_ships(pack, color):
    for path in pack.glob("sprites/ship-*.png"):
        Image.new("RGBA", (50, 37), color).save(path)


@pytest.mark.parametrize("number", [100, 250, FADING, PLAYING])
def test_a_starting_pack_changes_nothing(stream, pack, number):
    picture, notices = render(stream, number, "--pack", pack)
    assert notices == "" and picture.any()
    assert np.abs(picture - render(stream, number, "--smooth")[0]).max() <= 4


def test_a_scene_marks_its_sprite(pack):
    scene = np.asarray(Image.open(next(pack.glob("scenes/ship-*.png"))).convert("RGB"))
    rows, columns = np.nonzero((scene == (255, 0, 255)).all(axis=2))
    assert (np.ptp(columns), np.ptp(rows)) == (33, 29)


def test_painted_art_shows_without_a_manifest_and_survives_atlas(stream, pack):
    paint_ships(pack, (250, 10, 99))
    (pack / "pack.json").unlink()
    for _ in range(2):
        picture, _ = render(stream, PLAYING, "--pack", pack)
        assert (picture == (250, 10, 99)).all(axis=2).sum() > 2000
        assert "0 pictures written" in spriteloom("atlas", stream, "--pack", "-o", pack).stdout


def test_bad_files_are_named_once_and_links_are_not_followed(stream, pack, tmp_path):
    outside = shutil.copytree(pack, tmp_path / "outside")
    paint_ships(outside, (250, 10, 99))
    (pack / "linked").symlink_to(outside)
    links = list(pack.glob("sprites/ship-*.png"))
    for path in links:
        path.unlink()
        path.symlink_to(outside / "sprites" / path.name)
    broken = next(pack.glob("sprites/backdrop*"))
    broken.write_bytes(broken.read_bytes()[:200])
    strays = [pack / "sketch.png", pack / f"{'AB' * 16}.PNG"]
    for path in strays:
        Image.new("RGB", (1, 1)).save(path)
    picture, notices = render(stream, PLAYING, "--pack", pack)
    named = sorted(line.split(": ")[1] for line in notices.splitlines())
    assert named == sorted(map(str, [pack / "linked", *links, broken, *strays]))
    assert np.abs(picture - render(stream, PLAYING, "--smooth")[0]).max() <= 4


@pytest.mark.parametrize("change, message", [
    ({"version": 2}, "is of version 2"),
    ({"palettes": [{"colors": ["red"], "sprites": []}]}, "palette 1 needs"),
])
def test_a_manifest_that_cannot_be_understood_is_refused(stream, pack, change, message):
    manifest = pack / "pack.json"
    manifest.write_text("\ufeff" + json.dumps({**json.loads(manifest.read_text()), **change}))
    assert message in render(stream, PLAYING, "--pack", pack, status=1)[1]


def test_the_example_pack_fits_the_shooter(stream, tmp_path):
    picture, notices = render(stream, PLAYING, "--pack", ROOT / "examples" / "pack")
    *named, rest = notices.splitlines()
    assert len(named) == 4 and all("matches no sprite of this capture" in line for line in named)
    assert "more pictures are for sprites that it never drew" in rest
    assert len(np.unique(picture.reshape(-1, 3), axis=0)) > 3000

    unlisted = tmp_path / "unlisted"
    shutil.copytree(ROOT / "examples" / "pack", unlisted, ignore=shutil.ignore_patterns("*.json"))
    notices = render(stream, PLAYING, "--pack", unlisted)[1]
    assert notices.count("matches no sprite of this capture") == len(notices.splitlines()) > 5
    assert not any(name in notices for name in ("level-1/backdrop", "level-1/lamp", "ship-"))
