"""The PET's models, in VICE."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from support import roms
from support.vice import ViceMachine

SCREEN, ROWS = 0x8000, 25
MIXED_CASE_SET = 128
GRAPHICS_KEYS = ((3, 0), (5, 0), (4, 0), (4, 1), (9, 2), (2, 0), (6, 5))
BUSINESS_KEYS = ((4, 1), (2, 1), (3, 0), (3, 1), (8, 2), (5, 0), (3, 4))


def machine(model: str = "3032") -> ViceMachine:
    """`model` is as --model takes it."""
    family = model[:4]
    memory = ["-ramsize", "4"] if model == "2001" else []
    corner = (32, 33)
    return ViceMachine(
        ["xpet", "-console", "-model", family, *memory, "+basic1"], roms.pet(family),
        {"pal": corner, "ntsc": corner}, has_joystick=False,
        keys=BUSINESS_KEYS if family == "8032" else GRAPHICS_KEYS,
    )


@cache
def font(model: str = "3032") -> NDArray[np.bool_]:
    """The pixels of each screen code, in the mixed-case set."""
    rom = np.fromfile(roms.pet(model[:4])["chargen"], np.uint8).reshape(-1, 8)
    plain = np.unpackbits(rom[MIXED_CASE_SET:]).reshape(-1, 8, 8).astype(bool)
    return np.concatenate([plain, ~plain])


def screen_code(character: str, model: str = "3032") -> int:
    if not character.isalpha():
        return ord(character)
    is_second_alphabet = character.isupper() != model.startswith("2001")
    return ord(character.upper()) - (0 if is_second_alphabet else 64)
