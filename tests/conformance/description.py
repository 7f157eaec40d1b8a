"""What the suite must know about a target. None of it is read from the runtime."""

from dataclasses import dataclass
from typing import Callable, Mapping, Optional, Sequence

from support.model import Box, Mask
from support.recording import Recorder


@dataclass(frozen=True)
class Description:
    name: str
    record: Recorder
    standards: Sequence[str]
    constants: Mapping[str, int]  # the value of each constant that puppet.c lists
    stage: Box  # the part of the recorder's pictures that is compared
    playfield: Box
    extended: Box  # where sprites show after sprites_extend(true)
    reuse_lines: int  # that a hardware sprite needs between two uses
    colors: Mapping[str, int]  # the recorder's number for each portable colour name
    solid: Mask  # the shape that a sprite starts with
    shapes: Sequence[Mask]  # those that the target's twin of shapes.c installs
    glyph: Callable[[str], Mask]
    # The chip drops rows of sprites, and an update's result includes the sprites that lose some.
    drops_lines: bool = False
    overscan: Optional[Box] = None  # where sprites show, if the playfield has no border
    speed: int = 1  # about how many times as fast as a 1 MHz 6502 it runs the puppet
    # The emulator shows sprites on a line that the chip itself would drop, and that are counted so.
    generous_emulator: bool = False
    absent: Optional[str] = None  # why programs can only be built here
    options: Sequence[str] = ()  # for `spriteloom build`
    in_place: bool = False  # it draws on the screen that shows, so an update can be seen half done
    one_ink: Optional[Mapping[str, int]] = None  # the colours, if all is in text_clear's ink
