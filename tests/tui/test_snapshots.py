"""The look, pinned. After a change that is meant, run `pytest --snapshot-update tests/tui`."""

from datetime import datetime
from types import SimpleNamespace

import pytest

from cardtable.settings import CoachMode, CountMode, ThemeName
from tests.support.screen import Player, closing_game, new_app

EVENING = datetime(2025, 3, 14, 20, 30).astimezone()
DECIDING = "QH KS 6C 5D"
FOUR_HANDS = "8H 6S 8D TC 8S 8C 3H TD AH 2S 2C 4S 9D 2D JS 3C"
SPLIT_THEM = "2 5 enter p p p d s h h h d"
TWENTY_ROUNDS = "enter n h s enter n s " * 10
ALL_HELP = {"coach": CoachMode.ALWAYS, "count": CountMode.SHOWN}

SCENES = {
    "take_a_seat": ((80, 24), "", {"bankroll": None}),
    "deciding": ((80, 24), "enter", {"stack": DECIDING, "coach": CoachMode.ALWAYS}),
    "deciding_large": ((120, 34), "enter", {"stack": DECIDING}),
    "deciding_smallest": ((40, 12), "enter", {"stack": DECIDING, "coach": CoachMode.ALWAYS}),
    "insurance": ((80, 24), "enter", {"stack": "9H AS 7C 5D", "theme": ThemeName.PAPER}),
    "four_hands": ((80, 24), SPLIT_THEM, {"stack": FOUR_HANDS}),
    "four_hands_smallest": ((40, 12), SPLIT_THEM, {"stack": FOUR_HANDS}),
    "ascii": ((80, 24), SPLIT_THEM, {"stack": FOUR_HANDS, "ascii": True}),
    "midnight_four_colour": (
        (80, 24),
        SPLIT_THEM,
        {"stack": FOUR_HANDS, "theme": ThemeName.MIDNIGHT, "four_colour": True, **ALL_HELP},
    ),
    "rules": ((80, 24), "t down", {}),
    "chart": ((80, 24), "enter g", {"stack": DECIDING}),
    "history": ((80, 24), f"{TWENTY_ROUNDS} [ [ down", {}),
    "spread": ((80, 24), "right", {"tab": "deck"}),
    "deal": ((80, 24), "tab tab", {"tab": "deck"}),
    "holdem": ((80, 24), "tab enter enter", {"tab": "poker"}),
    "ladder": ((80, 24), "", {"tab": "ladder"}),
    "train": ((80, 24), "", {"tab": "train"}),
}


@pytest.mark.parametrize("scene", SCENES)
def test_look(scene, snap_compare, monkeypatch):
    size, keys, options = SCENES[scene]
    monkeypatch.setattr("cardtable.store.ledger.time", SimpleNamespace(time=EVENING.timestamp))

    async def play(pilot):
        player = Player(pilot)
        await player.press(*keys.split())
        await player.wait_for_sums()

    app = new_app(**options)
    with closing_game(app):
        assert snap_compare(app, terminal_size=size, run_before=play)
