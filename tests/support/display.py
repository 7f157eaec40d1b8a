"""An X server with no screen, and `spriteloom play` in a window on it."""

import ctypes
import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator, Mapping, Optional, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import ImageGrab
from support.tool import TOOL, environment

PATIENCE = 120
RIGHT_ALT = 108
CLIENT_MESSAGE = 33
T = TypeVar("T")


@contextmanager
def virtual_display(width: int, height: int) -> Iterator[str]:
    """Gives its name, for DISPLAY."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{width}x{height}x24",
               "-nolisten", "tcp", "-noreset", "-r"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(writing)
            with os.fdopen(reading) as announcement:
                yield f":{int(announcement.readline())}"
        finally:
            server.terminate()


def display_environment(display: str) -> dict[str, str]:
    """Keeps SDL from the desktop's own display, sound and session bus."""
    return {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}


@contextmanager
def window_manager(display: str) -> Iterator[None]:
    variables = environment({"DISPLAY": display})
    with subprocess.Popen(["evilwm", "-fn", "fixed"], env=variables) as manager:
        try:
            while subprocess.run(["xdotool", "get_num_desktops"], env=variables,
                                 capture_output=True, check=False).returncode:
                assert manager.poll() is None
                time.sleep(0.05)
            yield
        finally:
            manager.kill()


class Window:
    """Starts `play`, and gives its window the keyboard."""

    def __init__(self, display: str, *arguments: object, cwd: Optional[Path] = None,
                 env: Optional[Mapping[str, str]] = None):
        self.display = display
        self.environment = environment({**display_environment(display), **(env or {})})
        self.log = tempfile.TemporaryFile()
        self.process = subprocess.Popen(
            [str(part) for part in (TOOL, "play", *arguments)], cwd=cwd, env=self.environment,
            stdin=subprocess.DEVNULL, stdout=self.log, stderr=self.log, start_new_session=True)
        self.id = ""

    def __enter__(self) -> "Window":
        try:
            search = ("search", "--onlyvisible", "--class", "spriteloom")
            self.id = self.wait(lambda: self.xdotool(*search, check=False))
            self.xdotool("windowfocus", "--sync", self.id)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.log.close()
        if self.id:
            self.wait_until_gone()

    def wait_until_gone(self) -> None:
        while self.xdotool("getwindowname", self.id, check=False):
            time.sleep(0.05)

    def xdotool(self, *arguments: object, check: bool = True) -> str:
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=check,
                              capture_output=True, text=True, timeout=PATIENCE).stdout.strip()

    def output(self) -> str:
        return os.pread(self.log.fileno(), 1 << 20, 0).decode(errors="replace")

    def wait(self, condition: Callable[[], T]) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, f"it has exited:\n{self.output()}"
            assert time.monotonic() < deadline, f"gave up waiting:\n{self.output()}"
            time.sleep(0.05)
        return result

    def keys(self, *names: str) -> None:
        self.xdotool("key", *names)

    def command(self, name: str) -> None:
        """A key with right Alt, which goes by its code: by name, xdotool adds left Alt."""
        self.xdotool("keydown", RIGHT_ALT, "key", name, "keyup", RIGHT_ALT)

    def point(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.id, x, y)

    def wait_for_title(self, pattern: str) -> "re.Match[str]":
        match = self.wait(lambda: re.search(pattern, self.xdotool("getwindowname", self.id)))
        assert match
        return match

    def paused_frame(self) -> int:
        return int(self.wait_for_title(r"paused at frame (\d+)")[1])

    def picture(self) -> NDArray[np.uint8]:
        fields = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        place = {name: int(value) for name, value in (field.split("=") for field in fields)}
        box = (place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"])
        return np.asarray(ImageGrab.grab(box, xdisplay=self.display).convert("RGB"))

    def children(self) -> list[int]:
        listing = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True,
                                 check=False).stdout
        return [int(number) for number in listing.split()]

    def finish(self, status: int = 0) -> str:
        """Waits for the end, and gives what it printed."""
        assert self.process.wait(PATIENCE) == status, self.output()
        return self.output()

    def close(self) -> None:
        """Sends what a window manager sends for the close button."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        server = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        protocols, delete = (x11.XInternAtom(server, name, 0)
                             for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        # An XClientMessageEvent, each of whose fields takes a long.
        event = (ctypes.c_long * 24)(CLIENT_MESSAGE, 0, 0, 0, int(self.id), protocols, 32, delete)
        x11.XSendEvent(server, ctypes.c_long(int(self.id)), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(server)

    def quit(self) -> str:
        self.command("q")
        return self.finish()

    def wait_for_picture(self, expected: NDArray[np.uint8], x: int, y: int) -> None:
        height, width, _ = expected.shape
        self.wait(lambda: np.array_equal(self.picture()[y:y + height, x:x + width], expected))
