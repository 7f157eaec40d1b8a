"""Counts a 6502 program's cycles from VICE's instruction trace.

Each instruction costs what the processor's data sheet says, so cycles that the video chip takes
are left out. An interrupt's seven cycles of entry are charged to its handler.
"""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import Iterable, Iterator, Mapping, NamedTuple, Optional, Sequence

INTERRUPT_ENTRY = 7
JSR = 6

_LINE = re.compile(
    r"\.C:(\w{4})  .{11} (\w{3}) (\S*) *- A:(\w\w) X:(\w\w) Y:(\w\w) SP:(\w\w) (\S{8})"
)
_FIXED = {
    "PHA": 3, "PHP": 3, "PLA": 4, "PLP": 4, "JSR": JSR, "RTS": 6, "RTI": 6, "BRK": 7,
}
_BRANCHES = {
    "BPL": ("N", False), "BMI": ("N", True), "BVC": ("V", False), "BVS": ("V", True),
    "BCC": ("C", False), "BCS": ("C", True), "BNE": ("Z", False), "BEQ": ("Z", True),
}
_STORES = {"STA", "STX", "STY"}
_MODIFIES = {"ASL", "LSR", "ROL", "ROR", "INC", "DEC"}


class Step(NamedTuple):
    """An instruction, and the registers before it."""

    pc: int
    a: int
    sp: int
    cycles: int


def trace(command: Sequence[str], start: int, ranges: Sequence[tuple[int, int]]) -> Iterator[Step]:
    """Runs VICE to its end. Once it is at `start`, traces `ranges` of first and last address."""
    with tempfile.TemporaryDirectory() as folder:
        script, log = Path(folder, "trace.mon"), Path(folder, "trace.log")
        script.write_text(
            "".join(f"trace exec {first:04x} {last:04x}\n" for first, last in ranges)
            + f'disable\ntrace exec {start:04x}\ncommand {len(ranges) + 1} "enable"\nx\n'
        )
        subprocess.run(
            [*command, "-moncommands", script, "-monlog", "-monlogname", log],
            cwd=folder, env={"HOME": folder, "PATH": "/usr/bin:/bin"}, timeout=600, check=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )
        with log.open() as lines:
            for match in filter(None, map(_LINE.match, lines)):
                pc, mnemonic, operand, a, x, y, sp, flags = match.groups()
                indexes = int(x, 16), int(y, 16)
                cycles = instruction_cycles(int(pc, 16), mnemonic, operand, *indexes, flags)
                yield Step(int(pc, 16), int(a, 16), int(sp, 16), cycles)


def charge(
    steps: Iterable[Step], routines: Mapping[int, str], interrupts: Mapping[int, str]
) -> Iterator[tuple[Optional[str], Step]]:
    """Gives each step the name of the innermost routine or interrupt that it runs in.

    Both are known by their first address, and last until the stack is above where it was then.
    """
    running: list[tuple[str, int]] = []
    for step in steps:
        while running and step.sp > running[-1][1]:
            running.pop()
        if step.pc in interrupts:
            # What ended just before has had its stack reused by the interrupt's three bytes.
            while running and step.sp + 3 > running[-1][1]:
                running.pop()
            running.append((interrupts[step.pc], step.sp))
            step = step._replace(cycles=step.cycles + INTERRUPT_ENTRY)
        elif step.pc in routines:
            while running and step.sp >= running[-1][1]:  # its caller was not traced
                running.pop()
            running.append((routines[step.pc], step.sp))
        name = running[-1][0] if running else None
        yield name, step


def instruction_cycles(pc: int, mnemonic: str, operand: str, x: int, y: int, flags: str) -> int:
    """Exact, except that a read through a pointer is taken not to cross a page."""
    if mnemonic in _FIXED:
        return _FIXED[mnemonic]
    if mnemonic in _BRANCHES:
        flag, wanted = _BRANCHES[mnemonic]
        if (flag in flags) != wanted:
            return 2
        return 3 + (int(operand[1:], 16) >> 8 != (pc + 2) >> 8)
    if mnemonic == "JMP":
        return 5 if operand.startswith("(") else 3
    if operand in ("", "A") or operand.startswith("#"):
        return 2
    if operand.startswith("("):
        return 5 if operand.endswith("Y") and mnemonic not in _STORES else 6
    address, _, index = operand[1:].partition(",")
    cycles = (3 if len(address) == 2 else 4) + 2 * (mnemonic in _MODIFIES)
    if not index:
        return cycles
    if len(address) == 2 or mnemonic in _STORES or mnemonic in _MODIFIES:
        return cycles + 1
    return cycles + (int(address[2:], 16) + (x if index == "X" else y) > 0xFF)
