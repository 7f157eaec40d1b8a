import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.program import build
from support.tool import TOOL, environment, spriteloom

CLOCK = Path(__file__).with_name("clock.c")
OPEN_ROMS = Path("/usr/share/open-roms/C64")
SYS_LINE = b"\x01\x08\x0b\x08\x0a\x00\x9e2061\x00\x00\x00"
# lda #1; sta $d020; clc; bcc *
WHITE_BORDER = b"\xa9\x01\x8d\x20\xd0\x18\x90\xfe"


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return build("c64", [CLOCK], tmp_path_factory.mktemp("clock")).path


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def user(home):
    return {
        "HOME": str(home), "XDG_CONFIG_HOME": str(home / ".config"),
        "XDG_DATA_HOME": str(home / ".local/share"), "DISPLAY": "", "TMPDIR": str(home.parent),
    }


@pytest.fixture
def photograph(tmp_path, user):
    def take(program, frames, *options):
        png = tmp_path / "a shot.png"
        spriteloom("run", "-t", "c64", program, "--frames", frames, "--screenshot", png, *options,
                   env=user)
        return np.array(Image.open(png).convert("L"))

    return take


def white_cells(picture):
    return (picture > 200).sum() / 64


@pytest.mark.parametrize("standard, height", [("--pal", 272), ("--ntsc", 247)])
def test_frames_count_from_the_start(photograph, clock, home, standard, height):
    early, late = photograph(clock, 10, standard), photograph(clock, 110, standard)
    assert early.shape == (height, 384)
    # Clearing the screen takes the first two or three.
    assert white_cells(early) in (6, 7, 8)
    assert white_cells(late) - white_cells(early) == 100
    assert not list(home.iterdir())


def test_sources_give_the_picture_of_their_program(photograph, clock):
    assert np.array_equal(photograph(CLOCK, 9), photograph(clock, 9))


@pytest.mark.parametrize(
    "program", [SYS_LINE + WHITE_BORDER, b"\x00\xc0" + WHITE_BORDER], ids=["sys", "bare"]
)
def test_programs_from_elsewhere_start(photograph, tmp_path, program):
    (tmp_path / "a:b.PRG").write_bytes(program)
    assert (photograph(tmp_path / "a:b.PRG", 2)[:, 0] > 200).all()


def test_a_basic_program_starts(photograph, tmp_path):
    clears_the_screen = b'\x01\x08\x0c\x08\x0a\x00\x99"\x93\x93\x93"\x00\x00\x00'
    (tmp_path / "a.prg").write_bytes(clears_the_screen)
    assert not np.array_equal(photograph(tmp_path / "a.prg", 1), photograph(tmp_path / "a.prg", 40))


@pytest.mark.parametrize("named_in_config", [False, True])
def test_the_users_roms_are_used(photograph, clock, home, named_in_config):
    roms = home / ("my roms" if named_in_config else ".local/share/vice") / "C64"
    roms.mkdir(parents=True)
    shutil.copy(OPEN_ROMS / "kernal", roms / "kernal-901227-03.bin")
    shutil.copy(OPEN_ROMS / "basic", roms / "basic-901226-01.bin")
    (roms / "chargen-901225-01.bin").write_bytes(b"\xff" * 4096)
    config = home / ".config/vice/vicerc"
    config.parent.mkdir(parents=True)
    settings = "[C64SC]\nSaveResourcesOnExit=1\nVICIIBorderMode=3\n"
    settings += f'Directory="{roms.parent}:$$"\n' * named_in_config
    config.write_text(settings)
    picture = photograph(clock, 9)
    assert white_cells(picture) == 1000 and picture.shape == (272, 384)
    assert config.read_text() == settings


@pytest.mark.parametrize("program, options, status, message", [
    (b"", ["--screenshot", "a.png"], 1, "too short"),
    (b"\xff\xff\0\0\0", ["--screenshot", "a.png"], 1, "2 bytes past the end of memory"),
    (SYS_LINE + b"\x02", ["--screenshot", "a.png"], 1, "crashed in frame 1"),
    (SYS_LINE, [], 1, "no display"),
    (SYS_LINE, ["--frames", "5"], 2, "Add --screenshot"),
    (SYS_LINE, ["--frames", "0", "--screenshot", "a.png"], 2, "--frames"),
    (SYS_LINE, ["--screenshot", "a.prg"], 2, "must end in .png"),
    (SYS_LINE, ["--pal", "--ntsc"], 2, "not both"),
    (SYS_LINE, ["-DA"], 2, "already built"),
])
def test_failures_name_their_cause(tmp_path, user, program, options, status, message):
    (tmp_path / "a.prg").write_bytes(program)
    (tmp_path / "a.png").write_text("old")
    result = spriteloom(
        "run", "-t", "c64", "a.prg", *options, cwd=tmp_path, env=user, status=status
    )
    assert message in result.stderr
    assert (tmp_path / "a.png").read_text() == "old"


def test_a_missing_emulator_says_where_to_get_it(clock, tmp_path):
    result = spriteloom("run", "-t", "c64", clock, env={"PATH": str(tmp_path)}, status=1)
    assert "x64sc is not installed" in result.stderr and "apt install vice" in result.stderr


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_the_emulator_ends_with_the_tool(clock, tmp_path, user, how):
    command = [TOOL, "run", "-t", "c64", clock, "--frames", "1000000", "--screenshot", "a.png"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(user)) as tool:
        try:
            children = ["pgrep", "--parent", str(tool.pid), "x64sc"]
            emulator = int(eventually(lambda: subprocess.run(children, capture_output=True).stdout))
        finally:
            os.kill(tool.pid, how)
    eventually(lambda: has_ended(emulator))
    assert how == signal.SIGKILL or not list(tmp_path.glob("spriteloom-*"))
