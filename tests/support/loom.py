"""Writes .loom files from docs/format.md alone, to hold the reader to that page."""

import ctypes
import struct
from typing import Iterable, Mapping, Sequence

_zstd = ctypes.CDLL("libzstd.so.1")
_zstd.ZSTD_compress.restype = ctypes.c_size_t
_xxhash = ctypes.CDLL("libxxhash.so.0")
_xxhash.XXH3_64bits.restype = ctypes.c_uint64

GREYS = bytes(17 * index for index in range(16) for _ in range(3))


def _checksum(data: bytes) -> int:
    return int(_xxhash.XXH3_64bits(data, ctypes.c_size_t(len(data))))


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def text(value: str) -> bytes:
    return struct.pack("<H", len(value.encode())) + value.encode()


def record(kind: int, body: bytes) -> bytes:
    return struct.pack("<BI", kind, len(body)) + body


def command(differences: Mapping[int, int]) -> bytes:
    """Takes each difference by the bit of its field."""
    ordered = [differences[bit] for bit in sorted(differences)]
    stored = [2 * each if each >= 0 else -2 * each - 1 for each in ordered]
    return b"".join(map(_varint, [sum(1 << bit for bit in differences), *stored]))


def frame(
    number: int, commands: Sequence[bytes] = (), changes: Sequence[bytes] = (),
    picture: bytes = bytes(32000),
) -> bytes:
    head = struct.pack("<IIHHII", number, 20000, 320, 200, len(changes), len(commands))
    return record(2, b"".join([head, GREYS, *changes, *commands, picture]))


def chunk(
    kind: bytes, raw: bytes, first: int = 0, count: int = 0, sprites: int = 0, commands: int = 0
) -> bytes:
    room = ctypes.create_string_buffer(len(raw) + len(raw) // 128 + 128)
    size = _zstd.ZSTD_compress(room, ctypes.c_size_t(len(room)), raw, ctypes.c_size_t(len(raw)), 1)
    payload = ctypes.string_at(room, size)
    pictures = (20000 * count, 320, 200) if kind == b"FRMS" else (0, 0, 0)
    header = b"\x89CHK" + kind + struct.pack(
        "<9IQ", first, count, sprites, commands, *pictures, size, len(raw), _checksum(payload)
    )
    return header + struct.pack("<I", _checksum(header) & 0xFFFFFFFF) + payload


def stream(chunks: Iterable[bytes], version: int = 1) -> bytes:
    data = bytearray(b"\x89LOOM\r\n\x1a" + struct.pack("<I", version))
    index = bytearray()
    for each in chunks:
        index += struct.pack("<Q", len(data)) + each[:56]
        data += each
    return bytes(data) + chunk(b"INDX", bytes(index)) + struct.pack("<Q", len(data))
