"""What a table costs, and what the next round is worth, against play that was dealt out."""

from dataclasses import replace

import click
import pytest

from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import counted
from cardtable.cards.notation import parse_ranks
from cardtable.cli.options import rule_options
from cardtable.coach import ask
from cardtable.coach.cards_left import full_shoe
from cardtable.coach.count import HI_LO, count_of
from cardtable.coach.edge import chart_edge, is_rough, next_round_edge
from cardtable.coach.indices import index_for
from cardtable.coach.verdicts import Standard
from tests.coach.edges import expected_loss
from tests.coach.test_same_game import every_round, mean
from tests.support.commands import reference, run, run_json


def rules_of(flags):
    found = []
    click.command("rules")(rule_options(lambda rules: found.append(rules))).main(
        flags, standalone_mode=False
    )
    return found[0]


CASES = [(rules_of(case["rules"]), case) for case in reference("chart_edge")["cases"]]


@pytest.mark.parametrize(("rules", "case"), CASES)
def test_the_chart_edge_is_what_a_chart_player_loses_or_is_said_to_be_rough(rules, case):
    assert is_rough(rules) != case["formula_in_range"]
    allowed = 0.0007 if is_rough(rules) else 0.0003
    assert chart_edge(rules) == pytest.approx(case["loss"], abs=allowed)


@pytest.mark.parametrize(
    ("rules", "edge"),
    {
        replace(rules, penetration=0): case["first_round_chart_edge"] for rules, case in CASES
    }.items(),
)
def test_a_first_round_by_the_chart_is_exact(rules, edge):
    found = next_round_edge(rules, full_shoe(rules), Standard.BASIC, HI_LO)
    assert found == pytest.approx(edge, abs=1e-7)


@pytest.mark.parametrize("naturals", ["european", "instant"])
def test_one_deck_with_a_cut_card_and_no_peek_is_said_to_be_rough(naturals):
    assert is_rough(Rules(decks=1, naturals=naturals))
    assert not any(map(is_rough, TABLES.values()))


def test_a_cut_card_that_the_first_deal_always_reaches_costs_nothing():
    assert chart_edge(Rules(penetration=0.01)) == chart_edge(Rules(penetration=0))


def test_the_command_leads_with_the_chart_edge_and_says_when_it_is_rough():
    table = ("edge", "--decks", 1, "--h17", "--ndas", "--ns", "--pen")
    figures, words = run_json(*table, 50), run(*table, 50).stdout
    assert figures["chart_edge"] == pytest.approx(0.003058, abs=0.0003)
    assert figures["edge"] == pytest.approx(0.0015174, abs=1e-7)
    assert words.startswith("House edge: 0.30%\n")
    assert "rough" not in words
    assert "only rough" in run(*table, 40).stdout


@pytest.mark.parametrize(("rules", "case"), [CASES[3], CASES[9]])
def test_luck_expects_a_flat_chart_player_to_lose_what_one_does(rules, case):
    """One deck, where the chart costs 0.04 points and the cut card 0.11 or more."""
    assert expected_loss(rules, 50_000) == pytest.approx(case["loss"], abs=0.0002)


def by_the_count(view):
    entry = index_for(view, HI_LO)
    return entry.at(count_of(view).true) if entry else ask.basic_play(view)


@pytest.mark.parametrize(
    ("standard", "rules", "cards"),
    [
        (Standard.BASIC, TABLES["downtown"], "AA888TTTTTTTT"),
        (Standard.BASIC, Rules(max_hands=2, naturals="european"), "A3366TTTTT"),
        (Standard.BASIC, TABLES["classic"], "A2556TTTT"),
        (Standard.HILO, Rules(max_hands=1), "AA556TTTT"),
        (Standard.HILO, Rules(max_hands=1, surrender=False), "A2266TTTT"),
    ],
)
def test_the_next_edge_is_the_mean_of_every_round_that_the_cards_can_deal(standard, rules, cards):
    shoe, player = parse_ranks(cards), ask.basic_play if standard == "basic" else by_the_count
    rounds = every_round(rules, (), shoe, player, insurer=player)
    edge = next_round_edge(rules, counted(shoe), standard, HI_LO)
    assert edge == pytest.approx(-mean(rounds), abs=1e-12)
