import os
import re
import shlex
import subprocess

import pytest
from support.tool import ROOT, spriteloom

MAIN = "int main(void) { return 0; }\n"
CALLS_MARK = "extern const char mark[];\nint main(void) { return mark[0]; }\n"


def mark(number):
    return f"const char mark[] = {{0xde, 0xad, {number}, 0xef}};\n"


def marked(number):
    return bytes([0xDE, 0xAD, number, 0xEF])


@pytest.fixture
def project(tmp_path):
    class Project:
        folder = tmp_path

        def write(self, **files):
            for name, text in files.items():
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_bytes(text.encode())

        def build(self, *arguments, status=0, env=None):
            result = spriteloom(
                "build", "--target", "c64", "-o", "out.prg", *arguments,
                cwd=tmp_path, status=status, env=env,
            )
            return result.stderr if status else (tmp_path / "out.prg").read_bytes()

    return Project()


def test_a_comment_defines_macros_for_its_own_machine(project):
    project.write(**{"main.c": (
        "\ufeff/* spriteloom C64: -D SPRITES_MAX=9 -DMORE */\r\n"
        "// spriteloom nes: -D SPRITES_MAX=40\r\n"
        "#include <spriteloom.h>\r\n" + mark("SPRITES_MAX + MORE") + CALLS_MARK
    )})
    assert marked(10) in project.build("main.c")
    assert marked(21) in project.build("main.c", "-D", "SPRITES_MAX=20")
    for comment, cause in (("c65: -D A", "c65"), ("c64: -D A --map x", "may only hold")):
        project.write(**{"main.c": f"// spriteloom {comment}\n{MAIN}"})
        assert cause in project.build("main.c", status=1)


def test_awkward_names_build_and_leave_no_litter(project):
    files = {"-a b é.c": CALLS_MARK, "@x/m.C": mark(1), "y/m.C": "char other;\n"}
    project.write(**files)
    scratch = project.folder / "tmp"
    scratch.mkdir()
    program = project.build("--", *files, env={"TMPDIR": str(scratch)})
    assert program.startswith(b"\x01\x08") and marked(1) in program
    found = {str(p.relative_to(project.folder)) for p in project.folder.rglob("*")}
    assert found == {*files, "@x", "y", "tmp", "out.prg"}


def test_a_byte_order_mark_and_crlf_change_nothing(project):
    source = '#include "mark.h"\n' + CALLS_MARK
    project.write(**{"d/a.c": source, "d/mark.h": mark(1)})
    clean = project.build("d/a.c")
    project.write(**{"d/a.c": "\ufeff" + source.replace("\n", "\r\n")})
    assert project.build("d/a.c") == clean
    project.write(**{"d/a.c": "\ufeff\nint a = nothing;\n"})
    assert re.search(r"\nd/a\.c[(:]2", project.build("d/a.c", status=1))
    project.write(**{"d/a.c": source, "d/mark.h": "\ufeff" + mark(1)})
    assert project.build("d/a.c") == clean
    project.write(**{"a.c": source})
    assert "d/mark.h: starts with a byte-order mark" in project.build("a.c", "-I", "d", status=1)


def test_assembly_and_linker_configurations_may_be_marked_too(project):
    files = {
        "m.s": '.include "m.inc"\n.export _mark\n_mark: .byte $de, $ad, NUMBER, $ef\n',
        "m.inc": "NUMBER = 7\n", "a.c": CALLS_MARK,
        "own.cfg": (ROOT / "tests/c64/high.cfg").read_text(),
    }
    project.write(**files)
    clean = project.build("a.c", "m.s", "--config", "own.cfg")
    for name, text in files.items():
        project.write(**{name: "\ufeff\r\n" + text.replace("\n", "\r\n")})
    assert marked(7) in clean and project.build("a.c", "m.s", "--config", "own.cfg") == clean
    project.write(**{"own.cfg": "\ufeff\nnonsense"})
    assert re.search(r" own\.cfg[(:]2", project.build("a.c", "m.s", "-C", "own.cfg", status=1))


def test_a_macro_may_be_an_address_in_any_spelling(project):
    project.write(**{"a.c": mark("AT >> 8") + CALLS_MARK})
    for address in ("$9DC0", "0x9dc0", "40384"):
        assert marked(0x9D) in project.build("a.c", "-D", f"AT={address}")


@pytest.mark.parametrize("options", [["-D", "N=7", "-I", "inc"], ["-DN=7", "-Iinc"]])
def test_defines_and_includes_reach_c_and_assembly(project, options):
    project.write(**{
        "a.c": "#include <b.h>\n" + CALLS_MARK, "inc/b.h": mark("N + FLAG"),
        "c.s": '.include "c.inc"\n', "inc/c.inc": ".byte $de, $ad, N + 2 * FLAG, $ef\n",
    })
    program = project.build(*options, "-D", "FLAG", "-D", 'TEXT="a b"', "a.c", "c.s")
    assert marked(8) in program and marked(9) in program


@pytest.mark.parametrize("named", [["art.c"], ["art.c64.c"], ["art.c", "art.c64.c", "art.pet.c"]])
def test_the_twin_is_taken(project, named):
    project.write(**{"a.c": CALLS_MARK, "art.c": mark(1), "art.c64.c": mark(2), "art.pet.c": "?"})
    program = project.build("a.c", *named)
    assert marked(2) in program and marked(1) not in program


def test_only_what_is_called_links(project):
    call = "#include <spriteloom/text.h>\nint main(void) { text_put_color(0, 0, 1); return 0; }\n"
    project.write(**{"a.c": call})
    project.build("a.c", "--labels", "labels", "--map", "map")
    labels = (project.folder / "labels").read_text()
    assert "._text_put_color" in labels and "text_print" not in labels and "sprites" not in labels
    assert "a.c.o" in (project.folder / "map").read_text()


def test_a_config_of_ones_own(project):
    stock = subprocess.check_output(["cl65", "--print-target-path"], text=True).strip()
    with open(f"{stock}/../cfg/c64.cfg") as config:
        project.write(**{"a.c": MAIN, "my.cfg": config.read().replace("$0801", "$1001")})
    assert project.build("a.c", "--config", "my.cfg").startswith(b"\x01\x10")


def test_the_library_serves_a_plain_cl65_build(project):
    call = '#include <spriteloom/text.h>\nint main(void) { text_print(0, 0, "a"); return 0; }\n'
    project.write(**{"a.c": call})
    spriteloom("build", "-t", "c64", "--library", "-o", "loom.lib", cwd=project.folder)
    flags = shlex.split(spriteloom("build", "-t", "c64", "--cflags").stdout)
    command = ["cl65", "-Oirs", *flags, "-o", "own.prg", "a.c", "loom.lib"]
    subprocess.run(command, cwd=project.folder, check=True)
    assert (project.folder / "own.prg").read_bytes() == project.build("a.c")


@pytest.mark.parametrize("source, message", [
    ("\nint main(void) { return nothing; }\n", r"\na\.c[(:]2.*nothing"),
    ("void absent(void);\nint main(void) { absent(); return 0; }\n", "_absent"),
])
def test_errors_pass_through_and_the_old_output_stays(project, source, message):
    project.write(**{"a.c": source, "out.prg": "old"})
    assert re.search(message, project.build("a.c", status=1))
    assert (project.folder / "out.prg").read_text() == "old"


def test_a_program_too_big_is_told_by_exactly_how_much(project):
    big = "const char a[30000] = {1}, b[B] = {1}; char c[3000];\n"
    project.write(**{"a.c": big + MAIN})
    message = project.build("a.c", "-DB=30000", status=1)
    excess = int(re.search(r"(\d+) bytes too big for the c64", message)[1])
    project.build("a.c", f"-DB={30000 - excess}")
    assert " 1 byte too big" in project.build("a.c", f"-DB={30001 - excess}", status=1)


@pytest.mark.parametrize("output", ["a.c", "link.prg", "other.s", "a.h"])
def test_sources_are_not_overwritten(project, output):
    project.write(**{"a.c": MAIN})
    os.link(project.folder / "a.c", project.folder / "link.prg")
    result = spriteloom("build", "-t", "c64", "a.c", "-o", output, cwd=project.folder, status=2)
    assert "will not write over a source" in result.stderr
    assert (project.folder / "a.c").read_text() == MAIN


@pytest.mark.parametrize("arguments, status, message", [
    (["absent.c"], 1, "absent.c: No such file"),
    (["notes.txt"], 1, "notes.txt: is not a source file"),
    (["a.c", "--config", "absent.cfg"], 1, "absent.cfg: No such file"),
    (["a.c", "--target", "c65"], 2, "The targets are:"),
    (["a.c", "-D", "1=2"], 2, "write NAME or NAME=VALUE"),
    ([], 2, "give source files"),
])
def test_bad_requests(project, arguments, status, message):
    project.write(**{"a.c": MAIN, "notes.txt": ""})
    assert message in project.build(*arguments, status=status)


def test_a_missing_toolchain_says_where_to_get_it(project):
    project.write(**{"a.c": MAIN})
    assert "apt install cc65" in project.build("a.c", status=1, env={"PATH": str(project.folder)})


@pytest.mark.parametrize("options, twins, chosen", [
    ("c64", "c64 cells", "c64"), ("c64 --layer cells", "c64 cells", "cells"),
    ("c64 --layer cells", "c64", "c64"), ("vic20", "vic20 cells", "vic20"),
    ("vic20", "c64 cells", "cells"),
])
def test_the_cell_layer_has_twins(options, twins, chosen, tmp_path):
    for twin in twins.split():
        text = "void main(void) {}\n" if twin == chosen else "#error wrong twin\n"
        (tmp_path / f"game.{twin}.c").write_text(text)
    for sources in ([tmp_path / "game.c"], sorted(tmp_path.glob("*.c"))):
        spriteloom("build", "--target", *options.split(), *sources, "-o", tmp_path / "game.prg")


def test_an_unknown_layer():
    result = spriteloom("build", "--target", "c64", "--layer", "tiles", "--cflags", status=2)
    assert "native cells" in result.stderr


SPRITES = "#include <spriteloom.h>\nvoid main(void) { sprites_begin(1); sprites_update(); }\n"


def test_a_programs_macros_and_headers_do_not_reach_the_runtime(project):
    project.write(**{"a.c": SPRITES, "own/engine.inc": "not the library's"})
    assert project.build("a.c", "-D", "HEIGHT=3", "-I", "own") == project.build("a.c")


def test_the_cached_runtime_follows_the_options_and_is_optional(project):
    project.write(**{"a.c": SPRITES})
    cache = {"XDG_CACHE_HOME": str(project.folder / "cache")}
    first = project.build("a.c", env=cache)
    assert len(project.build("a.c", "-D", "SPRITES_MAX=8", env=cache)) < len(first)
    assert project.build("a.c", "-D", "LEVEL=2", env=cache) == first
    assert len(list(project.folder.glob("cache/spriteloom/libraries/*"))) == 2
    assert project.build("a.c", env={"XDG_CACHE_HOME": str(project.folder / "a.c")}) == first
