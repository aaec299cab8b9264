import csv
import io
import json

import pytest

from cardtable.blackjack.side_bets import side_edges
from cardtable.cards.notation import parse_cards
from cardtable.deck import new_deck, without
from tests.line.talking import objects
from tests.support.commands import run

STACK = ("--profile", "ann", "--stack", "7H 9H 8H 9S TC 6S 9D 8S")


def test_a_person_is_told_the_price_and_the_hand_that_won():
    said = run("--plain", *STACK, stdin="side 21+3 5\n10\ns\nside none\n").stdout
    for words in (
        "$5 on 21+3 costs $0.23 a bet (4.6%) on average.",
        "$5 on 21+3. Your bet",
        "21+3 wins $200 with a straight flush: 7H 8H 9H.",
        "You win $190, with side bets.",
        "You have no side bets.",
    ):
        assert words in said


def test_objects_have_them_and_with_the_count_their_exact_price():
    start, _, dealt, refused, ended = objects(
        *STACK, "--count", stdin="side pairs 5\n10\nside none\ns\n"
    )
    assert (start["side_bets"], start["side_edges"]) == ([], side_edges(6))
    lost = {"spot": 0, "name": "pairs", "bet_cents": 500, "kind": "nothing", "net_cents": -500}
    assert (dealt["side_bets"], dealt["net_cents"]) == ([lost], None)
    assert dealt["side_edges"] == side_edges(6, without(new_deck(6), parse_cards("7H 9H 8H")))
    assert refused["error"] == "Finish this round first."
    assert (ended["side_bets"], ended["net_cents"]) == ([lost], -1500)


def test_they_are_kept_with_the_game_and_reach_the_history_and_the_account():
    first = objects(*STACK, "--count", stdin="side pairs 5\nside 21+3 2\n10\ns\n")
    _, dealt, _ = objects("--profile", "ann", stdin="10\ns\n")
    assert [bet["bet_cents"] for bet in dealt["side_bets"]] == [500, 200]

    rounds = json.loads(run("history", "--profile", "ann", "--json").stdout)["rounds"]
    assert rounds[1]["side_bets"] == dealt["side_bets"]
    table = csv.DictReader(io.StringIO(run("history", "--profile", "ann", "--csv").stdout))
    assert [list(row.items())[-2:] for row in table] == [
        [("side_bet_cents", "700"), ("side_net_cents", net)] for net in ("7500", "-700")
    ]
    assert "straight flush" in run("history", "--profile", "ann").stdout

    stats = json.loads(run("stats", "--profile", "ann", "--json").stdout)
    prices = (first[0]["side_edges"], first[-1]["side_edges"])
    cost = sum(500 * edges["pairs"] + 200 * edges["21+3"] for edges in prices)
    assert (stats["side_bets_cents"], stats["wagered_cents"]) == (-round(cost), 2000)
    parts = (stats[f"{part}_cents"] for part in ("table", "betting", "plays", "side_bets"))
    assert sum(parts) == stats["expected_cents"]
    assert "Side bets" in run("stats", "--profile", "ann").stdout


def test_the_table_says_them_again_and_all_leaves_room_for_them():
    said = run("--plain", *STACK, stdin="side 21+3 5\nall\ntable\ns\ntable\n").stdout
    assert "You have bet $995." in said
    assert said.count("21+3 wins $200 with a straight flush") == 3
    assert said.count("You lose $795, with side bets.") == 2


def test_one_long_shot_is_not_called_one_in_a_million():
    objects(*STACK, stdin="side 21+3 5\n10\ns\n")
    assert "That is lucky, though side bets make it" in run("stats", "--profile", "ann").stdout


def test_a_side_game_has_none():
    refused = json.loads(run("ladder", "--json", stdin="side pairs 5\n").stdout.splitlines()[-1])
    assert refused["error"] == "The Ladder has no side bets."


def test_edge_has_them_for_a_full_shoe():
    edges = json.loads(run("edge", "--json").stdout)["side_edges"]
    assert edges == pytest.approx({"pairs": 0.0611, "21+3": 0.0462}, abs=5e-5)
