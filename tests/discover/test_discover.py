"""`spriteloom discover`, and captures with the profiles that it drafts."""

import json
import os
import re

import numpy as np
import pytest
from PIL import Image
from support.discovery import SPRITES, atlas_of, build_program, trimmed
from support.hatari import SHOOTER, ZOOMTEXT
from support.streams import frames_of, verdict
from support.tool import ROOT, spriteloom

STE = ("--", "--machine", "ste")
FLYTHROUGH = 0x85B4


def discover(program, folder, frames, *options):
    profile = folder / "found.lua"
    result = spriteloom("discover", program, "--frames", frames, "--json", "-o", profile, *options)
    return profile, json.loads(result.stdout)


def capture(program, profile, frames, script, *options):
    stream = profile.with_suffix(".loom")
    profile.with_suffix(".txt").write_text(script)
    spriteloom("capture", program, "--profile", profile, "--frames", frames, "-o", stream,
               "--input", profile.with_suffix(".txt"), *options)
    return stream


def assert_true_sprites(stream, first, last):
    assert verdict(stream, first, last)["coverage"] == 1
    atlas = {trimmed(pixels) for _, _, pixels in atlas_of(stream)}
    assert atlas >= {trimmed(sprite) for sprite in SPRITES}
    assert len(atlas) <= len(SPRITES) + 3, "the backdrop and two first screens are the only others"


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled")
    program = build_program("compiled", folder)
    return program, *discover(program, folder, 80)


def test_screens_flip_and_routines_are_reported(compiled):
    _, _, findings = compiled
    assert {0xA0000, 0xA7E00} <= {screen["address"] for screen in findings["screens"]}
    assert len(findings["flips"]) == 1 and findings["flips"][0]["count"] > 60
    backdrop, cast = findings["routines"]
    assert backdrop["typical_size"] == {"width": 320, "height": 120}
    assert 0.8 < backdrop["calls_per_frame"] <= 1.02
    assert backdrop["share"] + cast["share"] == pytest.approx(1)
    (picture,) = findings["backdrops"]
    assert any(read["first"] <= picture["address"] < read["last"] for read in backdrop["reads"])
    assert cast["compiled_sprites"] > 16 and cast["pictures"] == len(SPRITES) - 2
    assert np.asarray(Image.open(cast["sheet"])).std() > 0


def test_compiled_sprites_have_true_masks_even_if_discovery_never_saw_them(compiled):
    program, profile, _ = compiled
    assert_true_sprites(capture(program, profile, 100, "30 press a\n"), 1, 100)


def test_scrolling_by_copying_the_other_screen_adds_no_sprites(tmp_path):
    program = build_program("compiled", tmp_path, FROM_SCREEN=1)
    profile, _ = discover(program, tmp_path, 20)
    assert_true_sprites(capture(program, profile, 50, "22 press a\n"), 1, 50)


def test_a_relocatable_profile_follows_its_signature(compiled, tmp_path):
    _, profile, findings = compiled
    moved = build_program("compiled", tmp_path, padding=0x234)
    fixed = spriteloom("capture", moved, "--profile", profile, "--frames", 10,
                       "-o", tmp_path / "out.loom", status=1)
    assert "signature never matched" in fixed.stderr
    following = tmp_path / "following.lua"
    following.write_text(profile.read_text().replace("return {", "return { relocatable = true,"))
    stream = capture(moved, following, 100, "30 press a\n")
    assert_true_sprites(stream, 1, 100)
    routines = {command["routine"] for command in frames_of(stream, 100, 100)[0]["commands"]}
    assert routines >= {routine["entry"] for routine in findings["routines"]}, "hooks have fired"


def test_blitted_sprites_are_decoded_from_memory(tmp_path):
    program = build_program("blitter", tmp_path)
    profile, findings = discover(program, tmp_path, 80, *STE)
    (sprite,) = (routine["sprite"] for routine in findings["routines"] if routine["sprite"])
    assert [sprite[field] for field in ("source", "x", "y", "height")] == [
        "cpu.a4", "cpu.d6w", "cpu.d7w", "ram.s16(source)"]
    assert (sprite["format"]["interleave"], sprite["format"]["mask"]) == ("plane", "first")
    assert sum(routine["blitter"] for routine in findings["routines"]) == 2
    assert_true_sprites(capture(program, profile, 100, "30 press a\n", *STE), 1, 100)

    # With a wrong source, what was drawn is captured instead, and its offcuts are merged.
    profile.write_text(profile.read_text().replace("cpu.a4", "cpu.a4 + 6"))
    assert_true_sprites(capture(program, profile, 160, "30 press a\n", *STE), 1, 160)


def test_the_shooter_against_its_own_profile(tmp_path):
    profile, findings = discover(SHOOTER, tmp_path, 600)
    assert [r["sprite"]["format"]["interleave"] for r in findings["routines"] if r["sprite"]] == [
        "row"]
    script = "300 joystick left fire\n470 joystick up right fire\n600 joystick down\n"
    stream = capture(SHOOTER, profile, 760, script)
    assert verdict(stream, 1, 760)["coverage"] == 1
    found = [trimmed(pixels) for _, _, pixels in atlas_of(stream)]
    known = tmp_path / "known.lua"
    known.write_text((ROOT / "profiles" / "xenon2.lua").read_text())
    truth = atlas_of(capture(SHOOTER, known, 760, script))
    shown = [trimmed(pixels) for _, uses, pixels in truth if uses]
    assert len(shown) > 70
    assert sum(sprite in found for sprite in shown) >= 0.9 * len(shown)
    assert len(found) <= 2 * len(truth)


def test_a_missing_hook_is_named_and_the_draft_for_it_fills_the_gap(tmp_path):
    whole = spriteloom("discover", ZOOMTEXT, "--profile", "xenon2", "--frames", 30)
    assert whole.stdout == "The profile misses pixels in 0 of 30 frames.\n"

    source = (ROOT / "profiles" / "xenon2.lua").read_text()
    starless = tmp_path / "starless.lua"
    starless.write_text(re.sub(r"(?m)^ *\[FLY_STARS\] = .*$", "", source))
    draft, findings = discover(ZOOMTEXT, tmp_path, 30, "--profile", starless)
    (routine,) = findings["routines"]
    assert FLYTHROUGH in (routine["entry"], *routine["callers"])
    assert routine["missed"]["frames"][-1]["last"] == 30

    hook = re.search(r"(?s)\[0x\w+\] = function.*end,", draft.read_text())[0]
    starless.write_text(starless.read_text().replace("hooks = {", "trace = {}, hooks = {" + hook))
    assert verdict(capture(ZOOMTEXT, starless, 30, ""), 16, 30)["coverage"] == 1


def test_refusals_leave_the_output_alone(compiled, tmp_path):
    program, profile, _ = compiled
    output = tmp_path / "mine.lua"
    output.write_text("mine")
    for arguments, status, message in (
        (("--frames", 20, "--adapter", "debugger"), 1, "debugger cannot show"),
        (("--frames", 2), 1, "nothing was drawn"),
        (("--frames", 2, "--profile", "absent"), 1, "no profile named"),
    ):
        result = spriteloom("discover", program, "-o", output, *arguments, status=status)
        assert message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mine.lua"]
    assert output.read_text() == "mine"
    assert "PROFILE.lua" in spriteloom("discover", program, status=2).stderr
    assert "debugger cannot show" in spriteloom(
        "capture", program, "--profile", profile, "--adapter", "debugger", "--frames", 5,
        "-o", tmp_path / "out.loom", status=1).stderr


@pytest.mark.skipif(not os.environ.get("SPRITELOOM_TOS"), reason="SPRITELOOM_TOS names no ROM")
def test_a_program_that_tos_loads_elsewhere(tmp_path):
    tos = ("--tos", os.environ["SPRITELOOM_TOS"])
    profile, _ = discover(build_program("compiled", tmp_path), tmp_path, 700, *tos)
    moved = build_program("compiled", tmp_path, padding=0x234)
    assert_true_sprites(capture(moved, profile, 760, "650 press a\n", *tos), 660, 760)
