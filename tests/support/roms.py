"""ROM sets for VICE, as paths by VICE's option.

They are open-roms and our stubs, or the originals if SPRITELOOM_TEST_ROMS names a folder that has
them in VICE's layout.
"""

import os
from functools import cache
from pathlib import Path

from support.tool import BUILD

ORIGINALS = os.environ.get("SPRITELOOM_TEST_ROMS")
OPEN_ROMS = Path("/usr/share/open-roms/C64")
STUBS = BUILD / "share" / "spriteloom" / "roms"
KB = 1024

PET_ORIGINALS = {
    "2001": ("1.901439-04-07", "1.901439-09-05-02-06", "1-n.901439-03", "1.901447-08"),
    "3032": ("2.901465-03", "2.901465-01-02", "2-n.901447-24", "2.901447-10"),
    "4032": ("4.901465-22", "4.901465-23-20-21", "4-40-n-50Hz.901498-01", "2.901447-10"),
    "8032": ("4.901465-22", "4.901465-23-20-21", "4-80-b-50Hz.901474-04_", "2.901447-10"),
}


def c64() -> dict[str, str]:
    parts = {"kernal": "901227-03", "basic": "901226-01", "chargen": "901225-01"}
    if ORIGINALS:
        return {kind: f"{ORIGINALS}/C64/{kind}-{part}.bin" for kind, part in parts.items()}
    return {kind: str(OPEN_ROMS / kind) for kind in parts}


def vic20(standard: str) -> dict[str, str]:
    if ORIGINALS:
        names = {
            "kernal": "kernal.901486-07" if standard == "pal" else "kernal.901486-06",
            "basic": "basic-901486-01", "chargen": "chargen-901460-03",
        }
        return {kind: f"{ORIGINALS}/VIC20/{name}.bin" for kind, name in names.items()}
    return {"kernal": str(STUBS / "vic20"), "basic": _blank(8), "chargen": c64()["chargen"]}


def c128() -> dict[str, str]:
    if ORIGINALS:
        parts = {
            "kernal": "318020-05", "chargen": "390059-01", "basiclo": "318018-04",
            "basichi": "318019-04", "kernal64": "901227-03", "basic64": "901226-01",
        }
        paths = {kind: f"{ORIGINALS}/C128/{kind}-{part}.bin" for kind, part in parts.items()}
    else:
        paths = {
            "kernal": str(STUBS / "c128"), "chargen": _made("c128-font", 2 * _font()),
            "basiclo": _blank(16), "basichi": _blank(16),
            "kernal64": c64()["kernal"], "basic64": c64()["basic"],
        }
    paths |= {f"kernal{nation}": paths["kernal"] for nation in "de fi fr it no se ch".split()}
    return paths | {f"charg{nation}": paths["chargen"] for nation in "de fr se ch no".split()}


def pet(model: str) -> dict[str, str]:
    if ORIGINALS:
        stems = {"kernal": "kernal", "basic": "basic", "editor": "edit", "chargen": "characters"}
        return {
            kind: f"{ORIGINALS}/PET/{stem}-{part}.bin"
            for (kind, stem), part in zip(stems.items(), PET_ORIGINALS[model])
        }
    graphics, mixed = _font()[:KB], bytearray(_font()[2 * KB : 3 * KB])
    if model == "2001":
        small, capital = slice(8, 27 * 8), slice(65 * 8, 91 * 8)
        mixed[small], mixed[capital] = mixed[capital], mixed[small]
    has_crtc = model >= "4032"
    return {
        "kernal": str(STUBS / f"pet{model}{'-50' if has_crtc else ''}"),
        "basic": _blank(12 if has_crtc else 8), "editor": _blank(2),
        "chargen": _made(f"pet{model}-font", graphics + bytes(mixed)),
    }


def _font() -> bytes:
    return (OPEN_ROMS / "chargen").read_bytes()


def _blank(kilobytes: int) -> str:
    return _made(f"blank{kilobytes}", bytes(kilobytes * KB))


@cache
def _made(name: str, data: bytes) -> str:
    """Parallel tests may make the same file, so it appears in one step."""
    path = BUILD / "test-roms" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(data)
    return str(draft.replace(path))
