"""What `info` tells of one pixel, one command, and the pixels that no hook explains."""

import json

import numpy as np
import pytest
from support.streams import frames_of, rendered
from support.tool import spriteloom


def info(stream, *options):
    return json.loads(spriteloom("info", stream, *options, "--json").stdout)


def test_a_pixel_of_the_ship(shooter_stream):
    commands = frames_of(shooter_stream, 380, 380)[0]["commands"]
    index = next(i for i, each in enumerate(commands) if each.get("name", "").startswith("ship/"))
    ship = commands[index]
    across, down = ship["area"]["width"] // 2, ship["area"]["height"] // 2
    x, y = ship["area"]["x"] + across, ship["area"]["y"] + down
    question = ("--frame", 380, "--pixel", f"{x},{y}")

    pixel = info(shooter_stream, *question)
    assert pixel["explained"]
    assert pixel["color"] == "#" + bytes(rendered(shooter_stream, 380)[y, x]).hex()
    top = pixel["drawn_by"]
    assert top.items() >= {**ship, "command": index, "sprite_x": across, "sprite_y": down}.items()
    assert top["source"] and top["routine"] and top == pixel["history"][-1]
    assert top["id"] == info(shooter_stream)["atlas"][ship["sprite"]]["id"]

    earlier = info(shooter_stream, *question, "--command", index - 1)
    assert earlier["history"] == pixel["history"][:-1] and earlier["drawn_by"]["name"] == "backdrop"
    assert info(shooter_stream, "--frame", 380, "--command", index).items() >= ship.items()
    text = spriteloom("info", shooter_stream, *question).stdout
    assert f"source {ship['source']:#x}  routine {ship['routine']:#x}" in text


@pytest.mark.parametrize("frames", ["20..40", "180..190", "380..390"])
def test_commands_explain_zoomed_text_stars_and_the_game(shooter_stream, frames):
    found = info(shooter_stream, "--frames", frames, "--unexplained")
    assert {each["pixels"] for each in found} == {0}


def test_with_no_hooks_nothing_is_explained(unhooked_stream):
    truth = rendered(unhooked_stream, 40)
    drawn = (truth != truth[0, 0]).any(axis=2)
    found = info(unhooked_stream, "--frame", 40, "--unexplained")
    marked = np.zeros_like(drawn)
    for run in found["runs"]:
        marked[run["y"], run["x"]:run["x"] + run["width"]] = True
    assert np.array_equal(marked, drawn) and found["pixels"] == drawn.sum() > 0
    rows, columns = np.nonzero(drawn)
    assert found["bounds"] == {"x": columns.min(), "y": rows.min(),
                               "width": np.ptp(columns) + 1, "height": np.ptp(rows) + 1}
    pixel = info(unhooked_stream, "--frame", 40, "--pixel", f"{columns[0]}, {rows[0]}")
    assert (pixel["explained"], pixel["drawn_by"]) == (False, None)


@pytest.mark.parametrize("options, status, cause", [
    (["--pixel", "1,1"], 2, "--frame"),
    (["--frame", 9, "--pixel", "1"], 2, "160,100"),
    (["--frame", 9, "--pixel", "320,0"], 1, "320x200"),
    (["--frame", 9, "--command", 0], 1, "has 0 commands"),
])
def test_questions_with_no_answer(unhooked_stream, options, status, cause):
    assert cause in spriteloom("info", unhooked_stream, *options, status=status).stderr
