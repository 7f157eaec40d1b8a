"""The MEGA65 engine's bytes. Xemu has no trace, so its cycles are not measured."""

import tempfile
from pathlib import Path
from typing import Iterator

import linkmap
from bench_c64 import build_workload
from figure import Figure


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for count in (48, 64):
            build_workload(folder, count, 0, 256, target="mega65")
            yield Figure(f"engine, {count} sprites", linkmap.library_bytes(folder / "map"), "bytes")
    print("  cycles: NOT MEASURED, Xemu has no trace")
