"""Both installations must work from another folder, with the checkout gone."""

import re
import shutil
import subprocess

import numpy as np
from PIL import Image
from support.tool import ROOT, spriteloom

TARGETS = ["vic20", "c64", "pet", "c128", "atari8", "nes", "x16", "mega65", "web"]


def run(*command, cwd=None):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def clone_of_working_tree(folder):
    """Goes through a commit, so that a file that git ignores is missed here too."""
    git = ("git", f"--git-dir={folder}/origin.git", "-c", "user.name=t", "-c", "user.email=t")
    run("git", "init", "--bare", folder / "origin.git")
    run(*git, f"--work-tree={ROOT}", "add", "--all", cwd=ROOT)
    run(*git, f"--work-tree={ROOT}", "commit", "--no-gpg-sign", "--message", "Test", cwd=ROOT)
    run("git", "clone", (folder / "origin.git").as_uri(), folder / "the checkout")
    return folder / "the checkout"


def check_installation(prefix, work):
    tool, data = prefix / "bin" / "spriteloom", prefix / "share" / "spriteloom"
    work.mkdir()
    swarm = sorted((data / "examples" / "swarm").glob("*.c"))
    for target in ("c64", "pet", "atari8", "nes"):
        run(tool, "run", "--target", target, *swarm, "--screenshot", "swarm.png", cwd=work)
        pixels = np.asarray(Image.open(work / "swarm.png").convert("L"))
        assert np.count_nonzero(pixels != pixels[0, 0]) > 1000
    run(tool, "build", "--target", "web", *swarm, "-o", "swarm.html", cwd=work)

    (work / "own.c").write_text("#include <spriteloom.h>\nvoid main(void) { sprites_begin(1); }\n")
    flags = run(tool, "build", "--target", "c64", "--cflags").strip()
    run("sh", "-c", f'cl65 {flags} -o own.prg own.c "$0"', data / "lib" / "c64.lib", cwd=work)
    assert {path.stem for path in (data / "lib").iterdir()} == set(TARGETS) - {"web"}

    program = data / "examples" / "st" / "zoomtext.prg"
    run(tool, "capture", program, "--profile", "xenon2", "--frames", 60, "-o", "z.loom", cwd=work)
    assert "exact_frames: 60\ncoverage: 1.0" in run(tool, "verify", "z.loom", cwd=work)
    run(tool, "render", "z.loom", "--smooth", "--scale", 2, "-o", "z.png", cwd=work)
    assert Image.open(work / "z.png").size == (640, 400)
    assert ".B \\-\\-smooth" in (prefix / "share" / "man" / "man1" / "spriteloom.1").read_text()


def test_make_install_and_the_debian_package(tmp_path):
    checkout = clone_of_working_tree(tmp_path)
    run("make", "install", f"PREFIX={tmp_path}/my tools", cwd=checkout)
    run("make", "package", cwd=checkout)
    (package,) = checkout.glob("build/spriteloom_*.deb")
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert "libglib" in depends and not re.search("hatari|vice|cc65", depends)
    run("dpkg-deb", "--extract", package, tmp_path / "other root")
    shutil.rmtree(checkout)
    check_installation(tmp_path / "my tools", tmp_path / "first game")
    check_installation(tmp_path / "other root" / "usr", tmp_path / "second game")


def test_every_subcommand_has_help_with_an_example():
    names = re.findall(r"^  (\w+) ", spriteloom("--help").stdout, re.M)
    assert {"build", "capture", "doctor"} <= set(names)
    for name in names:
        assert f"Example:\n  spriteloom {name}" in spriteloom(name, "--help").stdout
        assert "--help" in spriteloom(name, "--no-such-option", status=2).stderr
    assert re.fullmatch(r"spriteloom \d+\.\d+\.\d+\n", spriteloom("--version").stdout)


def test_doctor_says_where_to_get_what_is_missing(tmp_path):
    report = spriteloom("doctor", env={"PATH": str(tmp_path)}).stdout
    for job in [*(f"build {target}" for target in TARGETS), "run c64", "capture", "render video"]:
        assert re.search(f"^{job} +missing .*apt install", report, re.M)


def test_doctor_finds_what_is_installed():
    report = spriteloom("doctor").stdout
    for job, detail in [("build c64", "cc65"), ("run pet", "xpet"), ("capture", "Hatari 2")]:
        assert re.search(f"^{job} +found .*{detail}", report, re.M)
