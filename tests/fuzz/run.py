"""Runs the fuzzers side by side: run.py SECONDS [NAME...]

Each keeps its corpus, its log and what it finds in build/fuzz/runs/NAME.
"""

import re
import subprocess
import sys

from fuzz.seeds import SEEDS
from support.tool import ROOT

BUILD = ROOT / "build/fuzz"


def start(name, seconds):
    folder = BUILD / "runs" / name
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[name]):
        (folder / "corpus" / f"seed-{number}").write_bytes(seed)
    with (folder / "log").open("wb") as log:
        return subprocess.Popen(
            [BUILD / "bin" / f"{name}_fuzz", f"-max_total_time={seconds}", "-max_len=8192",
             "-malloc_limit_mb=512", "-print_final_stats=1", f"-artifact_prefix={folder}/",
             folder / "corpus"],
            cwd=ROOT, stderr=log,
        )


def main(seconds, *names):
    runs = {name: start(name, seconds) for name in names or SEEDS}
    for name, process in runs.items():
        log = BUILD / "runs" / name / "log"
        verdict = f"FAILED, see {log}" if process.wait() else "nothing found"
        counts = re.findall(r"number_of_executed_units: (\d+)", log.read_text(errors="replace"))
        print(f"{name}: {int(counts[0]) if counts else 0:,} inputs, {verdict}")
    return any(process.returncode for process in runs.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
