"""The C64 library takes only what a program asks for, and leaves when it ends."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from support import roms
from support.program import build
from support.tool import spriteloom
from support.vice import C64, Vice, c128

HERE = Path(__file__).parent
CHARACTER_READER = 0x7C, 15  # BASIC's code in the zero page, after its pointer


def stock_config():
    targets = subprocess.check_output(["cl65", "--print-target-path"], text=True).strip()
    return (Path(targets).parent / "cfg" / "c64.cfg").read_text()


def test_a_raster_list_alone_links_no_planner_and_ends_with_the_program(tmp_path):
    program = build("c64", [HERE / "bars.c"], tmp_path)
    assert "loom_schedule" not in program.labels
    with Vice(program) as vice:
        vector = vice.read(0x0314, 2)
        vice.run_to(program.labels["_shown"])
        vice.next_frame()
        assert np.flatnonzero(vice.picture()[:, 20] == 2).tolist() == list(range(99, 199))
        for _ in range(5):
            vice.next_frame()
        assert vice.read(0x0314, 2) == vector


@pytest.mark.parametrize("count", [1, 8, 12])
def test_a_smaller_engine_shows_its_sprites_and_leaves_the_zeropage_segment(tmp_path, count):
    options = f"-DSPRITES_MAX={count}", "--map", tmp_path / "map"
    program = build("c64", [HERE / "workload.c"], tmp_path, *options)
    assert re.search(r"^ZEROPAGE +000002 +00001B", (tmp_path / "map").read_text(), re.M)
    assert ("loom_schedule" in program.labels) == (count > 8)
    with Vice(program) as vice:
        for _ in range(20):
            vice.next_frame()
        colors = set(np.unique(vice.picture()[50:250, 24:344]))
    assert colors >= {7 + n % 8 for n in range(count)}


def test_a_program_whose_zero_page_reaches_the_librarys_is_refused(tmp_path):
    config, variables = tmp_path / "wide.cfg", tmp_path / "variables.s"
    config.write_text(stock_config().replace("$001A", "$0080"))
    variables.write_text(".zeropage\n.res 64\n")
    command = "build", "--target", "c64", "--config", config, HERE / "workload.c", variables
    output = "-o", tmp_path / "wide.prg"
    assert "SPRITES_ZERO_PAGE=0" in spriteloom(*command, *output, status=1).stderr
    spriteloom(*command, "-DSPRITES_ZERO_PAGE=0", *output)


def test_the_zero_page_is_put_back_when_the_program_returns(tmp_path):
    program = build("c64", [HERE / "visit.c"], tmp_path)
    with Vice(program) as vice:
        vice.run_to(program.labels["_started"])
        before = vice.read(*CHARACTER_READER)
        vice.run_to(program.labels["_shown"])
        assert vice.read(*CHARACTER_READER) != before
        for _ in range(5):
            vice.next_frame()
        assert vice.read(*CHARACTER_READER) == before


@pytest.mark.skipif(not roms.ORIGINALS, reason="needs Commodore's BASIC: set SPRITELOOM_TEST_ROMS")
@pytest.mark.parametrize("target, roms_in, warm_start", [
    ("c64", "", "02a0"), ("c128", "a900 8d00ff", "000a"),
])
def test_basic_survives_run_stop_restore(tmp_path, target, roms_in, warm_start):
    """The program is made to do what the KERNAL does for those keys: three resets, then BASIC."""
    program = build(target, [HERE / "visit.c"], tmp_path)
    restore = bytes.fromhex(f"78 {roms_in} 208aff 2084ff 2081ff 6c{warm_start}")
    with Vice(program, "pal", c128() if target == "c128" else C64) as vice:
        vice.run_to(program.labels["_started"])
        vice.write(program.labels["_shown"], b"\x4c\x40\x01")
        vice.write(0x0140, restore)
        for _ in range(60):
            vice.next_frame()
        vice.type("A=1234:PRINT A*2\r")
        for _ in range(30):
            vice.next_frame()
        assert b" 2468 " in vice.read(0x0400, 1000)
