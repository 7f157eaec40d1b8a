"""What the portable tests ask of an emulator: consecutive frames of one run.

It is a batch interface, so that an emulator which can only be scripted, or only dumps a film,
can give it too.
"""

from dataclasses import dataclass
from typing import Mapping, Protocol

import numpy as np
from numpy.typing import NDArray
from support.program import Program

Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Frame:
    pixels: Pixels  # the machine's colour numbers, by row and column
    memory: dict[str, bytes]  # the watched variables, as the picture ended


class Recorder(Protocol):
    def __call__(
        self, program: Program, standard: str, count: int, watch: Mapping[str, int]
    ) -> list[Frame]:
        """The first `count` frames from the program's start. `watch` maps labels to sizes."""
