"""Drives VICE through its binary monitor, frame by frame.

    with Vice(program, "pal") as vice:    # stopped at the program's first instruction
        vice.next_frame()
        vice.picture(), vice.read(address, 2)

It runs on the ROMs that support.roms chooses.
"""

import os
import re
import socket
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Mapping, Sequence

import numpy as np
from support import roms
from support.program import Program
from support.recording import STICK, Frame, Inputs, Pixels, picked, split

MEMORY_GET, MEMORY_SET, CHECKPOINT_SET, JAM, STOPPED = 0x01, 0x02, 0x12, 0x61, 0x62
KEYBOARD_FEED, PING, DISPLAY_GET, RESUME = 0x72, 0x81, 0x84, 0xAA
DUMP, UNDUMP, JOYPORT_SET = 0x41, 0x42, 0xA2
SIMULATED_JOYSTICK = ["-controlport1device", "37"]
ON_EXECUTE = 4
KEY_LINES, KEY_ROWS, MODULE_HEADER = 16, 8, 22  # of a snapshot's keyboard
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class ViceMachine:
    command: Sequence[str]
    roms: Mapping[str, str]  # paths, by VICE's option
    stage_corner: Mapping[str, tuple[int, int]]  # x and y in VICE's buffer, by video standard
    ntsc_roms: Mapping[str, str] = field(default_factory=dict)  # where they differ
    has_joystick: bool = True
    simulated_joystick: bool = False  # xvic forgets a snapshot's, so the monitor moves this one
    # The line and the row of W, S, A, D, space, Q and Return.
    keys: Sequence[tuple[int, int]] = ((1, 1), (1, 5), (1, 2), (2, 2), (7, 4), (7, 6), (0, 1))

    def command_line(self, standard: str) -> list[str]:
        """Choosing a standard chooses ROMs too, so ours come after it."""
        paths = {**self.roms, **(self.ntsc_roms if standard == "ntsc" else {})}
        options = [word for kind, path in paths.items() for word in (f"-{kind}", path)]
        return [*self.command, f"-{standard}", *options]


C64 = ViceMachine(["x64sc", "-console"], roms.c64(), {"pal": (112, 0), "ntsc": (112, -19)})


def c128() -> ViceMachine:
    corners = {"pal": (8, -15), "ntsc": (8, -27)}
    return ViceMachine(["x128", "-console", "-40col"], roms.c128(), corners)


def vic20(memory: str = "none") -> ViceMachine:
    """VICE doubles this machine's pixels across."""
    return ViceMachine(
        ["xvic", "-console", "-memory", memory], roms.vic20("pal"),
        {"pal": (96, 48), "ntsc": (40, 22)}, roms.vic20("ntsc"),
        simulated_joystick=True, keys=((1, 1), (1, 5), (1, 2), (2, 2), (0, 4), (0, 6), (7, 1)),
    )


def entry_point(program: Program) -> int:
    """The address in the program's SYS line."""
    match = re.search(rb"\x9e *(\d+)", program.path.read_bytes()[:32])
    assert match, f"{program.path} has no SYS line"
    return int(match[1])


class Vice:
    def __init__(
        self, program: Program, standard: str = "pal", machine: ViceMachine = C64,
        options: Sequence[str] = (),
    ) -> None:
        self._command = machine.command_line(standard)
        self._stage_corner = machine.stage_corner[standard]
        self._machine = machine
        with ExitStack() as stack:
            self._start(stack, options, program)
            self._cleanup = stack.pop_all()

    def __enter__(self) -> "Vice":
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def next_frame(self) -> None:
        """Runs until the picture is complete. VICE looks for commands only then."""
        self._send((RESUME, b""), (PING, b""))
        self._receive(PING)

    def run_to(self, address: int) -> None:
        """Runs until the instruction at `address` is next."""
        once = struct.pack("<HH??B?", address, address, True, True, ON_EXECUTE, True)
        self._send((CHECKPOINT_SET, once))  # a temporary checkpoint also resumes
        self._receive(STOPPED)

    def picture(self) -> Pixels:
        """Colour numbers by stage position: a sprite at x, y starts at [y, x]."""
        body = self._call(DISPLAY_GET, b"\x01\x00")
        header, width, height = struct.unpack_from("<IHH", body)
        # VICE 3.7 sends four bytes too few, at the end of a line that is not displayed.
        data = body[header + 8 :].ljust(width * height, b"\0")
        pixels = np.frombuffer(data, np.uint8, width * height).reshape(height, width)
        left, top = self._stage_corner
        return np.pad(pixels[max(top, 0) :, left:], ((max(-top, 0), 0), (0, 0)))

    def read(self, address: int, size: int = 1) -> bytes:
        """What the processor would read, without side effects."""
        return self._call(MEMORY_GET, _span(address, size))[2:]

    def write(self, address: int, data: bytes) -> None:
        self._call(MEMORY_SET, _span(address, len(data)) + data)

    def type(self, text: str) -> None:
        """Feeds the KERNAL's keyboard buffer."""
        self._call(KEYBOARD_FEED, bytes([len(text)]) + text.encode("ascii"))

    def hold(self, held: int) -> None:
        """Takes `Button`s."""
        stick, keys = split(held, STICK if self._machine.has_joystick else 0)
        self.hold_devices(picked(keys, *self._machine.keys), stick)

    def hold_devices(self, keys: Sequence[tuple[int, int]], stick: int = 0) -> None:
        """The monitor cannot reach the keyboard's matrix or a joystick, but a snapshot has both."""
        matrix = np.zeros(KEY_LINES + KEY_ROWS, "<u4")
        for line, row in keys:
            matrix[line] |= 1 << row
            matrix[KEY_LINES + row] |= 1 << line
        # In VICE 3.7, this module moves the joystick in a C64's second port.
        in_snapshot = self._machine.has_joystick and not self._machine.simulated_joystick
        modules = {"JOYSTICK0": struct.pack("<H", stick)} if in_snapshot else {}
        name = bytes([len(bytes(self._snapshot))]) + bytes(self._snapshot)
        self._call(DUMP, b"\0\0" + name)
        data = bytearray(self._snapshot.read_bytes())
        for module, state in {**modules, "KEYBOARD": matrix.tobytes()}.items():
            start = data.rindex(module.encode() + b"\0") + MODULE_HEADER
            data[start : start + len(state)] = state
        self._snapshot.write_bytes(data)
        self._call(UNDUMP, name)
        if self._machine.simulated_joystick:
            self._call(JOYPORT_SET, struct.pack("<HH", 0, 0xFF ^ stick))

    def _start(self, stack: ExitStack, options: Sequence[str], program: Program) -> None:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        self._snapshot = Path(home, "snapshot.vsf")
        # Holding the port bound keeps parallel runs from choosing it too.
        reservation = stack.enter_context(socket.socket())
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reservation.bind(("127.0.0.1", 0))
        port = reservation.getsockname()[1]
        process = stack.enter_context(subprocess.Popen(
            [*self._command, *options, "+sound", "-warp", "-drive8type", "0", "-seed", "1",
             "-jamaction", "0", "+autostart-delay-random", "-autostartprgmode", "1",
             "-binarymonitor", "-binarymonitoraddress", f"ip4://127.0.0.1:{port}",
             "-moncommands", "/dev/stdin", "-autostart", program.path],
            env={"PATH": os.environ["PATH"], "HOME": home},
            stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        ))
        stack.callback(process.kill)
        self._socket = stack.enter_context(_connect(port, process))
        self._replies = stack.enter_context(self._socket.makefile("rb"))
        # VICE waits at reset for the end of its command file, so it cannot run past the start.
        self._send((PING, b""))
        assert process.stdin
        process.stdin.close()
        self._receive(PING)
        self.run_to(entry_point(program))

    def _send(self, *commands: tuple[int, bytes]) -> None:
        self._socket.sendall(b"".join(
            struct.pack("<BBIIB", 2, 2, len(body), 0, kind) + body for kind, body in commands
        ))

    def _receive(self, wanted: int) -> bytes:
        while True:
            header = self._replies.read(12)
            assert header, "VICE has ended"
            size, kind, error = struct.unpack_from("<IBB", header, 2)
            body = self._replies.read(size)
            assert kind != JAM, "the processor has jammed"
            assert not error, f"VICE refused command {wanted:#x} with error {error:#x}"
            if kind == wanted:
                return body

    def _call(self, kind: int, body: bytes) -> bytes:
        self._send((kind, body))
        return self._receive(kind)


def record(
    program: Program, standard: str, count: int, watch: Mapping[str, int],
    inputs: Inputs = None, *, machine: ViceMachine = C64,
) -> list[Frame]:
    """A `Recorder`."""
    frames = []
    options = SIMULATED_JOYSTICK if inputs and machine.simulated_joystick else ()
    inputs = inputs and {0: 0, **inputs}
    with Vice(program, standard, machine, options) as vice:
        for number in range(count):
            if inputs and number in inputs:
                vice.hold(inputs[number])
            vice.next_frame()
            memory = {name: vice.read(program.labels[name], size) for name, size in watch.items()}
            frames.append(Frame(vice.picture(), memory))
    return frames


def _span(address: int, size: int) -> bytes:
    return struct.pack("<BHHBH", 0, address, address + size - 1, 0, 0)


def _connect(port: int, process: "subprocess.Popen[bytes]") -> socket.socket:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            connection = socket.create_connection(("127.0.0.1", port), TIMEOUT_SECONDS)
        except ConnectionRefusedError:
            time.sleep(0.01)
        else:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return connection
    raise AssertionError(f"VICE did not start: {process.args!r}")
