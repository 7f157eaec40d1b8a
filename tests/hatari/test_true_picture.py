"""Captured indices and palettes, held against the RGB that an unhooked Hatari records."""

import numpy as np
import pytest
from PIL import Image
from support.hatari import ZOOMTEXT, assemble_st, film
from support.tool import ROOT, spriteloom

RASTERS = ROOT / "tests" / "st" / "rasters.s"


def assert_same_pictures(stream, expected, first, folder):
    spriteloom("render", stream, "--frames", f"{first}..{len(expected)}", "-o", folder / "frames")
    paths = sorted((folder / "frames").glob("*.png"))
    assert len(paths) == len(expected) - first + 1
    for number, path in enumerate(paths, first):
        ours = Image.open(path).convert("RGB").resize((640, 400), Image.Resampling.NEAREST)
        wrong = np.argwhere((np.asarray(ours) != expected[number - 1]).any(axis=2))
        assert not len(wrong), f"frame {number}: {len(wrong)} pixels differ, from {wrong[0]}"


@pytest.mark.parametrize("symbols, options", [
    pytest.param(dict(SYNC=2, SHIFT=0), [], id="st"),
    pytest.param(dict(SYNC=2, SHIFT=0, STEADY=1), ["--cpu-exact", "off"], id="steady colours"),
    pytest.param(dict(SYNC=0, SHIFT=0), ["--machine", "ste"], id="ste at 60 Hz"),
    pytest.param(dict(SYNC=2, SHIFT=0), ["--cpuclock", "16"], id="16 MHz"),
    pytest.param(dict(SYNC=2, SHIFT=1, MIXED=1), [], id="medium and low"),
    pytest.param(dict(SYNC=2, SHIFT=2), ["--monitor", "mono"], id="monochrome"),
])
def test_drawing_and_colours_that_race_the_beam(tmp_path, symbols, options):
    program = assemble_st(RASTERS, tmp_path / "rasters.prg", **symbols)
    expected = film(program, 10, tmp_path, *options)
    assert (expected[-1] != expected[-2]).any()
    for name in ("preload", "debugger"):
        stream = tmp_path / name / "out.loom"
        stream.parent.mkdir()
        result = spriteloom("capture", program, "--frames", 10, "--adapter", name, "-o", stream,
                            "--", *options)
        assert ("are inferred" in result.stderr) == (name == "debugger")
        # In frame 1 a bare Hatari shows low memory, and capture a blank screen.
        assert_same_pictures(stream, expected, 2, stream.parent)


def test_zoomtext_with_its_hooks_runs_as_it_does_without(tmp_path):
    stream = tmp_path / "out.loom"
    spriteloom("capture", ZOOMTEXT, "--profile", "xenon2", "--frames", 32, "-o", stream)
    expected = film(ZOOMTEXT, 32, tmp_path)
    assert expected[-1].any()
    assert_same_pictures(stream, expected, 24, tmp_path)


def test_a_program_starts_under_a_rom(tmp_path, tos):
    stream = tmp_path / "out.loom"
    spriteloom("capture", ZOOMTEXT, "--profile", "xenon2", "--tos", tos, "--frames", 1500,
               "-o", stream)
    spriteloom("verify", stream, "--frames", "1480..1500")
