"""What a frame costs in Chromium, and how large a page is."""

import tempfile
from pathlib import Path
from typing import Iterator

from figure import Figure
from support.browser import open_page
from support.program import build
from support.tool import ROOT

FRAMES = 256
TIME_FRAMES = f"""{{
  const start = performance.now();
  for (let frame = 0; frame < {FRAMES}; frame++) refreshAt(frame * 1000 / 60);
  performance.now() - start;
}}"""


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        program = build("web", [ROOT / "tests/c64/workload.c"], folder)
        milliseconds = min(open_page(program.path).evaluate(TIME_FRAMES) for _ in range(5)) / FRAMES
        yield Figure("move, update and draw 255 sprites", milliseconds, "ms", at_most=16)
        swarm = build("web", sorted(ROOT.glob("examples/swarm/*.c")), folder)
        yield Figure("the swarm's page", swarm.path.stat().st_size, "bytes")
