"""What the conformance suite cannot ask of the X16."""

import re
from itertools import islice, takewhile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import x16emu
from support.program import build
from support.tool import spriteloom

HERE = Path(__file__).parent
ATTRIBUTES, TEXT = 0x1FC00, 0x1B000


def need_emulator():
    if x16emu.ABSENT:
        pytest.skip(x16emu.ABSENT)


def cut_short(on_line):
    """The slots that VERA fails to finish, by stepping its two state machines a clock at a time."""
    slot, drawing, busy, finished = 0, None, 0, set()
    for _ in range(798):
        if slot < 128 and slot not in on_line:
            slot += 1
        elif slot < 128 and not busy:
            drawing, busy = slot, 1 + 1 + 1 + 2 * (2 + 8)  # found, started, aimed, two words
        if busy:
            busy -= 1
            slot += slot == drawing and busy < 22  # the search goes on after the start
            finished |= set() if busy else {drawing}
    return on_line - finished


def test_dropped_follows_the_chips_budget(tmp_path):
    """x16emu fits more on a line than the chip does, so this reads the table, not the picture."""
    program = build("x16", [HERE / "crowds.c"], tmp_path)
    need_emulator()
    on_show, reported, expected = program.labels["_on_show"], {}, {}
    moments = islice(x16emu.moments(program), x16emu.START_UP_FRAMES, 600)
    for moment in takewhile(lambda m: m.ram[on_show] != 0xFF, moments):
        if (crowd := moment.ram[on_show]) and crowd not in reported:
            table = np.frombuffer(moment.vram, "<u2", 512, ATTRIBUTES).reshape(128, 4)
            tops = table[:, 2].astype(int)
            lines = {frozenset(np.flatnonzero((y - tops) % 1024 < 16).tolist()) for y in range(240)}
            expected[crowd] = len(set().union(*(cut_short(s) for s in lines if len(s) > 20)))
            reported[crowd] = moment.ram[program.labels["_dropped"]]
    assert len(reported) == 30 and reported == expected
    assert 0 in expected.values() and len(set(expected.values())) > 10


def test_the_hook_and_giving_the_machine_back(tmp_path):
    program = build("x16", [HERE / "guest.c"], tmp_path)
    need_emulator()
    labels = program.labels
    moments = list(islice(x16emu.moments(program), 56))
    running = [m for m in moments if m.ram[labels["_stage"]] == 1][2:-1]
    counts = [moment.ram[labels["_hooks"]] for moment in running]
    assert len(counts) > 30 and set(np.diff(counts)) == {1}
    for moment in running:
        assert moment.vram[TEXT : TEXT + 72 : 2] == b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
        assert moment.vram[TEXT + 258 : TEXT + 336 : 2].isspace()
        assert np.count_nonzero(moment.pixels[16:]) == np.count_nonzero(moment.pixels == 7) == 256
    last = moments[-1]
    assert (last.ram[labels["_stage"]], last.ram[labels["_hooks"]]) == (2, 40)
    before, after = np.frombuffer(last.ram, "<u2", 2, labels["_vectors"])
    assert before == after and not last.pixels[16:].any()


def test_a_screenshot_counts_frames_from_the_start(tmp_path):
    source = tmp_path / "a, b.c"
    source.write_text("""
        #include <spriteloom.h>
        void main(void) {
            uint8_t x;
            text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
            sprites_begin(1);
            for (x = 16;; ++x) { sprites_place(0, x, 50); sprites_update(); frame_wait(); }
        }
    """)
    program = build("x16", [source], tmp_path)
    need_emulator()

    def left_edge(frames):
        shot = tmp_path / "shot.png"
        spriteloom("run", "-t", "x16", program.path, "--frames", frames, "--screenshot", shot)
        left, *rest = Image.open(shot).getbbox()
        assert rest == [68, left + 32, 100]
        return left // 2

    assert 14 <= left_edge(20) == left_edge(30) - 10 < 20


def test_messages(tmp_path):
    source = tmp_path / "big.c"
    source.write_text("char big[SIZE]; void main(void) { big[0] = 1; }")
    output = tmp_path / "big.prg"
    command = ["build", "-t", "x16", source, "-o", output]
    message = spriteloom(*command, "-DSIZE=40000U", status=1).stderr
    excess = int(re.search(r"is (\d+) bytes too big for the x16", message)[1])
    spriteloom(*command, f"-DSIZE={40000 - excess}U")
    run = ["run", "-t", "x16", output, "--screenshot", tmp_path / "shot.png"]
    assert "X16Community/x16-emulator" in spriteloom(*run, env={"PATH": "/none"}, status=1).stderr
    assert "60 frames a second" in spriteloom(*run, "--pal", status=2).stderr


def test_a_debug_build_reports_an_index_past_the_count(tmp_path):
    source = tmp_path / "past.c"
    source.write_text("""
        #include <spriteloom.h>
        void main(void) { sprites_begin(2); sprites_place(9, 50, 50); for (;;); }
    """)
    program = build("x16", [source], tmp_path, "--debug")
    need_emulator()
    moment = next(islice(x16emu.moments(program), 5, None))
    assert moment.vram[TEXT + 32 : TEXT + 40 : 2] == b" 009"
