import importlib
import pkgutil

import pytest
from conformance import targets
from conformance.performance import Performance
from conformance.script import Script

DESCRIPTIONS = [
    importlib.import_module(f"{targets.__name__}.{module.name}").DESCRIPTION
    for module in pkgutil.iter_modules(targets.__path__)
]


@pytest.fixture(
    params=[(target, standard) for target in DESCRIPTIONS for standard in target.standards],
    ids=lambda pair: f"{pair[0].name}-{pair[1]}",
)
def machine(request):
    return request.param


@pytest.fixture
def target(machine):
    return machine[0]


@pytest.fixture
def standard(machine):
    return machine[1]


@pytest.fixture
def script(target):
    return Script(target)


@pytest.fixture
def perform(script, standard, tmp_path):
    return lambda: Performance(script, standard, tmp_path)
