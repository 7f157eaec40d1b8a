"""Reads the map that ld65 writes."""

import re
from pathlib import Path
from typing import Iterator


def segments(map_file: Path) -> Iterator[tuple[str, str, int, int]]:
    """Module, segment, address and size for the parts of the library that are linked."""
    text = map_file.read_text()
    starts = dict(re.findall(r"^(\w+) +(\w{6})  \w{6}  \w{6}", text, re.M))
    for module, lines in re.findall(r"spriteloom\.lib\(\w+-(\w+).*\n((?: .*\n)*)", text):
        for segment, offset, size in re.findall(r"(\w+) +Offs=(\w+) +Size=(\w+)", lines):
            yield module, segment, int(starts[segment], 16) + int(offset, 16), int(size, 16)


def library_bytes(map_file: Path) -> int:
    return sum(size for _, _, _, size in segments(map_file))
