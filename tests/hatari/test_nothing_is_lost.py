"""Captures that are cut short keep their frames, say why, and leave no Hatari behind."""

import os
import re
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from support.hatari import assemble_bare, assemble_st, frame_count
from support.tool import ROOT, TOOL, environment, spriteloom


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
def endless(tmp_path, adapter):
    """A capture with no --frames that has written a chunk, its Hatari's id, and its stream."""
    program = assemble_st(ROOT / "tests/st/rasters.s", tmp_path / "rasters.prg",
                          SYNC=2, SHIFT=0, STEADY=1)
    stream = tmp_path / "out.loom"
    with subprocess.Popen([TOOL, "capture", program, *adapter, "-o", stream], text=True,
                          env=environment({"TMPDIR": str(tmp_path)}),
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
    assert str(stream) in spriteloom("info", stream).stderr


def test_a_killed_hatari_is_reported_and_the_frames_kept(endless):
    tool, hatari, stream = endless
    os.kill(hatari, signal.SIGKILL)
    _, messages = tool.communicate(timeout=120)
    assert tool.returncode == 1 and "Hatari died after" in messages
    assert frame_count(stream) > 0


@pytest.fixture
def looping(tmp_path):
    """A program that passes 0x110a every few frames, and a maker of profiles that hook it."""
    program = assemble_bare(ROOT / "tests/st/endings.s", tmp_path / "loop.prg", ENDING=3)

    def profile(body):
        path = tmp_path / "bad.lua"
        path.write_text(f"""return {{ signature = {{ {{ address = 0x1102, bytes = "ENDINGS!" }} }},
          hooks = {{ [0x110a] = function() if frame() > 3 then {body} end end }} }}""")
        return path
    return program, profile


FLOOD = """draw.into(0x78000) for size = 1, 1024 do draw.sprite {
  x = 0, y = 0, address = 0, width = 1024, height = size, format = { planes = 1 } } end"""


@pytest.mark.parametrize("body, cause", [
    ("error('no such sprite')", "no such sprite"),
    ("while true do end", "500 ms"),
    ("local s = 'x' while true do s = s:rep(128) end", "memory"),
    ("ram.u32(0x100000)", "RAM"),
    (FLOOD.replace("\n", ""), "(atlas|500 ms)"),
], ids=["error", "loop", "hog", "wild read", "flood"])
def test_a_bad_profile_is_stopped_and_the_frames_kept(tmp_path, adapter, looping, body, cause):
    program, profile = looping
    stream = tmp_path / "out.loom"
    result = spriteloom("capture", program, "--profile", profile(body), *adapter, "-o", stream,
                        status=1)
    assert re.search(rf"bad.lua:2: .*{cause}", result.stderr), result.stderr
    assert f"frame {frame_count(stream) + 1}" in result.stderr


def test_a_full_disk_keeps_the_finished_chunks(tmp_path, adapter):
    program = assemble_bare(ROOT / "tests/st/endings.s", tmp_path / "loop.prg", ENDING=3)
    stream = tmp_path / "out.loom"
    with subprocess.Popen([TOOL, "capture", program, *adapter, "-o", stream], env=environment(),
                          text=True, stderr=subprocess.PIPE,
                          preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN)) as tool:
        try:
            wait_until(stream.exists)
            hatari = int(Path(f"/proc/{tool.pid}/task/{tool.pid}/children").read_text())
            room = stream.stat().st_size + 20
            resource.prlimit(tool.pid, resource.RLIMIT_FSIZE, (room, room))
            _, messages = tool.communicate(timeout=120)
        finally:
            tool.kill()
    assert tool.returncode == 1 and "out.loom: cannot write: File too large" in messages
    assert has_ended(hatari)
    assert frame_count(stream) >= 100
