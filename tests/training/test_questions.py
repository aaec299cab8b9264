from collections import Counter
from fractions import Fraction

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import score_of
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.coach import ask
from cardtable.coach.chart import plays_in, situation_of
from cardtable.coach.count import HI_LO
from cardtable.common.errors import InputError
from cardtable.deck import RANKS, Stream, rank_of
from cardtable.training.counting import PACES, Countdown, Tray, parse_decks
from cardtable.training.drills import ALL_CELLS, Drill, cells_of, why_not_drill
from cardtable.training.hands import deal_to


@pytest.mark.parametrize("table", TABLES)
def test_every_cell_is_dealt_as_a_real_position(table):
    rules, stream, sizes = TABLES[table], Stream(table), Counter()
    for cell in ALL_CELLS * 2:
        view = deal_to(cell, rules, stream)
        cards = view.active_hand.cards
        assert situation_of(view) == cell
        assert len(view.dealer) == 1 + rules.has_hole_card
        assert max(Counter(view.shown).values()) <= rules.decks
        assert all(score_of(cards[:held]).total <= 17 for held in range(2, len(cards)))
        assert score_of(cards).total < 21
        sizes[len(cards)] += 1
    assert sizes[2] > sizes[3] > sizes[4] > 10


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(decks=1, h17=True),
        Rules(naturals="instant", h17=True),
        Rules(naturals="european"),
        Rules(naturals="european", decks=1, h17=True),
    ],
)
def test_the_surrender_drill_has_every_surrender_and_other_answers_too(rules):
    chart = ask.chart(rules)
    surrenders = {cell for cell in ALL_CELLS if Play.SURRENDER in plays_in(chart.cell(cell))}
    assert set() < surrenders < set(cells_of(Drill.SURRENDER, rules))


def test_the_surrender_drill_leaves_out_an_ace_that_cannot_be_surrendered_to():
    assert {cell.up for cell in cells_of(Drill.SURRENDER, Rules(naturals="european"))} == set("89T")


@pytest.mark.parametrize(
    ("drill", "rules", "reason"),
    [
        (Drill.SURRENDER, TABLES["downtown"], "no surrender"),
        (Drill.PAIRS, TABLES["classic"], "no splitting"),
        (Drill.INDICES, TABLES["classic"], "shuffles"),
        (Drill.TRUE_COUNT, TABLES["classic"], "shuffles"),
    ],
)
def test_a_drill_that_does_not_apply_says_why(drill, rules, reason):
    assert reason in why_not_drill(drill, rules)
    assert why_not_drill(drill, Rules()) is None


def test_a_countdown_is_a_whole_deck_and_matches_an_independent_count():
    counts = set()
    for seed in range(40):
        deck = Countdown.dealt(HI_LO, str(seed))
        ranks = [RANKS[rank_of(card)] for card in deck.shown]
        assert sorted(deck.shown + deck.held) == list(range(52))
        assert deck.count == sum((rank in "23456") - (rank in "TJQKA") for rank in ranks)
        assert all(len(deck.shown) % pace == 0 for pace in PACES)
        counts.add(deck.count)
    assert len(counts) >= 5


@pytest.mark.parametrize("rules", [Rules(), TABLES["downtown"], TABLES["single-deck"]])
def test_every_tray_can_be_answered_rightly_in_round_figures(rules):
    stream = Stream("trays")
    for _ in range(30):
        tray = Tray.dealt(rules, HI_LO, stream)
        nearest = tray.divisor(Fraction(100))
        assert 0 < tray.discards <= rules.cut_position
        assert tray.is_close(nearest)
        assert tray.accepts(tray.count.divided_by(nearest), nearest)


def test_running_four_with_104_unseen_is_exactly_two():
    tray = Tray(decks=6, discards=312 - 104, running=4)
    assert [true for true in range(-9, 9) if tray.accepts(true, Fraction(2))] == [2]


def test_a_tray_is_marked_fairly():
    tray = Tray(decks=6, discards=169, running=-7)  # 2.75 decks are left
    close = [half / 2 for half in range(1, 13) if tray.is_close(Fraction(half, 2))]
    assert close == [2.5, 3]
    assert tray.count.divided_by(Fraction(3)) == -3
    high = Tray(decks=6, discards=169, running=8)
    assert [true for true in range(9) if high.accepts(true, Fraction(5, 2))] == [2, 3]
    assert [true for true in range(9) if high.accepts(true, Fraction(1))] == [2]


@pytest.mark.parametrize("text", ["2.5", " 2,5 ", "2 1/2", "2½", "2 ½", "２.５", "+2.50"])
def test_decks_as_people_type_them(text):
    assert parse_decks(text, 6) == Fraction(5, 2)


@pytest.mark.parametrize("text", ["", "two", "0", "-1", "7", "1e1", ".", "1/0", "nan", "2.5.1"])
def test_unreadable_decks_are_refused(text):
    with pytest.raises(InputError):
        parse_decks(text, 6)
