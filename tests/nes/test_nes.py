"""What is particular to the NES: the queue, being a guest, and its building and running."""

from pathlib import Path

import numpy as np
import pytest
from conformance.targets.nes import glyph
from PIL import Image
from support import fceux
from support.program import build
from support.tool import ROOT, spriteloom

HERE = Path(__file__).parent
NTSC_BLANK = 2273
WHITE = 0x30
ONE_SPRITE = """#include <spriteloom.h>
void main(void) {
    uint8_t x = 0;
    sprites_begin(1);
    for (;; ++x) {
        sprites_place(0, x, 80);
        sprites_place(1, 8, 8);
        sprites_update();
        frame_wait();
    }
}
"""


def source(folder, text):
    (folder / "game.c").write_text(text)
    return folder / "game.c"


def test_a_flood_of_writes_is_never_lost_and_keeps_the_scroll(tmp_path):
    program = build("nes", [HERE / "flood.c"], tmp_path)
    rows = [[glyph(chr(33 + (r * 7 + c) % 90)) for c in range(32)] for r in range(28)]
    expected = np.zeros((239, 256), bool)
    expected[2:226, :-3] = np.block(rows)[:, 3:]
    pictures = [frame.pixels == WHITE for frame in fceux.record(program, "ntsc", 200, {})[4:]]
    assert np.array_equal(pictures[-1], expected)
    for before, after in zip(pictures, pictures[1:]):
        assert not (before & ~after).any()

    # FCEUX forgives a write that comes late, so the time is checked too, from the DMA's start.
    writes = [each for each in fceux.writes(program, "ntsc", 200, 0x2000, 0x2007) if each[0] > 7]
    starts = {frame: cycle for frame, cycle, address, _ in writes if address == 0x2003}
    before_the_dma = 7 + 6 + 13 + 6 + 16
    latest = max(cycle - starts[frame] for frame, cycle, _, _ in writes) + before_the_dma
    assert 1900 < latest < NTSC_BLANK


def test_the_address_leaves_the_palettes_from_a_first_entry(tmp_path):
    """FCEUX has no palette corruption, so this follows the address through the writes."""
    game = source(tmp_path, """#include <spriteloom.h>
    void main(void) {
        text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
        ppu_fill(PPU_SPRITE_PALETTES + 1, 0x21, 18);
        text_print(0, 0, "after");
    }""")
    address, high, exits, colors = 0, None, [], []
    for _, _, register, value in fceux.writes(build("nes", [game], tmp_path), "ntsc", 20,
                                              0x2006, 0x2007):
        if register == 0x2007:
            colors += [value] * (address >= 0x3F00)
            address += 1
        elif high is None:
            high = value & 0x3F
        else:
            exits += [address] * (address >= 0x3F00 and high != 0x3F)
            address, high = high << 8 | value, None
    assert colors[32:] == [0x0F, WHITE] + [0x21] * 18
    assert exits == [0x3F20, 0x3F00, 0x3F00]


def test_faded_oam_is_written_in_the_blank_that_turns_the_picture_on(tmp_path):
    """FCEUX's OAM does not fade, so this looks at the writes."""
    game = source(tmp_path, """#include <spriteloom.h>
    void main(void) {
        ppu_set_mask(PPU_MASK_OFF);
        frame_wait();
        ppu_set_mask(PPU_MASK_ON);
        text_print(0, 0, "on");
    }""")
    writes = fceux.writes(build("nes", [game], tmp_path), "ntsc", 20, 0x2001, 0x2007)
    masks = [(frame, value) for frame, _, register, value in writes if register == 0x2001]
    assert [value for _, value in masks[-2:]] == [0x00, 0x1E]
    after = [(frame - masks[-1][0], register, value) for frame, _, register, value in writes
             if frame >= masks[-1][0]]
    assert [each for each in after if each[1] == 0x2004] == [(0, 0x2004, 0xFF)] * 256
    assert [frame for frame, register, _ in after if register == 0x2007] == [1, 1]


def test_a_program_keeps_its_nmi_mapper_tiles_and_config(tmp_path):
    config = ROOT / "runtime/nes/nrom.cfg"
    sources = [source(tmp_path, ONE_SPRITE), HERE / "own_nmi.s"]
    program = build("nes", sources, tmp_path, "-DSPRITELOOM_OWN_CHR", "--config", config)
    assert program.path.read_bytes()[6] >> 4 == 3
    before, after = fceux.record(program, "ntsc", 12, {"_nmis": 1})[-2:]
    assert after.memory["_nmis"][0] == before.memory["_nmis"][0] + 1
    assert np.argwhere(after.pixels == WHITE)[:, 0].tolist() == [80] * 8
    touched = fceux.writes(program, "ntsc", 12, 0x2000, 0x2007)
    assert {address for frame, _, address, _ in touched if frame > 7} == {0x2003, 0x2004}  # the DMA


def test_a_screenshot_counts_frames_and_opens_no_window(tmp_path):
    game, png = source(tmp_path, ONE_SPRITE), tmp_path / "shot.png"
    lefts = []
    for frames in (20, 20, 31):
        spriteloom("run", "-t", "nes", game, "--frames", frames, "--screenshot", png,
                   env={"DISPLAY": ":987", "HOME": str(tmp_path)})
        left, top, right, bottom = Image.open(png).getbbox()
        assert (right - left, top, bottom) == (8, 81, 89)
        lefts.append(left)
    assert [left - lefts[0] for left in lefts] == [0, 0, 11]
    assert sorted(tmp_path.iterdir()) == [game, png]


@pytest.mark.parametrize("kind, size, area", [("", 2000, "RAM"), ("const", 33000, "program ROM")])
def test_too_big_says_by_how_much(tmp_path, kind, size, area):
    def attempt(size, status):
        game = source(tmp_path, f"{kind} char a[{size}U] = {{1}};\nvoid main(void) {{}}")
        return spriteloom("build", "-t", "nes", game, "-o", tmp_path / "a.nes", status=status)

    message = attempt(size, 1).stderr
    assert f"too big for the nes's {area}" in message
    attempt(size - int(message.split(" is ")[1].split()[0]), 0)


def test_a_file_that_is_no_cartridge_is_refused(tmp_path):
    for data, cause in ((b"hello", "no iNES header"), (b"NES\x1a\x02" + bytes(99), "cut short")):
        (tmp_path / "a.nes").write_bytes(data)
        result = spriteloom("run", "-t", "nes", "a.nes", "--screenshot", "a.png", cwd=tmp_path,
                            status=1)
        assert cause in result.stderr


def test_a_debug_build_reports_an_index_past_the_count(tmp_path):
    program = build("nes", [source(tmp_path, ONE_SPRITE)], tmp_path, "--debug", "-DSPRITES_MAX=20")
    message = np.hstack([glyph(character) for character in "bad sprite index 001"])
    picture = fceux.record(program, "ntsc", 12, {})[-1].pixels
    assert np.array_equal(picture[7:15, :160] == WHITE, message)
