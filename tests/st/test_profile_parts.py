"""Profiles of several files."""

import pytest
from support.hatari import ZOOMTEXT
from support.tool import spriteloom

PROFILE = """local part = include %s
return { signature = { { address = 0x871a, bytes = "ABC" } }, hooks = { [0x7f96] = part } }
"""


def run(folder, part, name='"parts/one"', status=1):
    (folder / "game" / "parts").mkdir(parents=True, exist_ok=True)
    (folder / "game" / "parts" / "one.lua").write_text(part)
    (folder / "outside.lua").write_text("return function() end")
    (folder / "game" / "main.lua").write_text(PROFILE % name)
    return spriteloom("capture", ZOOMTEXT, "--profile", folder / "game" / "main.lua",
                      "--frames", 10, "-o", folder / "out.loom", status=status).stderr


def test_a_part_is_found_beside_the_profile_or_installed_and_runs_once(tmp_path):
    part = ('\ufeffassert(include "xenon2/zoom" == include "xenon2/zoom")\r\n'
            'return function() report("here") end')
    assert run(tmp_path, part, status=0).count("parts/one.lua:2: frame") == 1


@pytest.mark.parametrize("part, message", [
    ("\nreturn +", "parts/one.lua:2: unexpected symbol"),
    ("return function()\n\nerror('no') end", "parts/one.lua:3: frame"),
    ('include "parts/one"', "includes itself"),
    ('include "parts/two"', "parts/two.lua is no plain file"),
    ('return function() include "parts/one" end', "only while the profile loads"),
    ('return function() draw.into(0) draw.sprite { x = 0, y = 0, address = 0, width = 16, '
     'height = 2, bytes = "short" } end', "'bytes' has 5, but that size and format need 16"),
])
def test_a_mistake_in_a_part_is_named(tmp_path, part, message):
    assert message in run(tmp_path, part)


def test_a_part_cannot_lie_outside_the_profiles_folder(tmp_path):
    assert "is no name" in run(tmp_path, "", '"../outside"')
    assert "no plain file" in run(tmp_path, "", '"/outside"')
    (tmp_path / "game" / "link.lua").symlink_to(tmp_path / "outside.lua")
    assert "no plain file" in run(tmp_path, "", '"link"')
