"""`play` with a running program, in a real window."""

import json
import os
import signal
from pathlib import Path

import numpy as np
import pytest
from support.disks import write_disk
from support.display import Window, display_environment
from support.hatari import SHOOTER, assemble_bare, frame_count, plain_screenshots
from support.streams import frames_of, rendered
from support.tool import ROOT, spriteloom

SMALL = ("--size", "320x280")  # the picture is 40 rows down, clear of messages and the status bar
TOP = 40
LOG = 0x30000
MOUSE, JOYSTICK_1, RELEASED = 0xf8, 0xff, 0x80


def step(window, frames):
    """From a pause, in tens."""
    target = window.paused_frame() + frames
    window.keys(*["shift+Right"] * (frames // 10))
    window.wait_for_title(rf"frame {target}\)")
    return target


def resume(window):
    window.keys("Pause")
    window.wait_for_title(r"\(exact\)")


def ship_of(stream, number):
    (frame,) = frames_of(stream, number, number)
    return next(each["area"] for each in frame["commands"]
                if each.get("name", "").startswith("ship/"))


def test_keys_steer_the_ship_and_the_recording_replays(display, tmp_path, shooter_stream):
    live, replay = tmp_path / "live.loom", tmp_path / "replay.loom"
    (tmp_path / "given.txt").write_text("20 tap f1\n100000 tap f2\n")
    with Window(display, SHOOTER, "--profile", "xenon2", "--frame", 320, *SMALL, "-o", live,
                "--input", "given.txt", "--record-input", "my keys.txt", cwd=tmp_path) as window:
        assert window.paused_frame() == 320
        window.keys("space")
        window.xdotool("keydown", "Left", "keydown", "Control_L")
        window.keys("Pause")
        window.wait_for_title("paused")
        window.command("s")
        window.wait(lambda: "saved the snapshot shooter.sav" in window.output())
        last = step(window, 60)
        seen = window.picture()[TOP:TOP + 200]
        window.xdotool("keyup", "Left", "keyup", "Control_L")
        window.quit()
    script = (tmp_path / "my keys.txt").read_text()
    assert "joystick left fire" in script and "press f1" in script and "press f2" in script
    assert ship_of(live, last)["x"] < ship_of(shooter_stream, 320)["x"] - 40
    assert np.array_equal(seen, rendered(live, last))

    spriteloom("capture", SHOOTER, "--profile", "xenon2", "--input", tmp_path / "my keys.txt",
               "--frames", frame_count(live), "-o", replay)
    assert replay.read_bytes() == live.read_bytes()

    restored = tmp_path / "restored.loom"
    spriteloom("capture", tmp_path / "shooter.sav", "--input", tmp_path / "my keys.txt",
               "--frames", 70, "-o", restored)
    assert json.loads(spriteloom("info", restored, "--json").stdout)["first_frame"] > 320
    assert np.array_equal(rendered(restored, last), seen)


def test_the_original_is_hataris_own_picture(display, tmp_path):
    (expected,) = plain_screenshots(SHOOTER, [60], tmp_path)
    with Window(display, SHOOTER, "--frame", 60, "--mode", "original", "--scanlines",
                *SMALL) as window:
        window.wait_for_picture(expected, 0, TOP)
        window.quit()


def test_keys_mouse_and_disks_reach_the_program(display, tmp_path, listener):
    write_disk(tmp_path / "one.st", b"D1")
    write_disk(tmp_path / "disk two.msa", b"D2")
    with Window(display, listener, "--disk-a", "one.st", "--swap", "disk two.msa", "--frame", 30,
                "--dump", "live.bin", "--record-input", "keys.txt", "-o", "live.loom", *SMALL,
                cwd=tmp_path) as window:
        window.paused_frame()
        resume(window)
        window.keys("a", "KP_Add", "Prior", "Up")

        def settle(frames=10):
            window.keys("Pause")
            step(window, frames)
            resume(window)

        settle()
        window.command("j")
        window.keys("Up")
        window.point(100, 100)
        window.xdotool("click", 1)
        window.command("d")
        window.wait(lambda: "drive A: disk two.msa" in window.output())
        window.xdotool("mousemove_relative", 20, 0, "click", 3)
        settle(50)
        window.keys("space")
        settle(30)
        window.quit()
    log = (tmp_path / "live.bin").read_bytes()[LOG:LOG + 400].rstrip(b"\0")
    heard = bytes(log[::2])
    for key in (0x1e, 0x4e, 0x62, 0x48):
        assert heard.count(key) == heard.count(key | RELEASED) == 1
    assert bytes([JOYSTICK_1, 1]) in heard and bytes([JOYSTICK_1, 0]) in heard
    assert any(head & 0xfc == MOUSE and 0 < across < 128 for head, across in zip(heard, heard[1:]))
    assert MOUSE | 1 in heard and b"D2" in log

    spriteloom("capture", listener, "--disk-a", "one.st", "--input", "keys.txt", "--frames",
               frame_count(tmp_path / "live.loom"), "-o", "replay.loom", cwd=tmp_path)
    assert (tmp_path / "replay.loom").read_bytes() == (tmp_path / "live.loom").read_bytes()


def test_sound_has_the_programs_pitch(display, tmp_path):
    tone = assemble_bare(ROOT / "tests/st/tone.s", tmp_path / "tone.prg")
    heard = tmp_path / "sound.raw"

    def loud_samples():
        data = heard.read_bytes() if heard.exists() else b""
        left = np.frombuffer(data, "<i2", len(data) // 2)[::2]
        return left[left != 0].astype(float)

    with Window(display, tone, *SMALL,
                env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}) as window:
        window.wait(lambda: len(loud_samples()) > 30000)
        window.quit()
    samples = loud_samples()[-22050:]
    assert samples.std() > 1000
    assert abs(np.argmax(abs(np.fft.rfft(samples - samples.mean()))) * 2 - 440) <= 6


def test_no_sound_device_is_a_notice(display, listener):
    result = spriteloom("play", listener, "--frames", 5, *SMALL,
                        env={**display_environment(display), "SDL_AUDIODRIVER": "absent"})
    assert result.stderr.count("playing without sound") == 1


@pytest.mark.parametrize("ending", ["close", "ctrl-c", "crash"])
def test_every_ending_finishes_the_recordings(display, tmp_path, listener, ending):
    (tmp_path / "keys.txt").write_text("earlier")
    with Window(display, listener, "--frame", 30, "-o", "out.loom", "--record-input", "keys.txt",
                *SMALL, cwd=tmp_path) as window:
        resume(window)
        window.keys("z", "Pause")
        step(window, 10)
        (hatari,) = window.children()
        if ending == "close":
            window.close()
        elif ending == "ctrl-c":
            os.killpg(window.process.pid, signal.SIGINT)
        else:
            os.kill(hatari, signal.SIGKILL)
            window.keys("p")
        said = window.finish(1 if ending == "crash" else 0)
    assert not Path(f"/proc/{hatari}").exists()
    assert frame_count(tmp_path / "out.loom") >= 40
    script = tmp_path / "keys.txt"
    if ending == "crash":
        assert "Hatari died" in said and script.read_text() == "earlier"
        script = tmp_path / "keys.partial-2.txt"
        assert script.name in said
    assert "press z" in script.read_text()


def test_no_display(listener, tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    environment = {**display_environment(""), "SDL_VIDEODRIVER": "x11,offscreen"}
    result = spriteloom("play", listener, "-o", tmp_path / "out.loom", status=1, env=environment)
    assert "no display" in result.stderr and not any(tmp_path.iterdir())


def test_a_hatari_that_cannot_be_preloaded(display, listener, tmp_path):
    (tmp_path / "hatari").write_text("#!/bin/sh\necho 'Hatari v2.6.1 - an emulator'\n")
    (tmp_path / "hatari").chmod(0o755)
    environment = {**display_environment(display), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    result = spriteloom("play", listener, status=1, env=environment)
    assert "2.6.1" in result.stderr and "Live play needs" in result.stderr


@pytest.mark.parametrize("options, status, cause", [
    (["--mode", "shiny"], 2, "is not original"),
    (["--adapter", "debugger"], 2, "too slow"),
    (["--swap", "absent.st"], 1, "No such file"),
    (["--swap", "two.st", "--record-input", "two.st"], 2, "replace an input"),
    (["-o", "same", "--record-input", "./same"], 2, "a name each"),
    (["--record-input", "absent/keys.txt"], 1, "absent"),
])
def test_mistakes_are_found_before_the_window_opens(listener, tmp_path, options, status, cause):
    write_disk(tmp_path / "two.st", b"")
    result = spriteloom("play", listener, *options, status=status, cwd=tmp_path,
                        env=display_environment(""))
    assert cause in result.stderr
