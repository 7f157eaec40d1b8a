"""Opens pages from disk in one headless Chromium, which it drives over a pair of pipes.

    page = open_page(path)       # browser.js has taken over its animation frames
    page.evaluate("refreshAt(0)")
"""

import atexit
import base64
import functools
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Mapping

import numpy as np
from support.program import Program
from support.recording import Frame, Inputs, key_changes, picked, split

# The portable colours, as docs/targets/web.md gives them.
PALETTE = ["000000", "ffffff", "e43b44", "4fe0e8", "b650d8", "4cc452", "3c64f0", "fbe35a"]
KEYS = ("KeyW", "KeyS", "KeyA", "KeyD", "Space", "KeyQ", "Enter")
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
]


class Page:
    def __init__(self) -> None:
        self._home = tempfile.mkdtemp()
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", "chromium", *FLAGS,
             *as_root, f"--user-data-dir={self._home}", "about:blank"],
            env={"PATH": os.environ["PATH"], "HOME": self._home},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
        )
        atexit.register(self._close)
        self._unread, self._session = bytearray(), {}
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Page.enable")
        source = Path(__file__).with_suffix(".js").read_text()
        self.call("Page.addScriptToEvaluateOnNewDocument", source=source)

    def call(self, method: str, **parameters: object) -> Any:
        self._send(method, parameters)
        while "id" not in (message := self._receive()):
            pass
        assert "error" not in message, message
        return message["result"]

    def evaluate(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def key(self, code: str, down: bool) -> None:
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code)

    def load(self, path: Path) -> None:
        self._send("Page.navigate", {"url": path.as_uri()})
        answered = loaded = False
        while not (answered and loaded):
            message = self._receive()
            answered |= "id" in message
            loaded |= message.get("method") == "Page.loadEventFired"

    def _send(self, method: str, parameters: Mapping[str, object]) -> None:
        assert self._process.stdin
        message = {"id": 1, "method": method, "params": parameters, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout
        searched = 0
        while (end := self._unread.find(0, searched)) < 0:
            searched = len(self._unread)
            data = os.read(self._process.stdout.fileno(), 1 << 20)
            assert data, "Chromium has ended"
            self._unread += data
        message = json.loads(self._unread[:end])
        del self._unread[: end + 1]
        return message

    def _close(self) -> None:
        self._process.communicate()  # it ends with its pipe
        shutil.rmtree(self._home, ignore_errors=True)


_page = functools.cache(Page)


def open_page(path: Path) -> Page:
    """There is one tab, so this replaces the page that was opened before."""
    named = path.with_suffix(".html")
    if named != path:
        shutil.copy(path, named)
    _page().load(named)
    return _page()


def record(
    program: Program, standard: str, count: int, watch: Mapping[str, int], inputs: Inputs = None
) -> list[Frame]:
    """A `Recorder`, on a display of 60 Hz."""
    colors = [int.from_bytes(bytes.fromhex(rgb + "ff"), "little") for rgb in PALETTE]
    spans = [[program.labels[name], size] for name, size in watch.items()]
    changes = key_changes(inputs, lambda held: picked(split(held, 0)[1], *KEYS))
    starts = sorted({0, *(frame for frame in changes if frame < count)})
    page, shots, frames = open_page(program.path), [], []
    for start, end in zip(starts, [*starts[1:], count]):
        for key, down in changes.get(start, []):
            page.key(key, down)
        shots += page.evaluate(f"recordFrames({end - start},{colors},{spans},{start})")
    for text, values in shots:
        if text:
            pixels = np.frombuffer(base64.b64decode(text), np.uint8).reshape(240, 320)
        frames.append(Frame(pixels, dict(zip(watch, map(bytes, values)))))
    return frames
