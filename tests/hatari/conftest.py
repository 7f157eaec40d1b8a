import os
from pathlib import Path

import pytest
from support.tool import spriteloom

EARLIER = b"an earlier stream"


@pytest.fixture(params=["preload", "debugger", "other-hatari"])
def adapter(request, monkeypatch):
    """The options for each adapter in turn, and for the debugger of another release."""
    if request.param != "other-hatari":
        return ["--adapter", request.param]
    other = os.environ.get("SPRITELOOM_OTHER_HATARI")
    if not other:
        pytest.skip("SPRITELOOM_OTHER_HATARI does not name another release's `hatari`")
    monkeypatch.setenv("PATH", str(Path(other).parent), prepend=os.pathsep)
    return ["--adapter", "debugger"]


@pytest.fixture
def tos():
    if not os.environ.get("SPRITELOOM_TOS"):
        pytest.skip("SPRITELOOM_TOS does not name a TOS or EmuTOS image")
    return Path(os.environ["SPRITELOOM_TOS"])


@pytest.fixture
def refusal(tmp_path):
    """Runs a capture that must fail with one message and spare the output. Gives the message."""
    def run(*arguments, status=1, options=(), env=None):
        output = tmp_path / "out.loom"
        output.write_bytes(EARLIER)
        result = spriteloom("capture", *arguments, "-o", output, "--", *options,
                            status=status, env=env)
        assert output.read_bytes() == EARLIER
        assert result.stdout == ""
        messages = [text for text in result.stderr.split("spriteloom: ")[1:]
                    if ".partial" not in text]
        assert len(messages) == 1, result.stderr
        return messages[0]
    return run
