"""The coach against figures from other calculators."""

import pytest

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.cards.notation import parse_ranks
from cardtable.coach import ask
from cardtable.coach.cards_left import full_shoe
from cardtable.coach.chart import value_of_key
from cardtable.coach.edge import odds
from cardtable.coach.engine.hands import next_cards
from cardtable.coach.position import position
from tests.coach.positions import described
from tests.support.commands import reference


def exactly(value):
    return pytest.approx(value, rel=0, abs=1e-9)


def cases_of(name):
    cases = reference(name)["cases"]
    assert cases
    return cases


def test_play_values():
    for case in cases_of("blackjack_values"):
        view = described(case["player"], case["up"], case["seen"], **case["rules"])
        expected = dict(case["ev"])
        if "split" in case:
            expected["split"] = max(case["split"].values())
        values = ask.advise(view).values
        assert {play: values[play] for play in expected} == exactly(expected), case


def test_split_values_without_resplits():
    cases = [case for case in cases_of("blackjack_values") if "split" in case]
    assert cases
    for case in cases:
        view = described(case["player"], case["up"], case["seen"], max_hands=2, **case["rules"])
        assert ask.advise(view).values["split"] == exactly(case["split"]["never_resplit"]), case


def test_classic_values():
    for case in cases_of("classic_values"):
        view = position(TABLES["classic"], parse_ranks(case["player"]), *parse_ranks(case["up"]))
        assert ask.advise(view).values == exactly({"stand": case["stand"], "hit": case["hit"]})


@pytest.mark.parametrize("naturals", ["peek", "instant"])
def test_dealer_odds(naturals):
    for case in cases_of("dealer_odds"):
        rules = Rules(decks=case["decks"], h17=case["hit_soft_17"], naturals=naturals)
        expected = dict(case["given_no_blackjack" if rules.peeks else "unconditional"])
        expected["21"] += expected.pop("blackjack", 0)
        odds = next_cards(rules, full_shoe(rules), value_of_key(case["up"]))
        found = {str(total): chance for total, chance in odds.dealer_stands_on.items()}
        assert found | {"bust": odds.dealer_busts} == exactly(expected), case


@pytest.mark.parametrize("case", reference("house_edge")["cases"])
def test_house_edge(case):
    given = dict(case["rules"])
    rules = Rules(naturals="peek" if given.pop("peek") else "instant", **given)
    assert odds(rules).edge == pytest.approx(case["edge"], rel=0, abs=2e-5)


def test_classic_edge():
    assert odds(TABLES["classic"]).edge == exactly(reference("house_edge")["classic_edge"])


@pytest.mark.parametrize("published", reference("basic_strategy")["charts"])
def test_every_cell_of_the_chart_with_its_fallbacks(published):
    chart = ask.chart(Rules(**published["rules"]))
    assert list(chart.columns) == reference("basic_strategy")["columns"]
    for section, rows in chart.sections.items():
        assert {row: list(cells) for row, cells in rows.items()} == published[section]
