"""`spriteloom render` at a chosen size and rate, and to GIF and MP4."""

import signal
import subprocess
import time

import numpy as np
import pytest
from PIL import Image, ImageSequence
from support import loom
from support.tool import TOOL, environment, spriteloom

ODD_NAME = "-é 100%d: 'a'"


def frame(number):
    """A white box that steps 6 pixels every third frame."""
    x = 10 + number // 3 * 6
    box = loom.command({0: x, 1: 20, 4: 1, 7: 15, 8: 10, 9: 10, 14: 2, 19: 320, 20: 200})
    picture = np.zeros((200, 160), np.uint8)
    picture[20:30, x // 2:x // 2 + 5] = 0xFF
    return loom.chunk(b"FRMS", loom.frame(number, [box], (), picture.tobytes()), number, 1, 0, 1)


@pytest.fixture
def render(tmp_path):
    (tmp_path / "box.loom").write_bytes(loom.stream(map(frame, range(3, 12))))
    return lambda *options, **keywords: spriteloom(
        "render", "box.loom", *options, cwd=tmp_path, **keywords)


def left_edge(picture, scale):
    return np.flatnonzero(np.asarray(picture)[25 * scale, :, 1] > 128)[0] / scale


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("options, places", [
    (("--smooth",), [*range(16, 28), *[28] * 6]),
    (("--smooth", "--no-interpolation"), [16] * 6 + [22] * 6 + [28] * 6),
])
def test_objects_move_in_every_picture(render, tmp_path, options, places):
    render("--fps", 100, "--scale", 2, *options, "-o", "out")
    files = sorted((tmp_path / "out").iterdir())
    assert [left_edge(Image.open(file), 2) for file in files] == places


def test_a_gif_has_the_exact_pictures_and_their_times(render, tmp_path):
    render("--fps", 25, f"--output={ODD_NAME}.GIF")
    assert names(tmp_path) == [f"{ODD_NAME}.GIF", "box.loom"]
    film = ImageSequence.Iterator(Image.open(tmp_path / f"{ODD_NAME}.GIF"))
    for picture, x in zip(film, [16, 16, 22, 28, 28], strict=True):
        expected = np.zeros((200, 320, 3))
        expected[20:30, x:x + 10] = 255
        assert np.array_equal(picture.convert("RGB"), expected)
        assert picture.info["duration"] == 40


def test_an_mp4_is_smooth_and_has_even_sides(render, tmp_path):
    result = render("--smooth", "--size", "641x400", f"--output={ODD_NAME}.mp4")
    assert "9 frames at 50 a second" in result.stderr
    raw = subprocess.check_output([
        "ffmpeg", "-v", "error", "-i", f"file:{tmp_path}/{ODD_NAME}.mp4",
        "-f", "rawvideo", "-pix_fmt", "rgb24", "-"])
    film = np.frombuffer(raw, np.uint8).reshape(-1, 400, 642, 3)
    assert [left_edge(picture, 2) for picture in film] == [16, 18, 20, 22, 24, 26, 28, 28, 28]


def test_size_aspect_and_scanlines(render, tmp_path):
    render("--frame", 3, "--size", "1000x400", "-o", "bars.png")
    assert left_edge(Image.open(tmp_path / "bars.png"), 2) == 90 + 16
    render("--frame", 3, "--scale", 2.5, "--aspect", "4:3", "--scanlines", "-o", "monitor.png")
    monitor = np.asarray(Image.open(tmp_path / "monitor.png"))
    assert monitor.shape == (600, 800, 3)
    assert monitor[60:90, 50, 0].reshape(10, 3) == pytest.approx(
        np.tile([255, 249, 127], (10, 1)), abs=2)


@pytest.mark.parametrize("options, status, message", [
    (("--fps", 60), 2, "more than the 50 that a GIF can show"),
    (("--fps", "fast"), 2, "not a number above 0"),
    (("--size", "64x40", "--scale", 2), 2, "not both"),
    (("--aspect", "16:9"), 2, "neither 4:3 nor square"),
    (("--pack", "missing"), 1, "missing: No such file"),
    ((), 1, "https://ffmpeg.org"),
])
def test_a_failure_leaves_the_old_film(render, tmp_path, options, status, message):
    (tmp_path / "old.gif").write_text("old")
    result = render(*options, "-o", "old.gif", status=status, env={"PATH": str(tmp_path)})
    assert message in result.stderr and result.stderr.count("\n") == 1
    assert names(tmp_path) == ["box.loom", "old.gif"]
    assert (tmp_path / "old.gif").read_text() == "old"


def test_ctrl_c_leaves_the_old_film(tmp_path):
    (tmp_path / "box.loom").write_bytes(loom.stream([frame(3)]))
    (tmp_path / "old.mp4").write_text("old")
    (tmp_path / "bin").mkdir()
    stuck = tmp_path / "bin" / "ffmpeg"
    stuck.write_text(f"#!/bin/sh\nsleep 0.2\n: > '{stuck}.started'\nexec sleep 60\n")
    stuck.chmod(0o755)
    with subprocess.Popen([TOOL, "render", "box.loom", "-o", "old.mp4"], cwd=tmp_path, text=True,
                          env=environment({"PATH": f"{stuck.parent}:/usr/bin:/bin"}),
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                          stderr=subprocess.PIPE) as process:
        while not stuck.with_suffix(".started").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert "interrupted" in process.stderr.read() and process.wait() == 1
    assert names(tmp_path) == ["bin", "box.loom", "old.mp4"]
    assert (tmp_path / "old.mp4").read_text() == "old"
