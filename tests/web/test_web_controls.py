"""The page's gamepads and touch screen. Its keys are in the conformance suite."""

import itertools
import time

import pytest
from support.browser import open_page
from support.program import build
from support.recording import Button

SOURCE = """
#include <spriteloom.h>
uint8_t held;
void main(void) { for (;;) { held = input_read(); frame_wait(); } }
"""


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    folder = tmp_path_factory.mktemp("controls")
    (folder / "reader.c").write_text(SOURCE)
    return build("web", [folder / "reader.c"], folder)


@pytest.fixture
def page(reader):
    return open_page(reader.path)


@pytest.fixture
def held(page, reader):
    frames, address = itertools.count(), reader.labels["_held"]
    return lambda: page.evaluate(f"refreshAt({next(frames)} * 1000 / 60), peek({address}, 1)[0]")


def test_a_tap_between_two_frames_counts(page, held):
    assert held() == 0
    page.key("ArrowLeft", True)
    page.key("ArrowLeft", False)
    assert [held(), held()] == [Button.LEFT, 0]


def test_a_gamepad(page, held):
    """Chromium cannot pretend to have one, so this stands in for its list."""
    for axes, down, wanted in [
        ([0.2, -0.2], [], 0), ([0.9, -0.9], [], Button.RIGHT | Button.UP),
        ([0, 0], [0, 4, 14], Button.FIRE | Button.LEFT),
        ([], [1, 9, 13], Button.FIRE_2 | Button.START | Button.DOWN),
    ]:
        buttons = [{"pressed": int(number in down)} for number in range(17)]
        page.evaluate(f"navigator.getGamepads = () => [null, {dict(axes=axes, buttons=buttons)}]")
        assert held() == wanted


def test_touch(page, held):
    width, height = page.evaluate("[innerWidth, innerHeight]")

    def touch(kind, *points, gives):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        page.call("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
        # Chromium holds a move back until its own next frame.
        deadline = time.monotonic() + 20
        while (buttons := held()) != gives and time.monotonic() < deadline:
            time.sleep(0.02)
        assert buttons == gives

    trigger = (width - 20, height - 20)
    touch("touchStart", (150, 200), gives=0)
    touch("touchMove", (50, 200), gives=Button.LEFT)
    touch("touchStart", (50, 200), trigger, gives=Button.LEFT | Button.FIRE)
    touch("touchMove", (110, 240), trigger, gives=Button.RIGHT | Button.DOWN | Button.FIRE)
    touch("touchEnd", gives=0)
    touch("touchStart", (width - 20, 20), gives=Button.START)
    touch("touchEnd", gives=0)
