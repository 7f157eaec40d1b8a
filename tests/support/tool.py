"""Runs the built `spriteloom` as a user would."""

import os
import subprocess
from pathlib import Path
from typing import Mapping, Optional

ROOT = Path(__file__).resolve().parents[2]
# The tests use the sanitizer build; the benchmarks name the optimised one.
BUILD = ROOT / os.environ.get("SPRITELOOM_BUILD", "build/sanitize")
TOOL = BUILD / "bin" / "spriteloom"

# A status of their own, so that a sanitizer's report never passes for an expected failure.
SANITIZER_OPTIONS = {"ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "exitcode=99"}


def environment(extra: Optional[Mapping[str, str]] = None) -> dict[str, str]:
    own_cache = {"XDG_CACHE_HOME": str(BUILD / "cache")}
    return {**os.environ, **SANITIZER_OPTIONS, **own_cache, **(extra or {})}


def spriteloom(
    *arguments: object,
    status: int = 0,
    cwd: Optional[Path] = None,
    env: Optional[Mapping[str, str]] = None,
    timeout: float = 300,
) -> "subprocess.CompletedProcess[str]":
    """Runs the tool and asserts its exit status."""
    command = [str(part) for part in (TOOL, *arguments)]
    result = subprocess.run(
        command, cwd=cwd, env=environment(env), timeout=timeout, stdin=subprocess.DEVNULL,
        capture_output=True, text=True, errors="replace", check=False,
    )
    assert result.returncode == status, (
        f"{command} exited with {result.returncode}\n{result.stdout}{result.stderr}"
    )
    return result
