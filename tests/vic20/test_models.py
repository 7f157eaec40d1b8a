import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.program import build
from support.tool import ROOT, spriteloom
from support.vice import Vice, vic20

HERE = Path(__file__).parent
SWARM = sorted(ROOT.glob("examples/swarm/*.c"))
JIFFY, IRQ_VECTOR, TIMER_LATCH = 0xA2, 0x0314, 0x9126
SCREEN, SOLID, DOT = 0x1E00, 0xA0, 0x2E


def photograph(folder, *arguments):
    result = spriteloom("run", "--target", "vic20", *arguments, "--screenshot", folder / "a.png")
    return np.array(Image.open(folder / "a.png").convert("RGB")), result.stderr


def test_the_example_runs_on_every_model(tmp_path):
    for model in ("unexpanded", "3k", "8k", "16k", "24k"):
        picture, _ = photograph(tmp_path, "--model", model, *SWARM)
        assert len(np.unique(picture.reshape(-1, 3), axis=0)) == 8, model


def test_a_built_program_gets_the_memory_that_it_loads_in(tmp_path):
    program = build("vic20", SWARM, tmp_path, "--model", "8k")
    picture, notice = photograph(tmp_path, program.path)
    assert "runs with --model 24k" in notice
    assert len(np.unique(picture.reshape(-1, 3), axis=0)) == 8


@pytest.mark.parametrize("model", ["unexpanded", "8k"])
def test_too_big_is_told_to_the_byte(model, tmp_path):
    def build_with(size, status):
        source = tmp_path / "big.c"
        source.write_text(f"char big[{size}];\nvoid main(void) {{ big[0] = 1; }}\n")
        return spriteloom("build", "--target", "vic20", "--model", model, source,
                          "-o", tmp_path / "big.prg", status=status).stderr

    message = build_with(20000, 1)
    assert f"vic20, model {model}" in message and "--model" in message
    fits = 20000 - int(re.search(r"(\d+) bytes too big", message)[1])
    build_with(fits, 0)
    assert "1 byte too big" in build_with(fits + 1, 1)


@pytest.mark.parametrize("standard, jiffies", [("pal", 120), ("ntsc", 100)])
def test_a_good_guest(standard, jiffies, tmp_path):
    # With 3K more, the program ends below both places of the screen.
    program = build("vic20", [HERE / "guest.c"], tmp_path, "--model", "3k")
    with Vice(program, standard, vic20("3k")) as vice:

        def value(name):
            return vice.read(program.labels[name])[0]

        def reach(stage):
            for _ in range(110):
                vice.next_frame()
                if value("_stage") == stage:
                    return
            raise AssertionError(f"stage {stage} never came")

        def interrupt():
            return vice.read(IRQ_VECTOR, 2), vice.read(TIMER_LATCH, 2)

        before = interrupt()
        vice.next_frame()
        reach(1)
        start = vice.read(JIFFY)[0]
        vice.next_frame()
        picture = vice.picture()[:, ::2]
        assert len(np.unique(picture[160:168, :8])) == 2, "the text is invisible"
        assert (picture[120:128, 80:88] != picture[120, 96]).all(), "the sprite is invisible"
        reach(3)
        assert value("_hooked") == 100
        assert (vice.read(JIFFY)[0] - start) % 256 - jiffies in (0, 1, 2)
        cell = SCREEN - 512 + 15 * 22 + 10
        assert vice.read(cell, 2) == bytes([SOLID, SOLID])
        reach(4)
        assert vice.read(cell, 2) == bytes([DOT, DOT])
        for _ in range(4):
            vice.next_frame()
        assert interrupt() == before


def test_a_debug_build_reports_an_index_past_the_count(tmp_path):
    source = tmp_path / "index.c"
    source.write_text(
        "#include <spriteloom.h>\n"
        "void main(void) { sprites_begin(2); sprites_place(2, 80, 80); for (;;) sprites_update(); }"
    )
    with Vice(build("vic20", [source], tmp_path, "--debug"), "pal", vic20()) as vice:
        for _ in range(4):
            vice.next_frame()
        screen = vice.read(SCREEN, 506)
    assert screen[16:20] == b" 002" and SOLID not in screen
