from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import pet
from support.program import build
from support.tool import ROOT, spriteloom
from support.vice import Vice

HERE = Path(__file__).parent
MODELS = ["2001", "3032", "4032", "8032"]
READY = bytes([18, 5, 1, 4, 25, 46])


@pytest.mark.parametrize("model", MODELS)
def test_the_probe_runs_and_returns_to_the_prompt(model, tmp_path):
    program = build("pet", [HERE / "probe.c"], tmp_path, "--model", model)
    with Vice(program, "pal", pet.machine(model)) as vice:
        before, frames = vice.read(pet.SCREEN, 1000), []
        for _ in range(120):
            vice.next_frame()
            frames.append(vice.read(program.labels["_frame"])[0])
            if frames[-1] == 97:
                picture = vice.picture()
        after = vice.read(pet.SCREEN, 1000)
    assert [frame for frame in frames if 2 < frame < 100] == list(range(3, 100))
    # The last object is a ring, and is drawn first; rows that stood apart would put it lower.
    ring = np.kron([[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 0]], np.ones((4, 4)))
    assert np.array_equal(picture[140:156, 236:252], ring)
    assert after.count(READY) == before.count(READY) + 1
    assert after.startswith(before.rstrip())


@pytest.mark.parametrize("model", MODELS)
def test_the_hook_runs_once_a_frame_until_the_program_ends(model, tmp_path):
    program = build("pet", [HERE / "hooked.c"], tmp_path, "--model", model)
    with Vice(program, "pal", pet.machine(model)) as vice:
        for _ in range(70):
            vice.next_frame()
        assert [vice.read(program.labels[name])[0] for name in ("_hooked", "_waited")] == [50, 50]


@pytest.mark.parametrize("model, width", [("2001", 384), ("3032", 384), ("8032", 704)])
def test_run_takes_a_picture_of_each_model(model, width, tmp_path):
    pictures = []
    for frames in (40, 60):
        spriteloom("run", "--target", "pet", "--model", model, HERE / "probe.c",
                   "--frames", frames, "--screenshot", tmp_path / "a.png")
        pictures.append(np.array(Image.open(tmp_path / "a.png").convert("L")))
    assert pictures[0].shape[1] == width
    assert not np.array_equal(*pictures)


def test_too_big_for_a_model(tmp_path):
    sources = sorted(ROOT.glob("examples/swarm/*.c"))
    result = spriteloom("build", "--target", "pet", "--model", "2001", *sources,
                        "-o", tmp_path / "a.prg", status=1)
    assert "bytes too big for the pet, model 2001" in result.stderr


@pytest.mark.parametrize("target, message", [("pet", "2001 2001-8k 3032"), ("c64", "one model")])
def test_an_unknown_model(target, message):
    result = spriteloom("build", "--target", target, "--model", "9", "--cflags", status=2)
    assert message in result.stderr


def test_basic_on_the_stubs_asks_for_the_originals(tmp_path):
    (tmp_path / "a.prg").write_bytes(b"\x01\x04\x07\x04\x0a\x00\x99\x00\x00\x00")
    (tmp_path / "vice").mkdir()
    (tmp_path / "vice" / "vicerc").write_text(f'[PET]\nDirectory="{tmp_path}"\n')
    result = spriteloom("run", "--target", "pet", tmp_path / "a.prg", "--screenshot",
                        tmp_path / "a.png", env={"XDG_CONFIG_HOME": str(tmp_path)}, status=1)
    assert "needs the original ROMs" in result.stderr


def test_frame_wait_keeps_the_clock_and_the_keyboard_working(tmp_path):
    program = build("pet", [HERE / "keys.c"], tmp_path)
    with Vice(program, "ntsc", pet.machine()) as vice:
        vice.run_to(program.labels["_exit"])
        assert [vice.read(program.labels[name])[0] for name in ("_ticks", "_typed")] == [50, 2]


@pytest.mark.parametrize("layer", ["native", "cells"])
def test_a_debug_build_compiles(layer, tmp_path):
    build("pet", [HERE / "hooked.c"], tmp_path, "--debug", "--layer", layer)
