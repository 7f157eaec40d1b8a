"""Builds programs for the small machines with the tool, and finds their symbols."""

from dataclasses import dataclass
from pathlib import Path
from typing import Iterable

from support.tool import spriteloom


@dataclass(frozen=True)
class Program:
    path: Path
    labels: dict[str, int]  # C's names start with an underscore


def build(target: str, sources: Iterable[Path], folder: Path, *options: object) -> Program:
    """Builds into `folder`, under the first source's name. A warning counts as a failure,
    other than the line that says how art was reduced."""
    sources = list(sources)
    path = folder / f"{sources[0].stem}.prg"
    label_file = path.with_suffix(".labels")
    result = spriteloom(
        "build", "--target", target, *options, "--labels", label_file, *sources, "-o", path
    )
    assert all(": reduced for " in line for line in result.stderr.splitlines()), result.stderr
    lines = (line.split() for line in label_file.read_text().splitlines())
    return Program(path, {name.lstrip("."): int(address, 16) for _, address, name in lines})
