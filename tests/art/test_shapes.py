"""`spriteloom shapes`, without an emulator."""

import re
import subprocess

import numpy as np
import pytest
from art import scene
from PIL import Image
from support.tool import spriteloom

WHITE, RED, GREEN, BLUE = "ffffff", "bd516c", "77dc46", "3e51f0"


def save(path, *frames):
    Image.fromarray(np.hstack(frames)).save(path)
    return path


def convert(folder, target, *arguments, status=0):
    return spriteloom("shapes", "-t", target, *arguments, "-o", "out", cwd=folder, status=status)


def names(folder):
    text = (folder / "out.h").read_text()
    pairs = re.findall(r"^#define ((?:SHAPE|ANIM|ART)_\S*) (\d+)$", text, re.M)
    assert len(dict(pairs)) == len(pairs)
    return {name: int(value) for name, value in pairs}


def tiles(folder):
    return int(re.search(r"ART_TILES (\d+)", (folder / "out.c").read_text())[1])


def preview(folder, target, *frames):
    size = f"{frames[0].shape[1]}x{frames[0].shape[0]}"
    convert(folder, target, save(folder / "a.png", *frames), "--size", size, "--preview", "p.png")
    return scene.read(folder / "p.png")


def noise(seed, palette=WHITE, size=16, pixel=(1, 1)):
    return scene.speckled(size, size, palette, pixel, seed)


def test_equal_frames_and_symmetrical_flips_are_stored_once(tmp_path):
    one, half = noise(1), noise(2)[:, :8]
    art = save(tmp_path / "a.16x16.png", one, np.hstack([half, half[:, ::-1]]), one)
    counts = []
    for target, flips in [("c64", []), ("c64", ["--flip", "x"]), ("nes", ["--flip", "xy"])]:
        convert(tmp_path, target, art, *flips)
        counts.append(tiles(tmp_path))
    assert counts == [2, 3, 6]


def test_constants_give_sizes_and_sprites(tmp_path):
    shot = np.zeros((16, 16, 4), np.uint8)
    shot[:7, :3] = 255
    save(tmp_path / "sheet.png", noise(1), noise(2), shot)
    convert(tmp_path, "nes", "sheet.png", "--size", "16x16", "--tag", "shot=2")
    assert names(tmp_path).items() >= {
        "SHAPE_SHEET": 0, "SHAPE_SHEET_1": 1, "SHAPE_SHEET_SHOT": 2, "ART_SHEET_FRAMES": 3,
        "ART_SHEET_SPRITES": 4, "ART_SHEET_WIDTH": 16, "ART_SHEET_SHOT_SPRITES": 1,
        "ART_SHEET_SHOT_WIDTH": 3, "ART_SHEET_SHOT_HEIGHT": 7,
    }.items()
    assert "ART_FLIP_X" not in names(tmp_path)


def test_any_names_give_valid_and_distinct_c(tmp_path):
    stems = ["my ship", "My-Ship", "é'\"", "1", "int", "sprites", "宇宙", "a\nb", "x" * 200, "\udcff"]
    tags = ["*/", "1", "0", "Été", "e\u0301te\u0301", "a b", "a_b", "width", "y" * 99, "y" * 98]
    files = [save(tmp_path / f"{stem}.png", noise(1)) for stem in stems]
    convert(tmp_path, "c64", *files, *(f"--tag={tag}=0" for tag in tags), "--flip", "x")
    found = names(tmp_path)
    assert all(re.fullmatch(r"[A-Z0-9_]{1,63}", name) for name in found)
    assert sum(name.startswith("ANIM_") for name in found) == len(stems) * (len(tags) + 1)
    assert found.keys() >= {"SHAPE_MY_SHIP", "SHAPE_MY_SHIP_V2", "ANIM_INT_ETE", "ANIM_E_ETE_V2"}
    (tmp_path / "main.c").write_text(f'#include "out.h"\nlong all[] = {{{", ".join(found)}}};\n')
    flags = spriteloom("build", "-t", "c64", "--cflags").stdout.split()
    subprocess.run(["cc65", *flags, "-W", "error", "main.c"], cwd=tmp_path, check=True)


@pytest.mark.parametrize("target, frames, words", [
    ("nes", [noise(1), noise(2, f"{WHITE} {RED} {GREEN} {BLUE}")], ["frame 1", "4 colours", RED]),
    ("c64", [noise(1, f"{RED} {GREEN}")], ["frame 0", "too fine", GREEN]),
    ("vic20", [noise(1, "808080")], ["frame 0", "808080"]),
    ("pet", [noise(1)], ["frame 0", "4x4"]),
])
def test_strict_names_the_frame_and_the_colours(target, frames, words, tmp_path):
    art = save(tmp_path / "a.16x16.png", *frames)
    assert len(convert(tmp_path, target, art).stderr.splitlines()) == 1
    before = (tmp_path / "out.c").read_bytes()
    said = convert(tmp_path, target, art, "--strict", "--flip", "x", status=1).stderr
    assert all(word in said for word in words), said
    assert (tmp_path / "out.c").read_bytes() == before


@pytest.mark.parametrize("rendition", [
    "000000 ffffff 68372b 70a4b2 6f3d86 588d43 352879 b8c76f 6f4f25 433900 9a6759 444444 6c6c6c",
    "000000 ffffff 813338 75cec8 8e3c97 56ac4d 2e2c9b edf171 8e5029 553800 c46c71 4a4a4a 7b7b7b",
    "000000 ffffff ff0000 00ffff ff00ff 00ff00 0000ff ffff00",
])
def test_other_tools_c64_colours_keep_their_numbers(rendition, tmp_path):
    shown = "000000 ffffff bd516c 91f5dc b855f6 77dc46 3e51f0 ffff5c c4792d 8a6700 f08fa6 777777"
    corners = preview(tmp_path, "c64", *(noise(1, each) for each in rendition.split()))[0, ::16, :3]
    assert [bytes(each).hex() for each in corners] == f"{shown} a5a5a5".split()[: len(corners)]


def test_twelve_nes_colours_are_packed_into_four_palettes(tmp_path):
    colors = "ffffff db2800 0071ef 00aa00 f3be3c be00be 59fb9a 757575 ff9a38 24188e 7d0800 004500"
    colors = colors.split()
    sets = [[0], [3], [6], [9], [0, 1], [3, 4], [6, 7], [9, 10]]
    sets += [[2], [5], [8], [11], [1, 2], [4, 5]]
    frames = [noise(n, " ".join(colors[i] for i in each), 8) for n, each in enumerate(sets)]
    assert (preview(tmp_path, "nes", *frames) == np.hstack(frames)).all()


@pytest.mark.parametrize("target", ["vic20", "atari8", "pet"])
def test_one_colour_keeps_inner_detail_and_thin_shapes(target, tmp_path):
    face = np.full((16, 16, 4), [250, 220, 60, 255], np.uint8)
    shot = np.zeros_like(face)
    face[4:8, 4:8, :3] = 60
    shot[:8, 1] = 255
    shown = preview(tmp_path, target, face, shot)[..., 3] != 0
    assert (shown[:, :16] == (face[..., 0] == 250)).all()
    assert shown[:8, 17].all()


@pytest.mark.parametrize("target, frames, size, words", [
    ("c64", 131, 16, "131 different sprites of 24x21, 3 more than the C64"),
    ("web", 260, 8, "260 frames, 4 more"),
    ("nes", 1, 72, "takes 81 sprites, 17 more"),
    ("web", 1, 264, "264x264"),
])
def test_too_much_art_says_by_how_much(target, frames, size, words, tmp_path):
    art = save(tmp_path / f"a.{size}x{size}.png", *(noise(n, size=size) for n in range(frames)))
    assert words in convert(tmp_path, target, art, status=1).stderr
    assert [each.name for each in tmp_path.iterdir()] == [art.name]


def test_outputs_are_replaced_together_and_never_over_the_users_files(tmp_path):
    art = save(tmp_path / "a.png", noise(1))
    convert(tmp_path, "c64", art)
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    convert(tmp_path, "nes", art, "--preview", "missing/p.png", status=1)
    convert(tmp_path, "nes", art, "--preview", art, status=2)
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before
    (tmp_path / "out.c").write_text("int mine;")
    result = convert(tmp_path, "nes", art, "--preview", "p.png", status=1)
    assert "will not write over" in result.stderr
    assert (tmp_path / "out.h").read_bytes() == before[tmp_path / "out.h"]
    assert not (tmp_path / "p.png").exists()


def test_build_refuses_a_stale_header_and_data_for_another_machine(tmp_path):
    art = save(tmp_path / "out.png", noise(1))
    (tmp_path / "main.c").write_text('#include "out.h"\nvoid main(void) {}\n')
    convert(tmp_path, "nes", art)
    for source, words in (art, "would hide"), ("out.c", "converted with --target nes"):
        result = spriteloom("build", "-t", "c64", "main.c", source, "-o", "a.prg", cwd=tmp_path,
                            status=1)
        assert words in result.stderr
