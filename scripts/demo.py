"""Runs both halves of Spriteloom on the examples, and leaves the pictures in build/demo."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from support.hatari import ZOOMTEXT, film
from support.tool import ROOT, TOOL

OUTPUT = Path("build/demo")
SWARM = ("examples/swarm/swarm.c", "examples/swarm/art.c")
ZOOM_FRAME = 40
SCALE = 4
PANEL_SIZE = (320 * SCALE, 200 * SCALE)
CAPTION_HEIGHT = 48


def spriteloom(*arguments: object) -> None:
    words = [str(argument) for argument in arguments]
    print("$ spriteloom", shlex.join(words), flush=True)
    if status := subprocess.run([TOOL, *words], check=False).returncode:
        sys.exit(status)


def side_by_side(captions: dict[str, str]) -> Image.Image:
    width, height = PANEL_SIZE
    sheet = Image.new("RGB", (width * len(captions), CAPTION_HEIGHT + height))
    for place, (name, caption) in enumerate(captions.items()):
        label = Image.new("RGB", (width // SCALE, CAPTION_HEIGHT // SCALE), "#303040")
        ImageDraw.Draw(label).text((4, 0), caption)
        left = place * width
        sheet.paste(label.resize((width, CAPTION_HEIGHT), Image.NEAREST), (left, 0))
        picture = Image.open(OUTPUT / name).resize(PANEL_SIZE, Image.NEAREST)
        sheet.paste(picture, (left, CAPTION_HEIGHT))
    return sheet


def show_capture() -> None:
    stream = OUTPUT / "zoomtext.loom"
    program = ZOOMTEXT.relative_to(ROOT)
    spriteloom("capture", program, "--profile", "xenon2", "--frames", 300, "-o", stream)
    spriteloom("verify", stream)
    render = ("render", stream, "--frame", ZOOM_FRAME, "--commands-only")
    spriteloom(*render, "-o", OUTPUT / "zoomtext-exact.png")
    spriteloom(*render, "--scale", SCALE, "--smooth", "-o", OUTPUT / "zoomtext-smooth.png")
    with tempfile.TemporaryDirectory() as folder:
        doubled = film(ZOOMTEXT, ZOOM_FRAME, Path(folder))[-1]
    Image.fromarray(doubled[::2, ::2]).save(OUTPUT / "zoomtext-hatari.png")
    captions = {
        "zoomtext-hatari.png": "Hatari",
        "zoomtext-exact.png": "Redrawn from commands",
        "zoomtext-smooth.png": f"Smooth, {SCALE}x",
    }
    side_by_side(captions).save(OUTPUT / "zoomtext-side-by-side.png")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C is no cause for a traceback
    os.chdir(ROOT)
    OUTPUT.mkdir(exist_ok=True)
    swarm = OUTPUT / "swarm.prg"
    spriteloom("build", "--target", "c64", *SWARM, "-o", swarm)
    run_swarm = ("run", "--target", "c64", swarm)
    spriteloom(*run_swarm, "--frames", 200, "--screenshot", OUTPUT / "swarm.png")
    show_capture()
    print(f"\nThe pictures are in {OUTPUT}:", *sorted(p.name for p in OUTPUT.glob("*.png")))
    if os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        print("Close the window to end the demo.")
        spriteloom(*run_swarm)


if __name__ == "__main__":
    main()
