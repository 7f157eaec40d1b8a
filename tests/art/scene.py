"""Art for each machine, scene.c built with it, and the picture that it should make."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence

import numpy as np
from PIL import Image
from support import x16emu, xemu
from support.program import Program
from support.tool import BUILD, environment, spriteloom

TAGS = [
    "--tag", "small:swing=0..2,bounce", "--tag", "small:back=2..1", "--tag", "small:once=0..2,once",
]


@dataclass(frozen=True)
class Machine:
    name: str
    extension: str
    palettes: Sequence[str]  # of three frames and the large one, as the emulator shows them
    pixel: tuple[int, int] = (1, 1)
    zoom: tuple[int, int] = (1, 1)  # of a screenshot
    left: int = 0  # so that an object lies across x = 256
    options: Sequence[str] = ()
    absent: Optional[str] = None


def many(count, step, seed):
    levels = np.random.default_rng(seed).integers(2, 256 // step, (count, 3)) * step
    return " ".join(bytes(each.astype(np.uint8)).hex() for each in levels)


VIC2 = ["ffffff bd516c 3e51f0", "ffffff 77dc46 3e51f0", "ffff5c", "ffffff c4792d 3e51f0"]
MEGA65 = ["123456 f0e0d0 a01020", "123456 10c080 a01020", "f8b830", "123456 8040c0 a01020"]
NES = ["ffffff db2800 0071ef", "ffffff 00aa00 f3be3c", "be00be 59fb9a 757575", "ff9a38 24188e"]
MORE = ["-DSPRITES_MAX=32"]
MACHINES = [
    Machine("c64", ".prg", VIC2, (2, 1), left=152),
    Machine("c128", ".prg", VIC2, (2, 1), left=152),
    Machine("mega65", ".prg", MEGA65, (2, 1), (2, 2), left=152, absent=xemu.ABSENT),
    Machine("vic20", ".prg", ["dc4900", "67ff96", "ffff3b", "7effff"], zoom=(2, 1),
            options=["--model", "8k", "-DSPRITES_MAX=64"]),
    Machine("pet", ".prg", ["6be241"] * 4, (4, 4), left=184, options=MORE),
    Machine("atari8", ".xex", ["bd7179", "61aa46", "d3d3d3", "7583dd"], (2, 1), left=88,
            options=MORE),
    Machine("nes", ".nes", NES),
    Machine("x16", ".prg", [many(15, 17, seed) for seed in range(4)], zoom=(2, 2), left=168,
            absent=x16emu.ABSENT),
    Machine("web", ".html", [many(55, 1, seed) for seed in range(4)], left=168),
]


def speckled(width, height, palette, pixel, seed):
    """Random pixels of the machine's size, a quarter of them clear, with solid corners."""
    rng = np.random.default_rng(seed)
    colors = np.array([[*bytes.fromhex(each), 255] for each in palette.split()], np.uint8)
    shape = (height // pixel[1], width // pixel[0])
    picture = colors[rng.integers(len(colors), size=shape)] * (rng.random(shape) > 0.25)[..., None]
    picture[:: shape[0] - 1, :: shape[1] - 1] = colors[0]
    return picture.repeat(pixel[1], 0).repeat(pixel[0], 1)


def legal_art(machine):
    """The third frame has one colour on most machines, and there the finest pixels that it can."""
    pixels = [machine.pixel] * 4
    if machine.name in ("c64", "c128", "mega65"):
        pixels[2] = (1, 1)
    sizes = [(16, 16)] * 3 + [(32, 24)]
    return [
        speckled(*size, palette, pixel, seed)
        for seed, (size, palette, pixel) in enumerate(zip(sizes, machine.palettes, pixels))
    ]


def shaded(width, height, seed):
    """An egg with hundreds of colours and an eye."""
    y, x = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    tint = np.random.default_rng(seed).permutation([1.0, 0.7, 0.3])
    light = (0.75 - 0.2 * x[..., None] * [1, -1, 0.5] - 0.2 * y[..., None]) * tint
    light[(x - 0.3) ** 2 + (y + 0.2) ** 2 < 0.08] *= 0.2
    picture = np.dstack([np.clip(light, 0, 1) * 255, np.full(x.shape, 255)]).astype(np.uint8)
    return picture * (x * x + y * y * (1 - x / 3) < 1.1)[..., None]


def rich_art():
    return [shaded(16, 16, seed) for seed in range(3)] + [shaded(32, 24, 5)]


def save_art(frames, folder):
    paths = [folder / "small.16x16.png", folder / "large.png"]
    Image.fromarray(np.hstack(frames[:3])).save(paths[0])
    Image.fromarray(frames[3]).save(paths[1])
    return paths


def build(machine, art, folder, *options):
    """Returns the program, and what the tool said."""
    path, labels = folder / f"scene{machine.extension}", folder / "labels"
    result = spriteloom(
        "build", "-t", machine.name, *machine.options, f"-DSCENE_LEFT={machine.left}", *TAGS,
        *options, Path(__file__).with_name("scene.c"), *art, "--labels", labels, "-o", path,
    )
    lines = (line.split() for line in labels.read_text().splitlines())
    return Program(path, {name.lstrip("."): int(at, 16) for _, at, name in lines}), result.stderr


def expected(frames):
    first, second, third, large = frames
    scene = np.zeros((160, 128, 4), np.uint8)
    for picture, x, y in [
        (first, 0, 0), (first[:, ::-1], 32, 0), (first[::-1], 64, 0), (first[::-1, ::-1], 96, 0),
        (large, 0, 32), (large[::-1, ::-1], 64, 80),
        (second[:, ::-1], 32, 136), (third, 64, 136), (second, 96, 136),
    ]:
        scene[y : y + picture.shape[0], x : x + picture.shape[1]] = picture
    return scene


def screenshot(machine, program, frames=100):
    arguments = ["run", "-t", machine.name, "--frames", str(frames), "--screenshot"]
    arguments += ["shot.png", *(["--model", "8k"] if machine.name == "vic20" else []), program.name]
    if machine.name != "mega65":
        spriteloom(*arguments, cwd=program.parent)
        return read(program.with_name("shot.png"))[:: machine.zoom[1], :: machine.zoom[0]]
    with xemu.workplace() as (folder, user):
        for part in "bin/spriteloom", "lib/spriteloom/xemu-preload.so":
            os.makedirs((folder / part).parent)
            shutil.copy(BUILD / part, folder / part)
        shutil.copy(program, folder)
        subprocess.run(
            [folder / "bin/spriteloom", *arguments], cwd=folder, check=True, timeout=120,
            env=environment({"HOME": str(folder)}), **user,
        )
        return read(folder / "shot.png")[::2, ::2]


def read(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def assert_shows(shot, scene):
    """Anywhere on a plain screen."""
    paper = shot[shot.shape[0] // 2, 2]

    def cropped(picture):
        rows, columns = np.nonzero((picture != paper).any(axis=2))
        return picture[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]

    np.testing.assert_array_equal(cropped(shot), cropped(np.where(scene[..., 3:], scene, paper)))
