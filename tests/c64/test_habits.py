"""Sprites show as they should in programs with their own bank, layout, NMI and keyboard."""

import subprocess
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.program import build
from support.vice import C64, Vice, c128

HERE = Path(__file__).parent
MACHINES = {"c64": C64, "c128": c128()}
WHITE, BLUE = 1, 6
VIEW = np.s_[15:287, 24:344]

targets = pytest.mark.parametrize("target", MACHINES)


@contextmanager
def running(folder, *options, target="c64", sources=(), machine=None):
    program = build(target, [HERE / "habits.c", *sources], folder, *options)
    with Vice(program, "pal", machine or MACHINES[target]) as vice:
        vice.run_to(program.labels["_sprites_update"])
        yield vice, program.labels


def assert_sprites_show(vice, frames=3, down=0):
    """Solid and white, on nothing but blue."""
    expected = np.full((287, 344), BLUE)
    for n in range(12):
        expected[60 + 14 * n + down :, 40 + 25 * n :][:21, :24] = WHITE
    for frame in range(3 + frames):
        vice.next_frame()
        assert frame < 3 or np.array_equal(vice.picture()[VIEW], expected[VIEW])


@pytest.mark.parametrize("target, bank", [("c64", 1), ("c64", 2), ("c64", 3), ("c128", 1)])
def test_the_solid_shape_is_in_any_bank(tmp_path, target, bank):
    with running(tmp_path, f"-DBANK={bank}", target=target) as (vice, _):
        assert_sprites_show(vice)


@pytest.mark.parametrize("target, segment, sizes", [
    ("c64", "CODE", [1]), ("c64", "CODE", [9000, 9000]), ("c64", "RODATA", [15000]),
    ("c64", "CODE", [11000]), ("c128", "CODE", [9000]),
])
def test_the_open_border_has_no_stripes_at_any_size(tmp_path, target, segment, sizes):
    sources = [tmp_path / f"bulk{i}.s" for i in range(len(sizes))]
    for source, size in zip(sources, sizes):
        source.write_text(f'.segment "{segment}"\n.res {size}, $aa\n')
    with running(tmp_path, "-DOPEN", target=target, sources=sources) as (vice, _):
        assert_sprites_show(vice)


def test_a_linker_config_of_its_own(tmp_path):
    with running(tmp_path, "--config", HERE / "high.cfg") as (vice, labels):
        assert labels["_main"] > 0x4000
        assert_sprites_show(vice)


def test_an_nmi_of_its_own(tmp_path):
    with running(tmp_path, "-DNMI", sources=[HERE / "nmi.s"]) as (vice, labels):
        vice.next_frame()
        before = vice.read(labels["_nmi_count"])[0]
        assert_sprites_show(vice, frames=47)
        calls = (vice.read(labels["_nmi_count"])[0] - before) % 256
        assert abs(calls - 50 * 312 * 63 / 5000) < 1


@targets
def test_starting_again_after_the_end(tmp_path, target):
    with running(tmp_path, "-DRESTART=10", target=target) as (vice, labels):
        assert_sprites_show(vice)
        vice.run_to(labels["_ended"])
        assert vice.read(0xD015) == b"\0" and vice.read(0x0315)[0] >= 0xE0
        vice.next_frame()
        vice.next_frame()
        assert_sprites_show(vice, down=1)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f"DISPLAY=:{int(server.stdout.readline())}"
        server.terminate()


@targets
def test_keys_pressed_in_the_window_reach_the_program(tmp_path, target, display):
    """They go through the keyboard's matrix and the KERNAL's scan, unlike the monitor's."""
    program, *options = (word for word in MACHINES[target].command if word != "-console")
    windowed = replace(MACHINES[target], command=["env", display, program, *options])
    if target == "c128":
        windowed = replace(windowed, command=[*windowed.command, "-hidevdcwindow"])

    def xdotool(*words):
        subprocess.run(["env", display, "xdotool", "mousemove", "200", "200", *words], check=True)

    with running(tmp_path, target=target, machine=windowed) as (vice, labels):
        for key in "go":
            xdotool("keydown", key)
            deadline = time.monotonic() + 20
            while key.upper().encode() not in vice.read(labels["_keys"], 8):
                assert time.monotonic() < deadline, f"{key} never came"
                vice.next_frame()
            assert_sprites_show(vice)
            xdotool("keyup", key)
