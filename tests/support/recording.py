"""What the portable tests ask of an emulator: consecutive frames of one run.

It is a batch interface, so that an emulator which can only be scripted, or only dumps a film,
can give it too.
"""

from dataclasses import dataclass
from enum import IntFlag
from typing import Callable, Mapping, Optional, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from support.program import Program

Pixels = NDArray[np.uint8]
T = TypeVar("T")


class Button(IntFlag):
    """The low byte is as in <spriteloom/input.h>, and is pressed on the joystick or pad, or on the
    keyboard where those lack it. `on_keys` gives the same buttons on the keyboard."""

    NONE = 0
    UP = 0x01
    DOWN = 0x02
    LEFT = 0x04
    RIGHT = 0x08
    FIRE = 0x10
    FIRE_2 = 0x20
    START = 0x80


STICK = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT | Button.FIRE
PAD = STICK | Button.FIRE_2 | Button.START

# What is held from each frame on, until the next entry.
Inputs = Optional[Mapping[int, int]]


def on_keys(buttons: int) -> int:
    return int(buttons) << 8


def split(held: int, stick_has: int) -> tuple[int, int]:
    """What is held on a machine's stick, and on its keyboard."""
    held, stick_has = int(held), int(stick_has)
    return held & stick_has, held & 0xFF & ~stick_has | held >> 8


def picked(buttons: int, *choices: T) -> list[T]:
    """Of seven choices, from UP to START, those whose buttons are held."""
    each = [button for button in Button if button]
    return [choice for button, choice in zip(each, choices, strict=True) if buttons & button]


def held_by_frame(inputs: Inputs, count: int) -> list[int]:
    held = [0]
    for frame in range(count):
        held.append(int((inputs or {}).get(frame, held[-1])))
    return held[1:]


def key_changes(
    inputs: Inputs, keys_for: Callable[[int], list[T]]
) -> dict[int, list[tuple[T, bool]]]:
    """By frame, each key that changes, and whether it goes down."""
    changes = {}
    before: list[T] = []
    for frame, held in sorted((inputs or {}).items()):
        now = keys_for(held)
        changes[frame] = [(key, False) for key in before if key not in now]
        changes[frame] += [(key, True) for key in now if key not in before]
        before = now
    return changes


@dataclass(frozen=True)
class Frame:
    pixels: Pixels  # the machine's colour numbers, by row and column
    memory: dict[str, bytes]  # the watched variables, as the picture ended


class Recorder(Protocol):
    def __call__(
        self, program: Program, standard: str, count: int, watch: Mapping[str, int],
        inputs: Inputs = None,
    ) -> list[Frame]:
        """The first `count` frames from the program's start. `watch` maps labels to sizes.

        `inputs` go through the emulator's own devices, and reach the program within two frames.
        The X16 takes a frame for each key that changes, and two more for a press.
        """
