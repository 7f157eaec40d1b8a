import importlib
import pkgutil

import pytest
from conformance import targets
from conformance.performance import Performance
from conformance.script import Script

MODULES = [
    importlib.import_module(f"{targets.__name__}.{module.name}")
    for module in pkgutil.iter_modules(targets.__path__)
]
DESCRIPTIONS = [module.DESCRIPTION for module in MODULES]
DESCRIPTIONS += [module.CELLS for module in MODULES if hasattr(module, "CELLS")]


@pytest.fixture(
    params=[(target, standard) for target in DESCRIPTIONS for standard in target.standards],
    ids=lambda pair: "-".join([pair[0].name, *pair[0].options[1::2], pair[1]]),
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
