"""Runs each cmocka program of tests/unit."""

import subprocess

import pytest
from support.tool import BUILD, ROOT, environment


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("tests/unit/*_test.c")))
def test_unit(name):
    result = subprocess.run(
        [BUILD / "unit" / name], env=environment(), capture_output=True, text=True, timeout=300
    )
    assert result.returncode == 0, result.stdout + result.stderr
