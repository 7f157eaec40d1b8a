"""Runs the benchmarks, or those named as arguments, and prints each figure beside its target.

A benchmark is a module bench/bench_NAME.py whose `measure()` yields figures.
"""

import importlib
import os
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main(chosen: list[str]) -> int:
    os.environ["SPRITELOOM_BUILD"] = "build"
    sys.path.append(str(HERE.parent / "tests"))
    known = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
    if unknown := set(chosen) - set(known):
        print(f"No benchmark {', '.join(unknown)}. There are: {', '.join(known)}.", file=sys.stderr)
        return 2
    for name in chosen or known:
        print(f"\n{name}")
        for figure in importlib.import_module(f"bench_{name}").measure():
            print(f"  {figure}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
