"""Single-sided floppy images in each format that capture takes."""

import binascii
import struct
from pathlib import Path

SECTOR, SECTORS, TRACKS = 512, 9, 80
TRACK = SECTOR * SECTORS


def bootable(code: bytes) -> bytes:
    """A boot sector that a ROM will run: its words add up to 0x1234."""
    geometry = struct.pack("<HBHBHHBHHH", SECTOR, 2, 1, 2, 112, SECTORS * TRACKS, 0xf8, 5,
                           SECTORS, 1)
    sector = (code[:11] + geometry + code[11 + len(geometry):]).ljust(SECTOR - 2, b"\0")
    return sector + struct.pack(">H", (0x1234 - sum(struct.unpack(">255H", sector))) & 0xffff)


def _msa(tracks: list[bytes]) -> bytes:
    header = struct.pack(">5H", 0x0e0f, SECTORS, 0, 0, TRACKS - 1)
    return header + b"".join(struct.pack(">H", TRACK) + track for track in tracks)


def _stx_track(number: int, data: bytes) -> bytes:
    """Protected as a key disk is: its last sector has bits that read differently each time."""
    fuzzy, described = 0x80, 1
    descriptors = b""
    for index in range(SECTORS):
        address = bytes([number, 0, index + 1, 2])
        crc = binascii.crc_hqx(b"\xa1\xa1\xa1\xfe" + address, 0xffff)
        descriptors += (struct.pack("<IHH", index * SECTOR, 8 * (72 + 614 * index), 0) + address +
                        struct.pack(">HBB", crc, fuzzy if index == SECTORS - 1 else 0, 0))
    body = descriptors + b"\xf0" * SECTOR + data
    header = struct.pack("<IIHHHBB", 16 + len(body), SECTOR, SECTORS, described, 6250, number, 0)
    return header + body


def write_disk(path: Path, start: bytes) -> Path:
    """An image, in the format that `path` names, of a disk that begins with `start`."""
    image = start.ljust(TRACK * TRACKS, b"\0")
    tracks = [image[at:at + TRACK] for at in range(0, len(image), TRACK)]
    if path.suffix.lower() == ".msa":
        image = _msa(tracks)
    elif path.suffix.lower() == ".stx":
        header = b"RSY\0" + struct.pack("<HHHBBI", 3, 1, 0, TRACKS, 2, 0)
        image = header + b"".join(_stx_track(*numbered) for numbered in enumerate(tracks))
    path.write_bytes(image)
    return path
