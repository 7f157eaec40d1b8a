"""docs/tutorial.md, followed to the letter: its files and commands are taken from the page."""

import re
import shutil
import subprocess

import numpy as np
import pytest
from conformance.targets import c64, nes
from PIL import Image
from support.program import Program
from support.recording import Button
from support.tool import ROOT, TOOL, environment

PAGE = (ROOT / "docs/tutorial.md").read_text()
PICTURE = ROOT / "docs" / re.search(r"\((pictures/moth.*?)\)", PAGE)[1]
SHEET = np.array(Image.open(PICTURE).convert("RGBA"))[..., 3] > 0


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.M | re.S)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """After every command on the page. Each `run` saves a picture in place of opening a window."""
    folder = tmp_path_factory.mktemp("tutorial")
    shutil.copy(PICTURE, folder)
    for name, (text,) in (("moth.c", blocks("c")), ("Makefile", blocks("make"))):
        (folder / name).write_text(text)
    env = environment()
    env["PATH"] = f"{TOOL.parent}:{env['PATH']}"
    for number, command in enumerate("".join(blocks("sh")).splitlines()):
        if command.startswith("spriteloom run"):
            command += f" --screenshot run{number}.png"
        subprocess.run(command.split(), cwd=folder, env=env, check=True, timeout=300)
    return folder


def moth(target, frame):
    """The corner of all that is lit below the caption, and those pixels."""
    lit = frame.pixels[target.playfield.slices][8:] != target.colors["BLACK"]
    rows, columns = np.nonzero(lit)
    left, top = columns.min(), rows.min()
    return np.array([left, top + 8]), lit[top : rows.max() + 1, left : columns.max() + 1]


def test_the_program_is_under_forty_lines():
    assert len(blocks("c")[0].splitlines()) < 40


def test_the_makefile_gives_the_picture_that_run_does(folder):
    direct, made = (np.array(Image.open(path)) for path in sorted(folder.glob("run*.png")))
    for picture in (direct, made):
        assert len(np.unique(picture.reshape(-1, *picture.shape[2:]), axis=0)) > 2
    assert np.array_equal(direct, made)
    assert (folder / "moth.html").stat().st_size


@pytest.mark.parametrize("module, name", [(c64, "moth.prg"), (nes, "moth.nes")])
def test_the_moth_flies_flaps_and_is_steered(folder, module, name):
    target = module.DESCRIPTION
    turns = {60: Button.DOWN, 100: Button.LEFT, 140: Button.UP}
    film = target.record(Program(folder / name, {}), "ntsc", 180, {}, turns)
    # Twenty-four frames are two rounds of the animation, and 18 pixels.
    for start, moved in ((30, (18, 0)), (70, (0, 18)), (110, (-18, 0)), (150, (0, -18))):
        (before, _), (after, _) = moth(target, film[start]), moth(target, film[start + 24])
        assert tuple(after - before) == moved
    seen = {moth(target, frame)[1].tobytes() for frame in film[30:54]}
    assert len(seen) == 2
    if module is nes:  # which shows this art as it is drawn
        assert seen == {half[half.any(axis=1)].tobytes() for half in np.hsplit(SHEET, 2)}
