"""Input scripts, disks, dumps and snapshots, as an ST program sees them."""

import json
import zipfile

import pytest
from support.disks import SECTOR, bootable, write_disk
from support.hatari import assemble_bare, run_plain_hatari
from support.tool import ROOT, spriteloom

LOG = 0x30000
MOUSE, JOYSTICK_1, RELEASED = 0xf8, 0xff, 0x80


@pytest.fixture(scope="module")
def listener(tmp_path_factory):
    folder = tmp_path_factory.mktemp("listener")
    return assemble_bare(ROOT / "tests/st/listener.s", folder / "listener.prg")


@pytest.fixture
def play(tmp_path, listener):
    """Runs a script, and gives the listener's log: a word for each byte that it heard."""
    def run(script, frames, *options, program=listener):
        (tmp_path / "play.txt").write_bytes(script.encode())
        spriteloom("capture", program, "--input", tmp_path / "play.txt", "--frames", frames,
                   "--dump", tmp_path / "ram.bin", "-o", tmp_path / "out.loom", *options)
        log = (tmp_path / "ram.bin").read_bytes()[LOG:LOG + 200].rstrip(b"\0")
        return log[2:] if log.startswith(b"\xf1") else log  # the chip's greeting
    return run


def described(folder, *options):
    return json.loads(spriteloom("info", folder / "out.loom", "--json", *options).stdout)


KEYS_AND_JOYSTICK = """\ufeff# Saved on Windows\r
\r
30\tPRESS A  # held\r
+2 Tap f1\r
+1 release 0x1E\r
40 joystick Up left\r
42 joystick none\r
"""


def test_keys_and_joystick(play, adapter):
    assert list(play(KEYS_AND_JOYSTICK, 45, *adapter)[::2]) == [
        0x1e, 0x3b, 0x1e | RELEASED, 0x3b | RELEASED, JOYSTICK_1, 5, JOYSTICK_1, 0]


def test_input_comes_at_the_same_moment_through_both_adapters(play):
    assert (play(KEYS_AND_JOYSTICK, 45, "--adapter", "preload") ==
            play(KEYS_AND_JOYSTICK, 45, "--adapter", "debugger"))


def test_a_burst_of_keys_all_arrives(play, adapter):
    keys = range(2, 26)
    script = "30 press " + " ".join(map(hex, keys))
    assert list(play(script, 36, *adapter)[::2]) == list(keys)


def test_the_mouse(play):
    log = play("30 mouse 20 -5\n32 press mouse-left\n34 release mouse-left\n"
               "36 press mouse-right\n38 mouse 1 1", 41)
    assert list(log[::2]) == [MOUSE, 20, 251, MOUSE | 2, 0, 0, MOUSE, 0, 0, MOUSE | 1, 0, 0,
                              MOUSE | 1, 1, 1]


def test_two_drives_and_swaps_between_formats(tmp_path, play, adapter):
    disks = [write_disk(tmp_path / name, mark) for name, mark in [
        ("game_a.st", b"A1"), ("game_b.st", b"A2"), ("Bill's disk é.MSA", b"A3"),
        ("key.stx", b"A4"), ("data.st", b"B1")]]
    before = [disk.read_bytes() for disk in disks]
    log = play("""30 press space
        +20 disk A game_b.st
        +40 press space
        +20 disk a: "Bill's disk é.MSA"
        +40 press space
        +20 eject A
        +1 disk A key.stx
        +40 press space
        +20 press return""", 255, "--disk-a", disks[0], "--disk-b", disks[4], *adapter)
    assert [log[at:at + 2] for at in range(2, len(log), 4)] == [b"A1", b"A2", b"A3", b"A4", b"B1"]
    assert [disk.read_bytes() for disk in disks] == before


@pytest.mark.parametrize("first, second", [("one.stx", "two.msa"), ("one.st", "two.stx")])
def test_a_disk_boots_from_a_rom_and_is_swapped(tmp_path, tos, adapter, first, second):
    code = assemble_bare(ROOT / "tests/st/swap-boot.s", tmp_path / "boot.bin").read_bytes()
    write_disk(tmp_path / first, bootable(code))
    write_disk(tmp_path / second, bootable(code) + b"\x00\x70".ljust(SECTOR, b"\0"))
    (tmp_path / "swap.txt").write_text(f"600 disk A {second}\n")
    spriteloom("capture", first, "--tos", tos, "--input", "swap.txt", "--frames", 700, *adapter,
               "-o", "out.loom", cwd=tmp_path)
    frames = [described(tmp_path, "--frame", number) for number in (599, 700)]
    assert [frame["palette"][0] for frame in frames] == ["#ee0000", "#00ee00"]


def test_dumps_are_of_their_frames(tmp_path, listener, adapter):
    (tmp_path / "play.txt").write_text("30 press q\n")
    spriteloom("capture", listener, "--input", "play.txt", "--frames", 33, "--dump", "29:a.bin",
               "--dump", "31:b.bin", *adapter, "-o", "out.loom", "--", "--memsize", 2, cwd=tmp_path)
    early, late = ((tmp_path / name).read_bytes() for name in ("a.bin", "b.bin"))
    assert len(early) == len(late) == 2 << 20
    assert late[0x1100:0x1120] == listener.read_bytes()[28:60]
    assert 0x10 not in early[LOG:LOG + 8:2] and 0x10 in late[LOG:LOG + 8:2]


def test_a_snapshot_goes_on_from_its_frame(tmp_path, listener, play, adapter):
    snapshot = tmp_path / "my game.sav"
    (tmp_path / "save").write_text(f"statesave {tmp_path}/saved\n")
    (tmp_path / "start").write_text(f"b VBL = 30 :once :trace :file {tmp_path}/save\n")
    run_plain_hatari(listener, 32, tmp_path, "--parse", tmp_path / "start")
    (tmp_path / "saved").rename(snapshot)
    log = play("10 press a\n20 joystick right\n34 press b", 8, *adapter, program=snapshot)
    assert list(log[::2]) == [JOYSTICK_1, 8, 0x30]
    assert described(tmp_path)["first_frame"] == 31


@pytest.mark.parametrize("line, cause", [
    ("soon press a", '"soon" is not a frame'),
    ("5 press a", "frame 5 comes after frame 10"),
    ("20 push a", 'not "push"'),
    ("20 tap fire", "joystick fire"),
    ("20 joystick up down", "opposite"),
    ("20 joystick", "or else none"),
    ("20 mouse 5", "two whole numbers"),
    ("20 disk C x.st", "a drive and an image"),
    ("20 disk A Bill's.st", "quote"),
    ("20 disk A absent.st", "absent.st: No such file"),
    ("20 mouse 1 1", "debugger cannot move the mouse"),
])
def test_a_mistake_in_a_script(tmp_path, listener, refusal, line, cause):
    (tmp_path / "play.txt").write_text(f"10 tap a\r\n\r\n{line}\r\n")
    message = refusal(listener, "--input", tmp_path / "play.txt", "--frames", 1,
                      "--adapter", "debugger")
    assert "play.txt:3: " in message and cause in message


@pytest.mark.parametrize("name", ["cut.st", "cut.msa", "cut.stx"])
def test_a_disk_that_is_cut_short(tmp_path, listener, refusal, name):
    disk = write_disk(tmp_path / name, b"")
    disk.write_bytes(disk.read_bytes()[:-100])
    assert "cut short" in refusal(listener, "--disk-b", disk, "--frames", 1)


def test_an_archive_with_no_disk_in_it(tmp_path, listener, refusal, adapter):
    with zipfile.ZipFile(tmp_path / "notes.zip", "w") as archive:
        archive.writestr("notes.txt", "No disk. " * 100)
    (tmp_path / "play.txt").write_text("2 disk B notes.zip")
    for options in (["--disk-a", tmp_path / "notes.zip"], ["--input", tmp_path / "play.txt"]):
        message = refusal(listener, *options, "--frames", 5, *adapter)
        assert "cannot read a disk" in message and "notes.zip" in message


@pytest.mark.parametrize("dump, cause", [("9:x.bin", "ends at frame 5"), ("300", "name a file")])
def test_a_dump_that_cannot_be(listener, refusal, dump, cause):
    assert cause in refusal(listener, "--frames", 5, "--dump", dump, status=2)


def test_a_dump_may_not_replace_an_input(listener, refusal):
    assert "replace an input" in refusal(listener, "--frames", 5, "--dump", listener, status=2)
