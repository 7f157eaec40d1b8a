"""The page around a program: its clock, its size and its text."""

import base64
import io
import random

import numpy as np
import pytest
from PIL import Image
from support.browser import open_page
from support.program import build

TITLE = '</title><script>window.ran = 1</script> & "é" @PROGRAM@ <!--'
COUNTER = """
#include <spriteloom.h>
uint16_t frames, hooks;
static void hook(void) { ++hooks; }
void main(void) {
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLUE);
    text_print(0, 0, "Crisp");
    frame_set_hook(hook);
    for (;;) { ++frames; frame_wait(); }
}
"""


@pytest.fixture(scope="module")
def counter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a <b>page #1 é")
    (folder / "<i>.c").write_text(COUNTER)
    return build("web", [folder / "<i>.c"], folder, f"-DSPRITELOOM_TITLE={TITLE}")


def totals(program, times, label="_frames"):
    """The count after each refresh of the display."""
    script = f"{times}.map((time) => (refreshAt(time), peek({program.labels[label]}, 2)))"
    return np.array([low + 256 * high for low, high in open_page(program.path).evaluate(script)])


@pytest.mark.parametrize("rate", [24, 30, 50, 59.94, 60, 75, 120, 144, 240])
def test_sixty_frames_a_second_on_any_display(counter, rate):
    jitter = random.Random(rate)
    times = [5000 + i * 1000 / rate + jitter.uniform(-1, 1) for i in range(int(20 * rate))]
    counts = totals(counter, times)
    assert np.abs(counts - 1 - (np.array(times) - times[0]) * 0.06).max() < 1
    if rate in (30, 60):
        assert set(np.diff(counts)) == {60 // rate}
    if rate == 59.94:  # one frame is made up in 17 seconds, and jitter adds no more
        assert np.count_nonzero(np.diff(counts) != 1) == 1


def test_a_hidden_tab_is_not_made_up_for(counter):
    times = [i * 1000 / 60 + (90_000 if i >= 30 else 0) for i in range(60)]
    assert list(totals(counter, times)) == list(range(1, 61))


def test_the_hook_runs_once_a_game_frame(counter):
    assert list(totals(counter, [i * 1000 / 30 for i in range(10)], "_hooks")) == [*range(0, 20, 2)]


def test_a_title_stays_text(counter):
    page = open_page(counter.path)
    assert page.evaluate("[document.title, window.ran ?? 0]") == [TITLE, 0]


@pytest.mark.parametrize("width, height, ratio, scale", [(1001, 777, 1, 3), (700, 500, 1.5, 3)])
def test_pixels_are_whole_squares_of_the_display(counter, width, height, ratio, scale):
    page = open_page(counter.path)
    page.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
              deviceScaleFactor=ratio, mobile=False)
    page.load(counter.path.with_suffix(".html"))
    page.evaluate("refreshAt(0)")
    shot = page.call("Page.captureScreenshot")["data"]
    own = page.evaluate("document.querySelector('canvas').toDataURL()").partition(",")[2]
    page.call("Emulation.clearDeviceMetricsOverride")
    shot, own = (Image.open(io.BytesIO(base64.b64decode(d))).convert("RGB") for d in (shot, own))
    expected = np.array(own).repeat(scale, 0).repeat(scale, 1)
    assert np.array_equal(shot.crop(shot.getbbox()), expected)
