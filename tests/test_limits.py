"""Files past a stated limit are refused early, by name, and in little memory."""

import struct
import zlib
from pathlib import Path

import pytest
from support import loom
from support.hatari import ZOOMTEXT
from support.tool import ROOT, spriteloom

STREAM = ROOT / "tests/stored/stream.loom"
# `ulimit -v` cannot be used on a build with AddressSanitizer.
CAP = {"ASAN_OPTIONS": "exitcode=99:hard_rss_limit_mb=512:quarantine_size_mb=16"}


@pytest.fixture
def refusal(tmp_path):
    def run(files, *arguments):
        for name, data in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(data)
        return spriteloom(*arguments, cwd=tmp_path, env=CAP, status=1).stderr

    return run


def png_header(width, height):
    body = b"IHDR" + struct.pack(">II5B", width, height, 8, 6, 0, 0, 0)
    chunk = struct.pack(">I", 13) + body + struct.pack(">I", zlib.crc32(body))
    return b"\x89PNG\r\n\x1a\n" + chunk + b"\0\0\0\0IDAT"


def large_sprite(number):
    head = struct.pack("<HHiiI", 1024, 1024, 0, 0, 0) + loom.text("")
    return loom.record(1, head + bytes([number & 15, number >> 4]).ljust(1 << 20, b"\0"))


def test_an_atlas_that_is_too_large_is_not_taken_for_damage(refusal):
    sprites = [loom.chunk(b"SPRT", large_sprite(number), number, 1) for number in range(70)]
    stream = loom.stream([*sprites, loom.chunk(b"FRMS", loom.frame(1), 1, 1, 70)])
    (message,) = refusal({"a.loom": stream}, "info", "a.loom").splitlines()
    assert "a.loom" in message and "67108864 pixels" in message


def test_too_many_commands(refusal):
    stream = loom.stream([loom.chunk(b"FRMS", loom.frame(1), 1, 1, 0, (1 << 18) + 1)])
    assert "262145; the limit is 262144" in refusal({"a.loom": stream}, "info", "a.loom")


@pytest.mark.parametrize("name, data, message", [
    ("a.png", png_header(60000, 60000), "8192 a side"),
    ("a.ase", struct.pack("<4x5H114x", 0xA5E0, 65535, 65535, 65535, 32), "16777216 pixels"),
    ("a.json", b"[" + b"{}," * 2_700_000 + b"{}]", "262144 lists and objects"),
    ("a.json", "{}".encode("utf-16"), "UTF-16"),
], ids=["png", "aseprite", "json", "utf-16"])
def test_art(refusal, name, data, message):
    said = refusal({name: data}, "shapes", name, "--target", "c64", "-o", "art")
    assert f"{name}: " in said and message in said


def test_a_pack_is_measured_before_any_picture_is_read(refusal):
    files = {Path(f"big/{number:032x}.png"): png_header(4096, 4096) for number in range(17)}
    said = refusal(files, "render", STREAM, "--frame", 1, "--pack", "big", "-o", "a.png")
    assert len(said.splitlines()) == 1 and "big: has 285212672 pixels" in said


@pytest.mark.parametrize("text, message", [
    (b"1 tap" + b" a" * 5000, "a.txt:1: the line passes the limit"),
    ((b"+1 tap" + b" esc" * 1024 + b"\n") * 600, "a.txt:513: the script passes the limit"),
], ids=["line", "events"])
def test_input_scripts(refusal, text, message):
    options = ["--frames", 1, "--input", "a.txt", "-o", "a.loom"]
    assert message in refusal({"a.txt": text}, "capture", ZOOMTEXT, *options)
