import itertools
from types import SimpleNamespace

import pytest
from textual import constants

from cardtable.common import entropy
from cardtable.settings import Speed
from cardtable.tui.train.plan import planner
from cardtable.tui.widgets import motion


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """Drills and deals take fresh seeds, and a test should meet the same ones on every run."""
    counter = itertools.count()
    source = SimpleNamespace(token_hex=lambda _size: f"{next(counter)} test")
    monkeypatch.setattr(entropy, "secrets", source)


@pytest.fixture(autouse=True)
def true_colour(monkeypatch):
    """The snapshot plugin imports Textual before its variable is set, and Windows has no other."""
    monkeypatch.setattr(constants, "COLOR_SYSTEM", "truecolor")


@pytest.fixture(autouse=True)
def endless_slow_motion(monkeypatch):
    """At slow speed a motion lasts for hours, so that no test has to race one."""
    monkeypatch.setitem(motion._STRETCH, Speed.SLOW, 100_000)


@pytest.fixture(autouse=True)
def short_simulations(monkeypatch):
    """Many tests pass through the Plan view, and none should wait for its 50 million rounds."""
    monkeypatch.setattr(planner, "BATCH_ROUNDS", 20_000)
    monkeypatch.setattr(planner, "ENOUGH_ROUNDS", 40_000)
