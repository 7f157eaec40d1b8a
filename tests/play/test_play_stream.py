"""`play` with a stream, in a real window."""

import json

import numpy as np
from PIL import Image
from support.display import Window, display_environment, virtual_display, window_manager
from support.streams import frames_of, rendered
from support.tool import spriteloom

SMALL = ("--size", "320x280")  # the picture is 40 rows down, clear of messages and the status bar
TOP = 40


def test_pause_step_and_seek(display, shooter_stream):
    skipped_to = 343 - 5_000_000 // frames_of(shooter_stream, 343, 343)[0]["duration_us"]
    with Window(display, shooter_stream, "--frame", 350, *SMALL) as window:
        for keys, number in [
            ([], 350), (["Right"] * 3, 353), (["shift+Left"], 343), (["Prior"], skipped_to),
            (["Home", "Left"], 1), (["End", "Right"], 400), (["3", "8", "0", "Return"], 380),
        ]:
            if keys:
                window.keys(*keys)
            window.wait_for_title(rf"paused at frame {number}\)")
            if number in (353, skipped_to):
                window.wait_for_picture(rendered(shooter_stream, number), 0, TOP)
        window.keys("space")
        window.wait_for_title(r"paused at frame 400\)")
        window.point(160, 272)
        window.xdotool("click", 1)
        window.wait_for_title(r"paused at frame 201\)")
        window.keys("space", "space", "F11")
        assert 201 <= int(window.wait_for_title(r"smooth, paused at frame (\d+)")[1]) < 400
        window.quit()


def test_modes_and_resizing(display, shooter_stream):
    exact = rendered(shooter_stream, 30, "--scale", 2)
    smooth = rendered(shooter_stream, 30, "--scale", 2, "--smooth")
    assert not np.array_equal(exact, smooth)
    with Window(display, shooter_stream, "--frame", 30, *SMALL) as window:
        window.xdotool("windowmove", window.id, 0, 0, "windowsize", window.id, 640, 480)
        window.wait_for_picture(exact, 0, TOP)
        window.keys("F11")
        window.wait_for_picture(smooth, 0, TOP)
        window.keys("F11")
        both = [rendered(shooter_stream, 30, *more) for more in ([], ["--smooth"])]
        window.wait_for_picture(np.hstack(both), 0, 140)
        window.keys("F11")
        window.wait_for_title("original")
        window.wait_for_picture(exact, 0, TOP)
        window.keys("F12")
        window.wait(lambda: (window.picture()[TOP:-TOP] != exact).any(axis=2).mean() > 0.25)
        window.keys("Escape")
        window.wait_for_picture(exact, 0, TOP)
        window.quit()


def test_full_screen_and_back(shooter_stream):
    """Only a window manager can grant it."""
    with (virtual_display(640, 480) as display, window_manager(display),
          Window(display, shooter_stream, "--frame", 30, *SMALL) as window):
        window.keys("f")
        window.wait_for_picture(rendered(shooter_stream, 30, "--scale", 2), 0, TOP)
        window.keys("f")
        window.wait_for_picture(rendered(shooter_stream, 30), 0, TOP)
        window.quit()


def test_stepping_through_commands(display, shooter_stream):
    (frame,) = frames_of(shooter_stream, 380, 380)
    commands = frame["commands"]
    ship = next(i for i, each in enumerate(commands) if each.get("name", "").startswith("ship/"))
    area = commands[ship]["area"]
    box = np.s_[area["y"]:area["y"] + area["height"], area["x"]:area["x"] + area["width"]]
    whole = rendered(shooter_stream, 380)[box]
    # The inspector takes 380 columns, and the status bar 20 rows.
    with Window(display, shooter_stream, "--frame", 380, "--size", "760x220") as window:
        def share_of_ship():
            return (window.picture()[:200, 30:350][box] == whole).all(axis=2).mean()

        window.xdotool("mousemove", 799, 599)
        window.keys(*["Up"] * (len(commands) - ship))
        window.wait_for_title(rf"command {ship}\)")
        with_ship = share_of_ship()
        window.keys("Up")
        window.wait_for_title(rf"command {ship - 1}\)")
        window.wait(lambda: share_of_ship() < with_ship - 0.25)
        panel = window.picture()[:100, 380:]
        window.point(30 + area["x"] + area["width"] // 2, area["y"] + area["height"] // 2)
        window.wait(lambda: not np.array_equal(window.picture()[:100, 380:], panel))
        window.quit()


def test_the_overlay_marks_what_no_hook_explains(display, unhooked_stream):
    truth = rendered(unhooked_stream, 40)
    drawn = (truth != truth[0, 0]).any(axis=2)
    assert 0 < drawn.mean() < 0.5
    with Window(display, unhooked_stream, "--frame", 40, *SMALL) as window:
        window.keys("u")
        window.wait(
            lambda: np.array_equal((window.picture()[TOP:-TOP] != truth).any(axis=2), drawn))
        window.quit()


def test_a_pack_reloads(display, shooter_stream, tmp_path):
    (frame,) = frames_of(shooter_stream, 380, 380)
    index = next(i for i, each in enumerate(frame["commands"])
                 if each.get("name", "").startswith("ship/"))
    ship = json.loads(
        spriteloom("info", shooter_stream, "--frame", 380, "--command", index, "--json").stdout)
    with Window(display, shooter_stream, "--frame", 380, "--pack", tmp_path, *SMALL) as window:
        before = rendered(shooter_stream, 380, "--smooth")
        window.wait_for_picture(before, 0, TOP)
        Image.new("RGB", (64, 64), "white").save(tmp_path / "new", "PNG")
        (tmp_path / "new").rename(tmp_path / f"{ship['id']}.png")
        after = rendered(shooter_stream, 380, "--pack", tmp_path)
        assert not np.array_equal(before, after)
        window.wait_for_picture(after, 0, TOP)
        window.quit()


def test_damaged_frames_are_passed_over(display, shooter_stream, tmp_path):
    data = bytearray(shooter_stream.read_bytes())
    second = data.index(b"FRMS", data.index(b"FRMS") + 1)
    data[second + 100] ^= 0xff
    (tmp_path / "damaged.loom").write_bytes(data)
    with Window(display, tmp_path / "damaged.loom", "--frame", 100, *SMALL) as window:
        window.keys("Right")
        window.wait_for_title(r"frame 201\)")
        window.keys("Left")
        window.wait_for_title(r"frame 100\)")
        assert "damaged" in window.quit()


def test_mistakes(shooter_stream):
    nowhere = display_environment("")
    result = spriteloom("play", shooter_stream, "--profile", "xenon2", status=2, env=nowhere)
    assert "--profile is for a running program" in result.stderr
    assert "400" in spriteloom("play", shooter_stream, "--frame", 401, status=1, env=nowhere).stderr
