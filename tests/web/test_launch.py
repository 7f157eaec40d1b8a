"""`spriteloom build` and `run` for the web."""

import os
import re
from pathlib import Path

import numpy as np
from PIL import Image
from support import browser, font
from support.program import build
from support.tool import spriteloom

HERE = Path(__file__).parent
GLYPHS = {font.glyph(chr(code)).tobytes(): chr(code) for code in range(32, 127)}


def read_screen(lit):
    cells = lit.reshape(30, 8, 40, 8).swapaxes(1, 2)
    return ["".join(GLYPHS[cell.tobytes()] for cell in row).rstrip() for row in cells]


def source(folder, text):
    path = folder / "my game.c"
    path.write_text(f"\ufeff#include <spriteloom.h>\n#include <stdio.h>\n{text}\n", newline="\r\n")
    return path


def test_c_written_for_cc65_and_its_library(tmp_path):
    frames = browser.record(build("web", [HERE / "library.c"], tmp_path), "ntsc", 70, {})
    assert read_screen(frames[-1].pixels != 0) == 22 * ["scrolls away"] + [
        "lmoo Q 200", "-42", "FFFF", "101", "32767 32767", "no files", "1 second", "abcd",
    ]


def test_a_screenshot_counts_frames_even_if_the_program_stops_waiting(tmp_path):
    text = """
        static int hooks;
        static void hook(void) { printf("\\rframe %d", ++hooks + 1); }
        int main(int argc, char **argv) { frame_set_hook(hook); frame_wait(); for (;;); }
    """
    shot = tmp_path / "shot.png"
    spriteloom("run", "-t", "web", source(tmp_path, text), "--frames", 7, "--screenshot", shot)
    assert read_screen(np.array(Image.open(shot).convert("L")) != 0)[0] == "frame 7"


def test_a_crash_is_an_error_and_keeps_the_old_screenshot(tmp_path):
    program = source(tmp_path, "volatile int zero, x = 1; int main(void) { return x / zero; }")
    shot = tmp_path / "shot.png"
    shot.write_text("old")
    result = spriteloom("run", "-t", "web", program, "--screenshot", shot, status=1)
    assert "my game.c: crashed: divide by zero." in result.stderr
    assert shot.read_text() == "old"


def test_run_hands_a_lasting_page_to_the_browser(tmp_path):
    opener = tmp_path / "xdg-open"
    opener.write_text('#!/bin/sh\nprintf %s "$1" >"$0.argument"\n')
    opener.chmod(0o755)
    page = tmp_path / "my $page.HTML"
    spriteloom("build", "-t", "web", source(tmp_path, "void main(void) {}"), "-o", page)
    assert not re.search(r"\b(src|href)=|https?:|url\(", page.read_text())
    settings = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "XDG_CACHE_HOME": str(tmp_path / "c")}
    spriteloom("run", "-t", "web", page, env=settings)
    assert Path((tmp_path / "xdg-open.argument").read_text()).read_bytes() == page.read_bytes()

    def failure(*arguments, status=1):
        return spriteloom(*arguments, "-t", "web", env={"PATH": "/none"}, status=status).stderr

    assert "apt install chromium" in failure("run", page, "--screenshot", tmp_path / "s.png")
    assert "apt install clang" in failure("build", HERE / "library.c", "-o", page)
    assert "60 frames a second" in failure("run", page, "--pal", status=2)
    page.write_text("<p>Some other page")
    assert "is not a page that `spriteloom build` made" in failure("run", page)


def test_programs_that_cannot_be_linked(tmp_path):
    def failure(text):
        return spriteloom(
            "build", "-t", "web", source(tmp_path, text), "-o", tmp_path / "p.html", status=1
        ).stderr

    assert "no source defines main" in failure("int x;")
    huge = 'const char big[] = "%s"; int main(void) { return puts(big); }' % ("x" * 8_100_000)
    excess = re.search(r"is (\d+) bytes too big for the web", failure(huge))
    assert 100_000 < int(excess[1]) < 150_000
