"""Indices that the engine works out."""

from itertools import product

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.coach import ask
from cardtable.coach.cards_left import full_shoe, less, typical_unseen
from cardtable.coach.chart import COLUMNS, ROW_NAMES, plays_in
from cardtable.coach.count import HI_LO
from cardtable.coach.engine.crossings import crossing
from cardtable.coach.indices import (
    FAB_4,
    ILLUSTRIOUS_18,
    governing,
    index_among,
    index_for,
    index_plays,
)
from cardtable.coach.verdicts import Situation
from tests.coach.positions import described
from tests.support.commands import reference, run_json

ONE_DECK = Rules(decks=1)


@pytest.mark.parametrize(("decks", "count"), [(1, -10.5), (1, 10.5), (6, 0), (8, 3.25)])
def test_a_typical_shoe_is_half_dealt_and_has_the_count_asked_for(decks, count):
    unseen = typical_unseen(
        less(full_shoe(Rules(decks=decks)), (6, 6, 6)), 26 * decks, HI_LO, count
    )
    assert sum(unseen) == pytest.approx(26 * decks)
    assert -HI_LO.running_count(unseen) * 52 / sum(unseen) == pytest.approx(count, abs=1e-9)
    assert min(unseen) > 0


@pytest.mark.parametrize("count", [-20, 20])
@pytest.mark.parametrize(("hand", "up"), [("22223333", "4"), ("AAAAT6", "T"), ("AA", "A")])
def test_the_most_lopsided_typical_shoes_give_sound_values(hand, up, count):
    advice = ask.advise_at(described(hand, up, decks=1), count)
    assert -1 <= advice.values[Play.HIT] <= 1
    assert -1 <= advice.values[Play.STAND] <= 1
    assert 0 < advice.dealer_busts < 1


def test_the_engine_finds_the_published_numbers():
    published = ILLUSTRIOUS_18 + FAB_4
    gaps = [abs(crossing(Rules(), HI_LO, entry, 10) - entry.index) for entry in published]
    assert (gaps.count(0), gaps.count(1)) == (19, 3)


@pytest.mark.parametrize(
    "row",
    reference("hilo_indices_simulated")["indices"],
    ids=lambda row: f"{row['rules'][1]}-{row['hand']}v{row['up']}",
)
def test_an_index_is_the_one_that_earns_most_in_real_shoes(row):
    listed = run_json("indices", *row["rules"])["indices"]
    found = {(entry["hand"], entry["up"], entry["play"]): entry["index"] for entry in listed}
    assert found[row["hand"], row["up"], row["play"]] in (row["index"], *row["as_good"])


def test_moving_the_cut_card_changes_no_index():
    """The drills pool tables that differ only in this."""
    assert index_plays(Rules(decks=1, penetration=0)) == index_plays(ONE_DECK)


def test_hitting_soft_17_gives_the_published_numbers_within_one():
    found = {
        (entry.situation.row, entry.situation.up, entry.play): entry.index
        for entry in index_plays(Rules(h17=True))
    }
    gaps = [
        found[row["hand"].replace("TT", "T"), row["up"], row["play"].replace("insure", "yes")]
        - row["index"]
        for row in reference("hilo_indices_h17")["indices"]
    ]
    assert len(gaps) == 17
    assert set(gaps) <= {-1, 0, 1}


@pytest.mark.parametrize(
    "rules",
    [ONE_DECK, Rules(decks=4, max_hands=1), Rules(naturals="european"), TABLES["classic"]],
    ids=["one deck", "no splitting", "european", "classic"],
)
def test_the_chart_s_play_is_always_one_side_of_the_entry_that_governs(rules):
    chart, entries, governed = ask.chart(rules), index_plays(rules), 0
    opening = {Play.HIT, Play.STAND, Play.DOUBLE, Play.SURRENDER, Play.SPLIT}
    for section, legal in product(ROW_NAMES, (opening, {Play.HIT, Play.STAND})):
        for row, up in product(ROW_NAMES[section], COLUMNS):
            situation = Situation(section, row, up)
            if entry := governing(entries, situation, legal):
                charted = next(play for play in plays_in(chart.cell(situation)) if play in legal)
                assert charted in (entry.play, entry.otherwise), situation
                governed += 1
    assert governed >= len(entries)


@pytest.mark.parametrize(
    ("hand", "up", "rules", "play"),
    [
        ("77", "T", {"decks": 1}, None),
        ("T4", "T", {"decks": 1}, Play.SURRENDER),
        ("T6", "T", {"decks": 1}, None),
        ("T5", "T", {"decks": 1}, Play.SURRENDER),
        ("T6", "9", {"decks": 1}, Play.STAND),
        ("T6", "9", {"h17": True}, None),
        ("T42", "9", {"h17": True}, Play.STAND),
        ("55", "A", {"h17": True}, Play.DOUBLE),
        ("88", "T", {"max_hands": 1, "surrender": False}, Play.STAND),
    ],
)
def test_which_entry_governs(hand, up, rules, play):
    view = described(hand, up, **rules)
    entry = index_for(view, HI_LO)
    assert entry == index_among(index_plays(view.rules), view)
    assert (entry and entry.play) is play
