"""How a capture starts and ends."""

import json
import os
import shutil
import signal
import struct
import subprocess
import time
from pathlib import Path

import pytest
from support.hatari import ZOOMTEXT, assemble_st
from support.tool import BUILD, ROOT, TOOL, environment, spriteloom

EXITS, CRASHES, HALTS, RUNS_ON = range(4)
EARLIER = b"an earlier stream"


def ending_program(folder, ending):
    linked, program = folder / "ending.o", folder / "ending.prg"
    subprocess.run(
        ["m68k-linux-gnu-as", "-m68000", "--register-prefix-optional", "--bitwise-or",
         f"--defsym=ENDING={ending}", "-o", linked, ROOT / "tests/st/endings.s"], check=True)
    subprocess.run(["m68k-linux-gnu-objcopy", "-O", "binary", linked, program], check=True)
    return program


def frame_count(stream):
    return json.loads(spriteloom("info", stream, "--json").stdout)["frames"]


@pytest.fixture
def refusal(tmp_path):
    """Runs a capture that must fail with one message and spare the output. Gives the message."""
    def run(*arguments, status=1, options=(), env=None):
        output = tmp_path / "out.loom"
        output.write_bytes(EARLIER)
        result = spriteloom("capture", *arguments, "-o", output, "--", *options,
                            status=status, env=env)
        assert output.read_bytes() == EARLIER
        assert result.stdout == ""
        messages = [text for text in result.stderr.split("spriteloom: ")[1:]
                    if "partial.loom" not in text]
        assert len(messages) == 1, result.stderr
        return messages[0]
    return run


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


def test_a_program_that_ends_finishes_an_open_ended_capture(tmp_path):
    profile = tmp_path / "endings.lua"
    profile.write_text("""return {
      signature = { { address = 0x1102, bytes = "ENDINGS!" } },
      regions = { code = { address = 0x1100, width = 16, height = 1, count = 1 } },
    }""")
    stream = tmp_path / "out.loom"
    result = spriteloom("capture", ending_program(tmp_path, EXITS), "--profile", profile,
                        "-o", stream)
    assert "the program has ended" in result.stderr
    assert "1 sprite" in result.stdout
    assert frame_count(stream) > 3


@pytest.mark.parametrize("ending, cause", [
    (EXITS, "of 100 frames"), (CRASHES, "crashed in frame"), (HALTS, "CPU halted"),
])
def test_a_program_that_stops_early(tmp_path, refusal, ending, cause):
    assert cause in refusal(ending_program(tmp_path, ending), "--frames", 100)


def test_a_signature_that_never_matches(tmp_path, refusal):
    program = ending_program(tmp_path, RUNS_ON)
    assert "signature" in refusal(program, "--profile", "xenon2", "--frames", 5)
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


def test_a_rom_that_is_none(tmp_path, refusal):
    rom = tmp_path / "tos.img"
    rom.write_bytes(bytes(192 * 1024))
    assert "TOS" in refusal(ZOOMTEXT, "--tos", rom, "--frames", 5)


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


def test_a_change_of_machine_is_passed_on(tmp_path):
    disk = tmp_path / "blank.st"
    disk.write_bytes(bytes(360 * 1024))
    result = spriteloom("capture", disk, "--tos", idle_rom(tmp_path, 0x162), "--frames", 3,
                        "-o", tmp_path / "out.loom")
    assert "Switching to STE" in result.stderr


@pytest.mark.parametrize("options, status, cause", [
    (["--frameskips", "4"], 2, "--frameskips cannot be used"),
    (["--no-such-thing"], 2, "--no-such-thing"),
    (["--machine", "amiga"], 2, "amiga"),
    (["--machine", "Falcon"], 2, "ST or STE"),
    (["--memstate", ZOOMTEXT], 1, "not a snapshot"),
    (["--cpulevel", "1"], 1, "68000"),
])
def test_options_that_cannot_work(refusal, options, status, cause):
    assert cause in refusal(ZOOMTEXT, "--frames", 5, options=options, status=status)


def test_the_output_may_not_be_the_program(tmp_path):
    program = Path(shutil.copy(ZOOMTEXT, tmp_path))
    spriteloom("capture", program, "--frames", 1, "-o", program, status=2)
    assert program.read_bytes() == ZOOMTEXT.read_bytes()


def test_no_hatari(tmp_path, refusal):
    assert "apt install hatari" in refusal(ZOOMTEXT, env={"PATH": str(tmp_path)})


@pytest.mark.parametrize("version, variables, cause", [
    ("2.6.1", "", "is Hatari 2.6.1"),
    ("2.4.1", "", "cannot be hooked"),
    ("2.4.1", "char regs[640];", "`regs` has 640 bytes, not 632"),
    ("2.4.1", "char regs[632];", "does not export `cpufunctbl`"),
])
def test_another_hatari(tmp_path, refusal, version, variables, cause):
    source = f'int puts(const char *); {variables} int main(void) {{ puts("Hatari v{version}"); }}'
    subprocess.run(["gcc", "-rdynamic", "-xc", "-", "-o", tmp_path / "hatari"], input=source,
                   text=True, check=True)
    assert cause in refusal(ZOOMTEXT, env={"PATH": str(tmp_path)})


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


@pytest.fixture
def endless(tmp_path):
    """A capture with no --frames that has written a chunk, its Hatari's id, and its stream."""
    program = assemble_st(ROOT / "tests/st/rasters.s", tmp_path / "rasters.prg",
                          SYNC=2, SHIFT=0, STEADY=1)
    stream = tmp_path / "out.loom"
    with subprocess.Popen([TOOL, "capture", program, "-o", stream], env=environment(), text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          start_new_session=True) as tool:
        try:
            wait_until(stream.exists)
            hatari = int(Path(f"/proc/{tool.pid}/task/{tool.pid}/children").read_text())
            yield tool, hatari, stream
        finally:
            tool.kill()


def test_ctrl_c_finishes_the_stream(endless):
    tool, hatari, stream = endless
    os.killpg(tool.pid, signal.SIGINT)
    printed, _ = tool.communicate(timeout=120)
    assert tool.returncode == 0
    assert has_ended(hatari)
    assert f": {frame_count(stream)} frames, pictures only" in printed
    assert spriteloom("info", stream).stderr == ""


def test_a_killed_capture_takes_hatari_with_it(endless):
    tool, hatari, stream = endless
    tool.kill()
    wait_until(lambda: has_ended(hatari))
    assert frame_count(stream) > 0


def test_a_killed_hatari_is_reported_and_the_frames_kept(endless):
    tool, hatari, stream = endless
    os.kill(hatari, signal.SIGKILL)
    _, messages = tool.communicate(timeout=120)
    assert tool.returncode == 1 and "Hatari died after" in messages
    assert frame_count(stream) > 0
