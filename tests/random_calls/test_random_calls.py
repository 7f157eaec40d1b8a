"""Seeded random calls must neither hang, nor change memory that the library does not own.

RANDOM_CALLS_SEED and RANDOM_CALLS_FRAMES give another or a longer run.
"""

import os
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from conformance.conftest import DESCRIPTIONS
from conformance.targets import x16
from PIL import Image
from support import x16emu
from support.program import build

SEED = int(os.environ.get("RANDOM_CALLS_SEED", 1))
FRAMES = int(os.environ.get("RANDOM_CALLS_FRAMES", 400))
STACK_ROOM = 96
LONGEST_CALL = 25  # frames
WRITABLE = {"ZEROPAGE", "EXTZP", "LOOM_ZP", "DATA", "BSS", "INIT", "OAM", "PPU_QUEUE"}

CBM_INTERRUPT = [(0xA0, 0xA2), (0x314, 0x315)]  # the KERNAL's clock, and the vector
# The screen, its shape pointers, and the byte that fills an open border.
VIC_II = [*CBM_INTERRUPT, (0x400, 0x7E7), (0x7F8, 0x7FF), (0x3FFF, 0x3FFF)]
BORROWED = [(0x2D, 0x8F), (0x300, 0x30B)]  # BASIC's zero page, and its vectors with it

# How much memory is watched, and what may change in it besides the writable segments and the two
# stacks: what the docs give to the library, the screen, and what the ROM's own routines keep.
MEMORY = {
    "c64": (0xD000, [*VIC_II, *BORROWED]),
    "c128": (0xC000, [*VIC_II, *BORROWED, (0xA1D, 0xA1F), (0xA36, 0xA36)]),
    "mega65": (0xD000, [*VIC_II, (0x91, 0x91)]),
    "pet": (0x8400, [(0x8D, 0x91), (0x99, 0x9A), (0x27A, 0x339), (0x8000, 0x83E7)]),
    "vic20": (0x4000, [*CBM_INTERRUPT, (0x1000, 0x11F9)]),
    "atari8": (0xC000, [
        (0x12, 0x14), (0x4D, 0x4D), (0x200, 0x201), (0x222, 0x225), (0x22D, 0x22F), (0x26F, 0x26F),
        (0x2C0, 0x2C8), (0xBC20, 0xBFFF),
    ]),
    "nes": (0x0800, []),
    "x16": (0x9F00, [(0, 1), (0x82, 0x83), (0x251, 0x252), (0x2E0, 0x2E0), (0x314, 0x315)]),
}
# Modules that keep operands in their own code.
SELF_MODIFYING = {"pet": "hook|sprites_update", "atari8": "begin|hook|interrupts"}


def draw_blocks(target, path):
    """Three frames of two sprites by two, each lacking another corner."""
    size = target.constants["SPRITES_HEIGHT"], target.constants["SPRITES_WIDTH"]
    mask = np.kron([[1, 1, 1, 0, 1, 1], [1, 1, 1, 1, 0, 1]], np.full(size, 255))
    Image.fromarray(np.dstack([mask] * 4).astype(np.uint8)).save(path)
    return ["--size", f"{2 * size[1]}x{2 * size[0]}", "--tag", "end=1..2@20,once", "--flip", "xy"]


def writable_spans(link_map, modules):
    rows = re.findall(r"^(\w+) +(\w{6})  (\w{6})  \w{6}", link_map, re.M)
    segments = {name: (int(first, 16), int(last, 16)) for name, first, last in rows}
    spans = [span for name, span in segments.items() if name in WRITABLE]
    parts = re.findall(rf"-(?:{modules})\.s\.o\):\n +CODE +Offs=(\w+) +Size=(\w+)", link_map)
    for offset, size in parts:
        first = segments["CODE"][0] + int(offset, 16)
        spans.append((first, first + int(size, 16) - 1))
    return spans


def build_caller(target, folder):
    sources = [Path(__file__).with_name("caller.c")]
    options = [*target.options, "-D", f"SEED={SEED}", "--map", folder / "map"]
    if target.name == "vic20" or "cells" not in options:
        sources.append(folder / "blocks.png")
        options += draw_blocks(target, sources[-1])
    if target.name == "nes":  # whose RAM cannot hold all the features for 64 sprites
        options += ["-D", f"SPRITES_MAX={min(32, target.constants['SPRITES_MAX'])}"]
    program = build(target.name, sources, folder, *options)
    writable = writable_spans((folder / "map").read_text(), SELF_MODIFYING.get(target.name))
    return replace(program, labels={**program.labels, "memory": 0}), writable


@pytest.mark.parametrize(
    "target", [each for each in DESCRIPTIONS if each.name in MEMORY],
    ids=lambda each: "-".join([each.name, *each.options[1::2]]),
)
def test_random_calls_keep_to_the_librarys_memory(target, tmp_path):
    program, writable = build_caller(target, tmp_path)
    if target.absent:
        pytest.skip(target.absent)
    size, owned = MEMORY[target.name]
    frames = target.record(program, target.standards[SEED % len(target.standards)], FRAMES,
                           {"memory": size})
    memory = np.array([np.frombuffer(frame.memory["memory"], np.uint8) for frame in frames])

    def word(label):
        return memory[:, program.labels[label] :][:, :2].astype(int) @ [1, 256]

    calls = word("_calls")
    start = np.flatnonzero(calls == 1)[0]
    stalled = np.flatnonzero(calls[start + LONGEST_CALL :] == calls[start:-LONGEST_CALL])
    assert not len(stalled), f"call {calls[start + stalled[0]]} hangs"
    print(f"{np.diff(calls[start:]).astype(np.int16).sum()} calls")

    stack = word("_stack")[start]
    kept = np.ones(size, bool)
    for first, last in [*writable, *owned, (0x180, 0x1FF), (stack - STACK_ROOM, stack)]:
        kept[first : last + 1] = False
    for label in ("_own_data", "_own_bss"):
        kept[program.labels[label] :][:32] = True
    changed = np.flatnonzero((memory[start:] != memory[start]).any(axis=0) & kept)
    runs = np.split(changed, np.flatnonzero(np.diff(changed) > 8) + 1)
    assert not len(changed), " ".join(f"${run[0]:04X}-${run[-1]:04X}" for run in runs)


@pytest.mark.skipif(bool(x16emu.ABSENT), reason=str(x16emu.ABSENT))
def test_random_calls_keep_to_the_librarys_video_memory_on_the_x16(tmp_path):
    program, _ = build_caller(x16.DESCRIPTION, tmp_path)
    moments = islice(x16emu.moments(program), x16emu.START_UP_FRAMES, FRAMES // 4)
    below_shapes, characters_and_sound = slice(0x13000), slice(0x1F000, 0x1FA00)
    states = {(each.vram[below_shapes], each.vram[characters_and_sound]) for each in moments}
    assert len(states) == 1
