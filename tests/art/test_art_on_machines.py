"""Converted art on the emulators."""

import json
import subprocess
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
from art import scene
from support import atari800, fceux, pet, vice
from support.hatari import ZOOMTEXT
from support.tool import TOOL, environment, spriteloom

BY_NAME = {machine.name: machine for machine in scene.MACHINES}
on_each_machine = pytest.mark.parametrize("machine", scene.MACHINES, ids=BY_NAME)

ONE_SHAPE = """#include "pic.h"
void main(void) {
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
    BEFORE;
    art_begin(ART_PIC_SPRITES);
    AFTER;
    art_show(0, SHAPE_PIC + ART_PIC_FRAMES - 1);
    sprites_place(0, SPRITES_ORIGIN_X + 80, SPRITES_ORIGIN_Y + 80);
    for (;;) {
        art_update();
        sprites_update();
        frame_wait();
    }
}
"""


def one_shape(folder, before="", after=""):
    (folder / "main.c").write_text(ONE_SHAPE.replace("BEFORE", before).replace("AFTER", after))
    return folder / "main.c"


@pytest.fixture(scope="module")
def legal_program(tmp_path_factory):
    programs = {}

    def get(machine):
        if machine.name not in programs:
            folder = tmp_path_factory.mktemp(machine.name)
            art = scene.save_art(scene.legal_art(machine), folder)
            programs[machine.name], said = scene.build(machine, art, folder, "--strict")
            assert not said
        if machine.absent:
            pytest.skip(machine.absent)
        return programs[machine.name]

    return get


@on_each_machine
def test_legal_art_appears_exactly(machine, legal_program):
    shot = scene.screenshot(machine, legal_program(machine).path)
    scene.assert_shows(shot, scene.expected(scene.legal_art(machine)))


@on_each_machine
def test_reduced_art_appears_as_in_its_preview(machine, tmp_path):
    art = scene.save_art(scene.rich_art(), tmp_path)
    program, said = scene.build(machine, art, tmp_path)
    assert said.count("reduced for") == len(said.splitlines()) == 2
    spriteloom("shapes", *art, "-t", machine.name, "--preview", tmp_path / "preview.png")
    preview = scene.read(tmp_path / "preview.png")
    frames = [*np.hsplit(preview[:16], 3), preview[16:, :32]]
    if machine.absent:
        pytest.skip(machine.absent)
    scene.assert_shows(scene.screenshot(machine, program.path), scene.expected(frames))


RECORDERS = {
    "c64": lambda _: vice.record,
    "vic20": lambda _: partial(vice.record, machine=vice.vic20("8k")),
    "pet": lambda rate: partial(vice.record, machine=pet.machine("4032" if rate == 50 else "3032")),
    "atari8": lambda _: atari800.record,
    "nes": lambda _: fceux.record,
}


@pytest.mark.parametrize("standard, rate", [("pal", 50), ("ntsc", 60)])
@pytest.mark.parametrize("name", RECORDERS)
def test_animations_keep_their_time(name, standard, rate, legal_program):
    watch = {"_updates": 1, "_ended_after": 1}
    frames = RECORDERS[name](rate)(legal_program(BY_NAME[name]), standard, 75, watch)
    frames = [frame for frame in frames if 3 <= frame.memory["_updates"][0] < 44]
    runs = [(key, len(list(run))) for key, run in groupby(f.pixels.tobytes() for f in frames)]
    pictures, lengths = zip(*runs[:6])
    assert [pictures.index(each) for each in pictures] == [0, 1, 2, 1, 0, 1]
    assert set(lengths[1:5]) == {rate // 10}
    assert frames[-1].memory["_ended_after"][0] == 2 * rate // 10


def test_a_sprite_goes_from_an_st_capture_onto_a_c64(tmp_path):
    stream, atlas = tmp_path / "title.loom", tmp_path / "pic"
    spriteloom("capture", ZOOMTEXT, "--profile", "xenon2", "--frames", 20, "-o", stream)
    spriteloom("atlas", stream, "-o", atlas)
    spriteloom("shapes", atlas, "--only", "font/S", "-t", "c64", "--preview", tmp_path / "s.png",
               "-o", atlas)
    program = tmp_path / "game.prg"
    spriteloom("build", "-t", "c64", one_shape(tmp_path), tmp_path / "pic.c", "-o", program)
    preview = scene.read(tmp_path / "s.png")
    scene.assert_shows(scene.screenshot(BY_NAME["c64"], program, 10), preview)

    index = json.loads((atlas / "atlas.json").read_text())
    [glyph] = [each for each in index["sprites"] if each["name"] == "font/S"]
    sheet = scene.Image.open(atlas / index["sheets"][glyph["sheet"]]["file"])
    inked = np.asarray(sheet)[glyph["y"] :, glyph["x"] :][:22, :16] != 0
    assert inked.sum() > 100
    assert ((preview[..., 3] != 0) == inked).mean() > 0.85


def save_frames(folder, machine, count):
    frames = [scene.speckled(16, 16, machine.palettes[0], machine.pixel, n) for n in range(count)]
    scene.Image.fromarray(np.hstack(frames)).save(folder / "pic.16x16.png")
    return frames


@pytest.mark.parametrize("name, count", [("c64", 128), ("atari8", 255), ("pet", 40)])
def test_build_makes_room_for_much_art(name, count, tmp_path):
    machine = BY_NAME[name]
    frames = save_frames(tmp_path, machine, count)
    program = tmp_path / f"game{machine.extension}"
    spriteloom("build", "-t", name, one_shape(tmp_path), tmp_path / "pic.16x16.png", "-o", program)
    scene.assert_shows(scene.screenshot(machine, program, 60), frames[-1])


def test_a_makefile_can_put_c64_art_in_another_bank(tmp_path):
    frames = save_frames(tmp_path, BY_NAME["c64"], 2)
    one_shape(tmp_path, "*(uint8_t *)0xdd00 = 1; text_clear(1, 0)")
    (tmp_path / "Makefile").write_text(
        f"LOOM = {TOOL} build -t c64 -D ART_ADDRESS=0xa000\n"
        "game.prg: main.c pic.c loom.lib\n\tcl65 -Oirs $(shell $(LOOM) --cflags) -o $@ $^\n"
        f"pic.c: pic.16x16.png\n\t{TOOL} shapes $< -t c64 -o pic\n"
        "loom.lib:\n\t$(LOOM) --library -o $@\n"
    )
    subprocess.run(["make", "-s"], cwd=tmp_path, env=environment(), check=True, timeout=120)
    scene.assert_shows(scene.screenshot(BY_NAME["c64"], tmp_path / "game.prg", 10), frames[-1])


def test_vic20_text_looks_the_same_beside_art(tmp_path):
    machine = BY_NAME["vic20"]
    save_frames(tmp_path, machine, 30)
    text = 'text_print(0, 0, "Az 09?")'
    shots = []
    for before, after in (text, ""), ("", text), (f"{text}; for (;;)", ""):
        main, program = one_shape(tmp_path, before, after), tmp_path / "game.prg"
        spriteloom("build", "-t", "vic20", "--model", "8k", main, Path(tmp_path, "pic.16x16.png"),
                   "-o", program)
        shots.append(scene.screenshot(machine, program, 20)[:100])
    assert len(np.unique(shots[2].reshape(-1, 4), axis=0)) == 2
    assert (shots[0] == shots[2]).all() and (shots[1] == shots[2]).all()
