"""The debugger gives what preloading gives."""

import json

import pytest
from support.hatari import SHOOTER, ZOOMTEXT
from support.tool import spriteloom


@pytest.mark.parametrize("program, frames", [(ZOOMTEXT, 16), (SHOOTER, 340)], ids=["zoom", "play"])
def test_both_adapters_give_the_same_exact_commands(tmp_path, program, frames):
    (tmp_path / "play.txt").write_text("315 joystick left fire\n")
    seen = {}
    for name in ("preload", "debugger"):
        spriteloom("capture", program, "--profile", "xenon2", "--input", "play.txt", "--frames",
                   frames, "--adapter", name, "-o", "out.loom", cwd=tmp_path)
        spriteloom("verify", tmp_path / "out.loom")
        last = spriteloom("info", tmp_path / "out.loom", "--frames", f"{frames - 8}..", "--json")
        seen[name] = [(one["duration_us"], one["commands"]) for one in json.loads(last.stdout)]
    assert seen["preload"][-1][1]
    assert seen["debugger"] == seen["preload"]
