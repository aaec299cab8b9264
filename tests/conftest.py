import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from cardtable.cli.root import hold_blas_to_one_thread

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
    os.environ.pop(name, None)
os.environ.update(TERM="xterm-256color", COLORTERM="truecolor", TEXTUAL_COLOR_SYSTEM="truecolor")
# The tests start the program a thousand times, and it need be compiled only once.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
hold_blas_to_one_thread()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than the cores, since some tests spend their time waiting on a terminal or a disk."""
    return (os.cpu_count() or 1) + 2


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


def pytest_collection_finish():
    """Keeps the garbage collector from walking every module and test, over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish():
    """Pytest collects several times as it ends, and would walk every app that has run."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process it starts, gets its own data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    return folder
