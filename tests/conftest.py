import gc
import inspect
import os
import shutil
from unittest import mock

import pytest
from hypothesis import HealthCheck, settings
from textual import _callback
from textual.css import stylesheet

from cardtable.cli.root import hold_blas_to_one_thread
from tests.support import sums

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


@pytest.fixture(autouse=True, scope="session")
def sums_done_once(tmp_path_factory, worker_id):
    """This comes after collection, so the engine's own tests have imported the real sums."""
    own = tmp_path_factory.getbasetemp()
    answers = (own if worker_id == "master" else own.parent) / "sums"
    answers.mkdir(exist_ok=True)
    start_up = tmp_path_factory.mktemp("start-up")
    shutil.copy(sums.__file__, start_up / "sitecustomize.py")
    sums.share()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(sums.FOLDER, str(answers))
        patch.setenv("PYTHONPATH", str(start_up), prepend=os.pathsep)
        yield


@pytest.fixture(autouse=True, scope="session")
def style_sheets_parsed_once():
    """Each test's app would otherwise parse the same sheets again."""
    parse, parsed = stylesheet.parse, {}

    def parse_once(*sheet, variable_tokens, **options):
        key = (*sheet, *options.items(), *map(tuple, variable_tokens.values()))
        if key not in parsed:
            parsed[key] = list(parse(*sheet, variable_tokens=variable_tokens, **options))
        return parsed[key]

    with mock.patch.object(stylesheet, "parse", parse_once):
        yield


@pytest.fixture(autouse=True, scope="session")
def signatures_read_once():
    """Textual would otherwise inspect each new closure and partial that it calls."""
    count, counted = _callback._count_parameters, {}

    def count_once(callback):
        function = getattr(callback, "__func__", callback)
        if not inspect.isfunction(function) or hasattr(function, "__wrapped__"):
            return count(callback)
        key = function.__code__, function is callback
        if key not in counted:
            counted[key] = count(callback)
        return counted[key]

    with mock.patch.object(_callback, "_count_parameters", count_once):
        yield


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
