import pytest
from support.display import virtual_display
from support.hatari import SHOOTER, assemble_bare
from support.tool import ROOT, spriteloom


@pytest.fixture(scope="session")
def display():
    with virtual_display(800, 600) as name:
        yield name


@pytest.fixture(scope="session")
def listener(tmp_path_factory):
    folder = tmp_path_factory.mktemp("listener")
    return assemble_bare(ROOT / "tests/st/listener.s", folder / "listener.prg")


@pytest.fixture(scope="session")
def shooter_stream(tmp_path_factory):
    path = tmp_path_factory.mktemp("shooter") / "shooter.loom"
    spriteloom("capture", SHOOTER, "--profile", "xenon2", "--frames", 400, "-o", path)
    return path


@pytest.fixture(scope="session")
def unhooked_stream(tmp_path_factory):
    """Has no commands, so nothing in it is explained."""
    path = tmp_path_factory.mktemp("unhooked") / "unhooked.loom"
    spriteloom("capture", SHOOTER, "--frames", 60, "-o", path)
    return path
