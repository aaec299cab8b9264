import itertools
from types import SimpleNamespace

import pytest

from cardtable.common import entropy


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """Drills and deals take fresh seeds, and a test should meet the same ones on every run."""
    counter = itertools.count()
    source = SimpleNamespace(token_hex=lambda _size: f"{next(counter)} test")
    monkeypatch.setattr(entropy, "secrets", source)
