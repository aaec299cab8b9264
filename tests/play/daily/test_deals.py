"""A date's deals never change, and each is worth playing."""

import hashlib
from collections import Counter
from datetime import date, timedelta

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.hand import ACE, is_natural, value_of
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.state import new_shoe
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import codes_of
from cardtable.coach.ask import advise
from cardtable.coach.position import position
from cardtable.coach.verdicts import Standard
from cardtable.deck import RANKS, card_of
from cardtable.play.daily.deals import ROUNDS, THEMES, deal_of, openings_of
from cardtable.play.daily.game import BANKROLL, BET, RULES
from tests.play.daily.playing import DAY, daily_shoe, play, timid
from tests.play.playing import reckless

DAYS = [str(date(2025, 1, 1) + timedelta(n)) for n in range(365)]


@pytest.mark.parametrize(
    ("day", "round_number", "cards"),
    [
        ("2024-02-29", 1, "9C 7C 9D 2D 4D 7S QS 6C"),
        ("2024-02-29", 2, "5D 4C 4H 5H 2H 5C TC 7C"),
        ("2024-02-29", 3, "3S 3C 9S JH QC QC AS 3H"),
        ("2025-03-25", 1, "6C AC 9H 7H KD KH 7S 4H"),
        ("2025-03-25", 2, "7S 6C AS 7H 2C 2C QH AH"),
        ("2025-03-25", 3, "9S 7H 8S 5D QD 8C 2D JS"),
        ("2031-12-31", 1, "9S 3H 9S JD 5S 4S 3S TD"),
        ("2031-12-31", 2, "3S 8C 4C 8C 3C KS 4D JD"),
        ("2031-12-31", 3, "KH AC JD 5H AD AD 3D 5D"),
    ],
)
def test_the_first_deals_of_these_dates_never_change(day, round_number, cards):
    seed, stack = deal_of(day, round_number)
    assert codes_of(new_shoe(RULES.decks, seed, stack=stack).cards[:8]) == cards.split()


def test_nor_does_the_table_that_every_date_draws_on():
    digest = hashlib.sha256(repr([*THEMES.values()]).encode()).hexdigest()
    assert digest[:16] == "5e2e1043d8c375c8"


@pytest.mark.parametrize("choose", [timid, reckless(1)], ids=["timid", "reckless"])
def test_every_player_meets_the_same_openings_and_has_a_decision_in_each(choose):
    with daily_shoe(profile=None) as shoe:
        for number in range(1, ROUNDS + 1):
            shoe.act(Bet(BET))
            first, up, second, _ = deal_of(DAY, number).stack
            assert shoe.view.shown == (up, first, second)
            assert sum(shoe.view.seen) == 3
            assert shoe.view.phase is not Phase.BET
            assert len(legal_plays(shoe.view)) > 1
            play(shoe, choose, number)
        assert shoe.is_over


def test_the_cards_after_the_opening_are_those_of_the_round_s_own_shoe():
    with daily_shoe(profile=None) as shoe:
        play(shoe, timid, 1)
        shoe.act(Bet(BET))
        shoe.act(Play.HIT)
        seed, stack = deal_of(DAY, 2)
        assert shoe.view.hands[0].cards[2] == new_shoe(RULES.decks, seed, stack=stack).cards[4]


def test_a_day_has_every_theme_and_no_opening_twice_and_days_differ():
    days = [openings_of(day) for day in DAYS]
    assert {len(set(openings)) for openings in days} == {ROUNDS}
    assert all(set(each.openings) & set(openings) for each in THEMES.values() for openings in days)
    assert len({frozenset(openings) for openings in days}) == len(DAYS)
    met = {opening for openings in days for opening in openings}
    assert met == {opening for theme in THEMES.values() for opening in theme.openings}


def test_there_are_naturals_only_in_the_rounds_on_insurance_and_there_at_the_fair_rate():
    naturals, players_naturals_against = Counter(), set()
    for index, day in enumerate(DAYS[:200]):
        for number, opening in enumerate(openings_of(day), 1):
            is_insurance = opening in THEMES["insurance"].openings
            if is_insurance or index < 15:
                first, up, second, hole = deal_of(day, number).stack
                naturals[is_insurance, is_natural((up, hole))] += 1
                if is_natural((first, second)):
                    players_naturals_against.add(value_of(up))
    assert players_naturals_against == {ACE}
    assert naturals[False, True] == 0 < naturals[False, False]
    share = naturals[True, True] / (naturals[True, True] + naturals[True, False])
    assert share == pytest.approx(95 / 309, abs=0.08)


@pytest.mark.parametrize("theme", ["low stiffs", "high stiffs", "surrenders"])
def test_where_the_cards_in_a_total_could_overturn_the_chart_they_do_not(theme):
    def card(rank):
        return card_of(RANKS.index(rank), 0)

    advice = [
        advise(position(RULES, tuple(map(card, hand)), card(up)))
        for hands, up in THEMES[theme].openings
        for hand in hands
    ]
    assert {each.best is each.plays[Standard.BASIC] for each in advice} == {True}


def test_the_bankroll_covers_the_most_that_can_be_staked():
    assert ROUNDS * (RULES.max_hands * 2 * BET + BET // 2) <= BANKROLL
