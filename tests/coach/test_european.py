"""The game with no hole card, against other calculators and at a real table."""

from dataclasses import replace

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import NO_CARDS, Phase, counted
from cardtable.cards.notation import parse_ranks
from cardtable.coach import ask
from cardtable.coach.edge import odds
from cardtable.coach.indices import FAB_4, ILLUSTRIOUS_18, index_plays
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.errors import CardError
from tests.coach.positions import counts, dealt, described, leaving
from tests.coach.test_same_game import best, every_round, mean
from tests.support.commands import reference, run

REFERENCE = reference("european")
EUROPEAN = Rules(naturals="european")


@pytest.mark.parametrize("case", REFERENCE["positions"])
def test_play_values(case):
    advice = ask.advise(described(case["player"], case["up"], case["seen"], **case["rules"]))
    assert advice.values == pytest.approx(case["ev"], rel=0, abs=1e-9)
    assert advice.best == case["best"]


@pytest.mark.parametrize("case", REFERENCE["edges"])
def test_house_edge(case):
    assert odds(Rules(**case["rules"])).edge == pytest.approx(case["edge"], rel=0, abs=2e-5)


@pytest.mark.parametrize("case", REFERENCE["charts"])
def test_the_chart_differs_from_the_peek_games_in_just_these_cells(case):
    rules = Rules(**case["rules"])
    chart, peeking = ask.chart(rules), ask.chart(replace(rules, naturals="peek"))
    cells = [
        Situation(section, row, up)
        for section, rows in chart.sections.items()
        for row in rows
        for up in chart.columns
    ]
    assert {cell: chart.cell(cell) for cell in cells if chart.cell(cell) != peeking.cell(cell)} == {
        Situation(cell["section"], cell["row"], cell["up"]): cell["play"] for cell in case["cells"]
    }


@pytest.mark.parametrize(("up", "pushes"), [("A", 3 / 7), ("T", 2 / 7), ("9", 0)])
def test_a_natural_waits_for_her_second_card(up, pushes):
    rest, (first, second) = parse_ranks("AA59TTT"), parse_ranks("AT")
    view = leaving(described("AT", up, naturals="european"), counted(rest))
    played = mean(every_round(EUROPEAN, (first, *parse_ranks(up), second), rest, best))
    assert played == pytest.approx(1.5 * (1 - pushes))
    assert ask.advise(view).values == pytest.approx({Play.STAND: played})


def test_her_natural_is_one_more_way_not_to_bust():
    european, instant = (
        ask.advise(described("T6", "A", naturals=naturals)) for naturals in ("european", "instant")
    )
    assert european.dealer_busts == pytest.approx(instant.dealer_busts)
    assert european.hit_busts == pytest.approx((23 + 24 * 3 + 95) / 309)


def test_insurance_is_valued_by_the_unseen_cards_or_else_the_discards():
    view = dealt("9S AH 7D", naturals="european", decks=1)
    assert view.phase is Phase.INSURANCE
    assert ask.advise(leaving(view, counts("TT234"))).values[Play.YES] == pytest.approx(0.1)
    assert ask.advise(leaving(view, NO_CARDS)).values == ask.advise(view).values


def test_a_position_needs_a_card_left_for_the_dealer():
    with pytest.raises(CardError, match="second card"):
        described("T6", "T", "A2345789" * 4 + "666" + "T" * 14, decks=1, naturals="european")


def test_doubling_eleven_against_a_ten_is_a_mistake():
    mistake = ask.grade(dealt("5S TH 6D", naturals="european"), Play.DOUBLE, Standard.BASIC)
    assert mistake.better is Play.HIT
    assert mistake.cost == pytest.approx(10_00 * (0.03170186357998703 - 0.009251414533212043))


def test_her_natural_to_come_ends_three_doubles_and_hastens_surrender():
    here = {(entry.situation, entry.play): entry.index for entry in index_plays(EUROPEAN)}
    moved = {
        f"{entry.play} {entry.situation.row} {entry.situation.up}": index
        for entry in ILLUSTRIOUS_18 + FAB_4
        if (index := here.get((entry.situation, entry.play))) is None
        or abs(index - entry.index) > 1
    }
    assert moved == {
        **dict.fromkeys(("double 10 T", "double 10 A", "double 11 A", "surrender 15 A")),
        "surrender 14 T": -1,
        "surrender 15 T": -3,
    }


def test_a_high_count_does_not_double_into_her_natural():
    view = described("56", "A", "23456" * 6, naturals="european")
    assert ask.advise(view).plays[Standard.HILO] is Play.HIT
    assert ask.advise(replace(view, rules=Rules())).plays[Standard.HILO] is Play.DOUBLE


def test_the_commands_at_london():
    assert "against a 10: hit." in run("advise", "56", "T", "--table", "london").stdout
    assert "Never insure." in run("chart", "--table", "london").stdout
    assert f"{odds(TABLES['london']).edge:.4%}" in run("edge", "--table", "london").stdout
