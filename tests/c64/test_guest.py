"""The C64 library takes only what a program asks for, and leaves when it ends."""

import re
from pathlib import Path

import numpy as np
import pytest
from support.program import build
from support.vice import Vice

HERE = Path(__file__).parent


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


@pytest.mark.parametrize("count", [1, 12])
def test_a_smaller_engine_shows_its_sprites_and_has_no_zero_page(tmp_path, count):
    options = f"-DSPRITES_MAX={count}", "--map", tmp_path / "map"
    program = build("c64", [HERE / "workload.c"], tmp_path, *options)
    assert re.search(r"^ZEROPAGE +000002 +00001B", (tmp_path / "map").read_text(), re.M)
    with Vice(program) as vice:
        for _ in range(20):
            vice.next_frame()
        colors = set(np.unique(vice.picture()[50:250, 24:344]))
    assert colors >= {7 + n % 8 for n in range(count)}
