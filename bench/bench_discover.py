"""The speed of `spriteloom discover`, and of capturing with the profile that it drafts."""

import tempfile
import time
from pathlib import Path
from typing import Iterator

from figure import Figure
from support.discovery import build_program
from support.hatari import SHOOTER
from support.tool import spriteloom

FRAMES = 1500
FRAME_RATE = 50


def _speed(*arguments: object) -> float:
    started = time.perf_counter()
    spriteloom(*arguments, "--frames", FRAMES, "--", "--machine", "ste")
    return FRAMES / FRAME_RATE / (time.perf_counter() - started)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        profile, stream = folder / "found.lua", folder / "found.loom"
        programs = {name: build_program(name, folder) for name in ("compiled", "blitter")}
        for title, program in {"shooter": SHOOTER, **programs}.items():
            yield Figure(f"{title}: discover", _speed("discover", program, "-o", profile),
                         "real time", at_least=1)
            yield Figure(f"{title}: capture with the draft",
                         _speed("capture", program, "--profile", profile, "-o", stream),
                         "real time", at_least=1)
            spriteloom("verify", stream, "--frames", f"{FRAMES - 50}..{FRAMES}")
