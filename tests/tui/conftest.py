import itertools
from types import SimpleNamespace

import pytest
from textual import constants

from cardtable.common import entropy
from cardtable.tui.train.plan import planner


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
def short_simulations(monkeypatch):
    """Many tests pass through the Plan view, and none should wait for its 50 million rounds."""
    monkeypatch.setattr(planner, "BATCH_ROUNDS", 20_000)
    monkeypatch.setattr(planner, "ENOUGH_ROUNDS", 40_000)
