"""The project's own font, for the machines that have none."""

import re

import numpy as np
from support.model import Mask
from support.tool import ROOT

_SOURCE = (ROOT / "runtime/common/font_glyphs.inc").read_text()
_ROWS = np.array([int(row, 16) for row in re.findall(r"0x\w\w", _SOURCE)], np.uint8).reshape(-1, 8)


def glyph(character: str) -> Mask:
    return np.unpackbits(_ROWS[ord(character) - ord(" ")]).reshape(8, 8).astype(bool)
