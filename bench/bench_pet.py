"""The PET's quadrant objects on a 3032: cycles and bytes, by the method in docs/figures.md."""

import tempfile
from pathlib import Path
from statistics import mean
from typing import Iterator

import in_place
import linkmap
from figure import Figure
from in_place import CROSSING, ONE_ROW, STEPPING, STILL, SWARM, TELEPORT
from support import pet
from support.program import build
from support.tool import ROOT

PROBE = ROOT / "tests" / "pet" / "probe.c"
SPACE, LETTER, HALF_BLOCK = 0x20, 0x01, 0x62
EXIT_ADDRESS = 0x8BFF
COUNT, FRAME_CYCLES = 16, 16640


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        updates, place = _run(folder, STEPPING, count=1)
        yield Figure("update, 1 object that always steps", mean(updates), "cycles", at_most=650)
        updates, _ = _run(folder, STEPPING, frames=256)
        yield Figure("16 that do, each", mean(updates) / COUNT, "cycles", at_most=650)
        yield Figure("  worst update", max(updates), "cycles", at_most=FRAME_CYCLES)
        yield Figure("  library", linkmap.library_bytes(folder / "map"), "bytes")
        for title, motion, backdrop in [
            ("the swarm", SWARM, SPACE), ("still", STILL, SPACE), ("one row", ONE_ROW, SPACE),
            ("all crossing", CROSSING, SPACE), ("teleporting", TELEPORT, SPACE),
            ("stepping over a screen of text", STEPPING, LETTER),
            ("stepping over a screen of blocks", STEPPING, HALF_BLOCK),
        ]:
            updates, _ = _run(folder, motion, backdrop=backdrop)
            yield Figure(f"16, {title}, each", mean(updates) / COUNT, "cycles")
        yield Figure("one place, from 16-bit variables", place, "cycles", at_most=55)
        labels = build("pet", [PROBE], folder, "--model", "2001").labels
        size = labels["__BSS_RUN__"] + labels["__BSS_SIZE__"] - 0x0401
        yield Figure("8-object probe with its variables, on a 4K 2001", size, "bytes", at_most=2943)


def _run(
    folder: Path, motion: int, count: int = COUNT, frames: int = 64, backdrop: int = SPACE
) -> tuple[list[int], float]:
    """The cycles of each update but the first, and of a usual place."""
    values = {
        "SPRITES_MAX": count, "MOTION": motion, "FRAMES": frames, "EXIT_ADDRESS": EXIT_ADDRESS,
        "BACKDROP": backdrop, "BACKDROP_AT": pet.SCREEN,
    }
    return in_place.run("pet", pet.machine(), folder, values)
