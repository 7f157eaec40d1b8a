"""How a capture starts and ends."""

import json
import shutil
import struct
import subprocess
from pathlib import Path

import pytest
from support.hatari import ZOOMTEXT, assemble_bare, frame_count
from support.tool import BUILD, ROOT, environment, spriteloom

EXITS, CRASHES, HALTS, RUNS_ON = range(4)


def ending_program(folder, ending):
    return assemble_bare(ROOT / "tests/st/endings.s", folder / "ending.prg", ENDING=ending)


def test_runs_repeat_exactly_wherever_things_are_and_whatever_the_configuration(tmp_path):
    arguments = ["capture", "--profile", "xenon2", "--frames", "25"]
    spriteloom(*arguments, ZOOMTEXT, "-o", tmp_path / "first.loom")
    assert frame_count(tmp_path / "first.loom") == 25

    odd = tmp_path / "é: my tools"
    for part in ("bin/spriteloom", "lib/spriteloom/hatari-preload.so"):
        (odd / part).parent.mkdir(parents=True)
        shutil.copy(BUILD / part, odd / part)
    shutil.copytree(ROOT / "profiles", odd / "share/spriteloom/profiles")
    shutil.copy(ZOOMTEXT, odd)
    settings = odd / "home/.config/hatari/hatari.cfg"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Screen]\nnMonitorType = 0\n")
    (odd / "tmp").mkdir()
    subprocess.run(
        [odd / "bin/spriteloom", *arguments, ZOOMTEXT.name, "-o", "second.loom"], cwd=odd,
        env=environment({"HOME": str(odd / "home"), "TMPDIR": str(odd / "tmp")}), check=True,
        timeout=120)

    assert (odd / "second.loom").read_bytes() == (tmp_path / "first.loom").read_bytes()
    assert list(settings.parent.iterdir()) == [settings]
    assert not list((odd / "tmp").iterdir())


def test_a_program_that_ends_finishes_an_open_ended_capture(tmp_path, adapter):
    profile = tmp_path / "endings.lua"
    profile.write_text("""return {
      signature = { { address = 0x1102, bytes = "ENDINGS!" } },
      regions = { code = { address = 0x1100, width = 16, height = 1, count = 1 } },
    }""")
    stream = tmp_path / "out.loom"
    result = spriteloom("capture", ending_program(tmp_path, EXITS), "--profile", profile,
                        *adapter, "-o", stream)
    assert "the program has ended" in result.stderr
    assert "1 sprite" in result.stdout
    assert frame_count(stream) > 3


@pytest.mark.parametrize("ending, cause", [
    (EXITS, "of 100 frames"), (CRASHES, "crashed in frame"), (HALTS, "CPU halted"),
])
def test_a_program_that_stops_early(tmp_path, refusal, adapter, ending, cause):
    message = refusal(ending_program(tmp_path, ending), "--frames", 100, *adapter)
    assert cause in message
    assert not any(chatter in message for chatter in ("/proc/", "  > ", "CPU="))


def test_a_signature_that_never_matches(tmp_path, refusal, adapter):
    program = ending_program(tmp_path, RUNS_ON)
    assert "signature" in refusal(program, "--profile", "xenon2", "--frames", 5, *adapter)
    assert not list(tmp_path.glob("*.partial.loom"))


def test_a_profile_that_fails_in_a_hook(tmp_path, refusal):
    profile = tmp_path / "broken.lua"
    profile.write_text("""return { signature = { { address = 0x1102, bytes = "ENDINGS!" } },
      hooks = { [0x110a] = function() error("D0 is " .. cpu.d0) end } }""")
    message = refusal(ending_program(tmp_path, RUNS_ON), "--profile", profile, "--frames", 5)
    assert "broken.lua:2" in message and "D0 is 0" in message


@pytest.mark.parametrize("name, content, cause", [
    ("absent.prg", None, "No such file"),
    ("notes.prg", b"Some notes, in place of a program.", "not an Atari ST program"),
    ("short.prg", b"\x60\x1a\0\0\x10\0" + bytes(40), "cut short"),
    ("huge.prg", b"\x60\x1a" + bytes(8) + b"\0\xf0\0\0" + bytes(40), "too large"),
    ("GAME.ST", bytes(512), "--tos"),
], ids=["absent", "text", "short", "huge", "disk"])
def test_files_that_cannot_run(tmp_path, refusal, name, content, cause):
    if content:
        (tmp_path / name).write_bytes(content)
    message = refusal(tmp_path / name, "--frames", 5)
    assert name in message and cause in message


def test_a_rom_that_is_none(tmp_path, refusal, adapter):
    rom = tmp_path / "tos.img"
    rom.write_bytes(bytes(192 * 1024))
    assert "TOS" in refusal(ZOOMTEXT, "--tos", rom, "--frames", 5, *adapter)


def idle_rom(folder, version):
    """The least that Hatari takes for a TOS: a header, and a loop to itself."""
    header = struct.pack(">HHII", 0x602e, version, 0xe00030, 0xe00000).ljust(0x30, b"\0")
    rom = folder / "tos.img"
    rom.write_bytes((header + b"\x60\xfe").ljust(256 * 1024, b"\0"))
    return rom


@pytest.mark.parametrize("name", ["notes.st", "notes.msa", "notes.stx"])
def test_a_disk_that_is_none(tmp_path, refusal, name):
    (tmp_path / name).write_text("Some notes, in place of a disk.")
    message = refusal(tmp_path / name, "--tos", idle_rom(tmp_path, 0x206), "--frames", 5)
    assert f"{name}: not a disk image" in message


def test_a_change_of_machine_is_passed_on(tmp_path, adapter):
    disk = tmp_path / "blank.st"
    disk.write_bytes(bytes(360 * 1024))
    result = spriteloom("capture", disk, "--tos", idle_rom(tmp_path, 0x162), "--frames", 3,
                        *adapter, "-o", tmp_path / "out.loom")
    assert "Switching to STE" in result.stderr


@pytest.mark.parametrize("options, status, cause", [
    (["--frameskips", "4"], 2, "--frameskips cannot be used"),
    (["--no-such-thing"], 2, "--no-such-thing"),
    (["--machine", "amiga"], 2, "amiga"),
    (["--machine", "Falcon"], 2, "ST or STE"),
    (["--cpulevel", "1"], 1, "68000"),
])
def test_options_that_cannot_work(refusal, options, status, cause):
    assert cause in refusal(ZOOMTEXT, "--frames", 5, options=options, status=status)


def test_a_snapshot_that_is_none(refusal, adapter):
    message = refusal(ZOOMTEXT, "--frames", 5, *adapter, options=["--memstate", ZOOMTEXT])
    assert "not a snapshot" in message


def test_the_output_may_not_be_the_program(tmp_path):
    program = Path(shutil.copy(ZOOMTEXT, tmp_path))
    spriteloom("capture", program, "--frames", 1, "-o", program, status=2)
    assert program.read_bytes() == ZOOMTEXT.read_bytes()


def test_no_hatari(tmp_path, refusal):
    assert "apt install hatari" in refusal(ZOOMTEXT, env={"PATH": str(tmp_path)})


@pytest.mark.parametrize("version, variables, cause", [
    ("2.6.1", "", "is Hatari 2.6.1"),
    ("2.4.1", "", "takes no preloaded library"),
    ("2.4.1", "char regs[640];", "`regs` has 640 bytes, not 632"),
    ("2.4.1", "char regs[632];", "does not export `cpufunctbl`"),
])
def test_another_hatari(tmp_path, refusal, version, variables, cause):
    source = f'int puts(const char *); {variables} int main(void) {{ puts("Hatari v{version}"); }}'
    subprocess.run(["gcc", "-rdynamic", "-xc", "-", "-o", tmp_path / "hatari"], input=source,
                   text=True, check=True)
    assert cause in refusal(ZOOMTEXT, "--adapter", "preload", env={"PATH": str(tmp_path)})


def test_a_hatari_that_cannot_be_hooked_is_driven_through_its_debugger(tmp_path):
    wrapper = tmp_path / "hatari"
    wrapper.write_text(f'#!/bin/sh\nunset LD_PRELOAD\nexec {shutil.which("hatari")} "$@"\n')
    wrapper.chmod(0o755)
    stream = tmp_path / "out.loom"
    result = spriteloom("capture", ZOOMTEXT, "--frames", 3, "-o", stream,
                        env={"PATH": str(tmp_path)})
    assert "Using its debugger" in result.stderr
    summary = json.loads(spriteloom("info", stream, "--json").stdout)
    assert (summary["frames"], summary["metadata"]["adapter"]) == (3, "debugger")
