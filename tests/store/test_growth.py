"""The format can grow: a copy of the program is given new fields, and opens today's saves."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cardtable
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.store import codec
from cardtable.store.faults import BAD_CONTENT
from cardtable.store.totals import Totals
from tests.store.frozen import HELD

NEW_RULES = """
    charlie: bool = rule(
        False,
        Switch(),
        help_text="Five cards win.",
        label="Five-card Charlie",
        about="Five cards that have not bust win.",
        phrase=lambda _: "five cards win",
        told_if=lambda rules: rules.charlie,
    )
    most_chips: int | None = rule(
        None,
        WholeNumber(20),
        help_text="The tallest stack.",
        label="Tallest stack",
        about="How many chips a bet can be.",
        changes_chart=False,
    )
"""
WITH_NEW_RULES = """
import asyncio, json
from cardtable.blackjack.rules import Rules
from cardtable.game.live import Game, Seating
from tests.store.frozen import grades_and_training, open_each_and_play_on
from tests.support.commands import run
from tests.support.screen import playing

async def dialog():
    async with playing(size=(100, 40)) as player:
        await player.press("t")
        return player.screen

held = open_each_and_play_on()
greeting = run("--plain", "--profile", "v2", "--CHARLIE", "--most-chips", "5").stdout
with Game.open(Seating("v2")) as game:
    assert game.view.rules == Rules(charlie=True, most_chips=5)
print(json.dumps([held, greeting, run("edge", "--help").stdout, asyncio.run(dialog())]))
"""
ADDED = 'Field("extra", natural, added=True)'
NEW_COLUMNS = """
_TABLES = "game tables rounds replays shoes transfers grading mistakes answers memories charts"
STEPS.append(tuple(f"ALTER TABLE {name} ADD extra NOT NULL DEFAULT 0" for name in _TABLES.split()))
"""
WITH_NEW_FIELDS = """
import json
from dataclasses import replace
from cardtable.blackjack.events import HoleShown
from cardtable.game.live import Game, Seating
from cardtable.store import codec
from tests.store.frozen import open_each_and_play_on

held = open_each_and_play_on()
with Game.open(Seating("v1")) as game:
    (spot,) = game.view.spots
    spot = replace(spot, extra=3, hands=(replace(spot.hands[0], extra=2),))
    view = replace(game.view, extra=1, spots=(spot,))
    assert codec.view_from_json(json.loads(codec.dumps(codec.view_to_json(view)))) == view
    assert codec.events_from_json(codec.events_to_json([HoleShown(5, 2)])) == (HoleShown(5, 2),)
    (spot,) = game.record.round(1).final.spots
    assert game.record.totals().extra == spot.extra == spot.hands[0].extra == 0
print(json.dumps(held))
"""


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copytree(Path(cardtable.__file__).parent, tmp_path / "later" / "cardtable"))


def edit(path, old, new):
    source = path.read_text("utf-8")
    assert source.count(old) == 1
    path.write_text(source.replace(old, new), "utf-8")


def add_field(path, kind):
    """After the class's last field, wherever that is."""
    source = path.read_text("utf-8")
    (node,) = (each for each in ast.parse(source).body if getattr(each, "name", "") == kind)
    last = max(each.end_lineno for each in node.body if isinstance(each, ast.AnnAssign))
    lines = source.split("\n")
    path.write_text("\n".join([*lines[:last], "    extra: int = 0", *lines[last:]]), "utf-8")


def answer_of(copy, code):
    folders = (copy.parent, Path(__file__).parents[2], os.environ["PYTHONPATH"])
    paths = os.pathsep.join(map(str, folders))
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=copy.parent,
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return json.loads(done.stdout)


def test_a_new_rule_is_one_entry_and_every_save_opens_whole(copy):
    end = "\n    def __post_init__"
    edit(copy / "blackjack" / "rules.py", end, NEW_RULES + end)
    held, greeting, help_page, dialog = answer_of(copy, WITH_NEW_RULES)
    assert held == HELD
    assert "five cards win" in " ".join(greeting.split())
    assert "--charlie / --no-charlie" in help_page
    assert "--most-chips N" in help_page
    assert "Five-card Charlie" in dialog
    assert "Tallest stack" in dialog


def test_everything_stored_can_gain_a_field_and_every_save_opens_whole(copy):
    add_field(copy / "blackjack" / "hand.py", "Hand")
    add_field(copy / "blackjack" / "spot.py", "Spot")
    add_field(copy / "blackjack" / "view.py", "TableView")
    add_field(copy / "blackjack" / "events.py", "HoleShown")
    add_field(copy / "store" / "totals.py", "Totals")
    stored = copy / "store" / "codec.py"
    for next_name in ("_WHOLE_SPOT =", "# What carries"):
        edit(stored, f",\n)\n{next_name}", f", {ADDED},\n)\n{next_name}")
    edit(stored, "_LAYOUT = Shape(", f"_LAYOUT = Shape({ADDED},")
    edit(stored, "HoleShown, Shape(_CARD", f"HoleShown, Shape(_CARD, {ADDED}")
    edit(copy / "store" / "schema.py", "\ndef version_of", NEW_COLUMNS + "\ndef version_of")
    assert answer_of(copy, WITH_NEW_FIELDS) == HELD


VIEW = json.loads(codec.dumps(codec.view_to_json(TableView(rules=Rules(), bankroll=1, undealt=1))))
HAND = [[1, 2], 100, False, False, None, 0, 0]
SPOT = ["player", 100, [HAND], 0, None]


def with_hand(hand):
    return VIEW | {"spots": [[*SPOT[:2], [hand], *SPOT[3:]]]}


def test_the_view_that_is_spoiled_below_is_sound():
    assert codec.view_from_json(with_hand(HAND)).hands[0].cards == (1, 2)
    assert codec.view_from_json(VIEW | {"spots": [SPOT]}).spots[0].bet == 100


@pytest.mark.parametrize(
    ("read", "stored"),
    [
        (codec.view_from_json, {key: VIEW[key] for key in VIEW if key != "seen"}),
        (codec.view_from_json, VIEW | {"sean": 1}),
        (codec.view_from_json, VIEW | {"shuffled": "no"}),
        (codec.view_from_json, with_hand(HAND[:-2])),
        (codec.view_from_json, with_hand([*HAND, 0])),
        (codec.view_from_json, VIEW | {"spots": [SPOT[:-1]]}),
        (codec.view_from_json, VIEW | {"spots": [["dealer", *SPOT[1:]]]}),
        (codec.view_from_json, VIEW | {"bet": [1, 1, 1, 1]}),
        (codec.events_from_json, [["player", 0]]),
        (codec.events_from_json, [["hole", 0]]),
        (codec.rules_from_key, '{"dekcs":2}'),
        (codec.rules_from_key, '{"h17":"no"}'),
        (codec.rules_from_key, "[]"),
        (Totals.from_json, {}),
        (Totals.from_json, Totals().to_json() | {"won": "many"}),
    ],
)
def test_what_is_missing_unknown_or_wrong_is_still_damage(read, stored):
    with pytest.raises(BAD_CONTENT):
        read(stored)
