"""Reads captured streams through `spriteloom info` and `verify`."""

import json
import tempfile
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from support.tool import spriteloom

Json = dict[str, Any]


def verdict(stream: Path, first: int, last: int, status: int = 0) -> Json:
    result = spriteloom("verify", stream, "--json", "--frames", f"{first}..{last}", status=status)
    parsed: Json = json.loads(result.stdout)
    return parsed


def assert_exact(stream: Path, last: int) -> Json:
    result = verdict(stream, 1, last)
    assert (result["frames"], result["exact_frames"], result["coverage"]) == (last, last, 1)
    return result


def frames_of(stream: Path, first: int, last: int) -> list[Json]:
    result = spriteloom("info", stream, "--frames", f"{first}..{last}", "--json")
    frames: list[Json] = json.loads(result.stdout)
    return frames


def distinct_frames(stream: Path, last: int) -> list[Json]:
    """The first of each run of frames, up to `last`, that end in the same command.

    Earlier commands may differ within a run, since the recorder drops those that are covered."""
    frames = frames_of(stream, 1, last)
    return [next(run) for _, run in groupby(frames, key=lambda frame: frame["commands"][-1:])]


def commands(frame: Json, kind: str) -> list[Json]:
    return [command for command in frame["commands"] if command["kind"] == kind]


def rendered(stream: Path, number: int, *options: object) -> NDArray[np.uint8]:
    """What `render` draws of a frame, as RGB."""
    with tempfile.TemporaryDirectory() as folder:
        spriteloom("render", stream, "--frame", number, *options, "-o", Path(folder, "frame.png"))
        return np.asarray(Image.open(Path(folder, "frame.png")).convert("RGB"))
