"""Advice at a real table: legal, private, and there for every hand that can come up."""

import math
import pickle
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.betting import offered_bets
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase
from cardtable.coach import ask
from cardtable.coach.cards_left import full_shoe
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import next_round_edge, odds
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import IllegalActionError
from tests.coach.positions import counts, dealt, described, leaving, random_rules


def assert_sound(view):
    advice = ask.advise(view)
    assert tuple(advice.values) == legal_plays(view)
    assert set(advice.plays) == set(Standard)
    assert set(advice.plays.values()) <= set(advice.values)
    assert all(abs(value) <= 8 for value in advice.values.values())
    assert 0 <= advice.hit_busts <= 1
    assert 0 <= advice.dealer_busts <= 1


@pytest.mark.parametrize("seed", range(6))
def test_every_decision_of_a_deep_shoe_gets_sound_advice(seed):
    chance = random.Random(seed)
    rules = random_rules(chance, decks=1, penetration=0.9)
    state = new_game(rules, chance.choice((60_00, 1000_00)), str(seed))
    while state.view.round_number < 30 and (state.view.bankroll or legal_plays(state.view)):
        if plays := legal_plays(state.view):
            assert_sound(state.view)
            action = Play.SPLIT if Play.SPLIT in plays else chance.choice(plays)
        else:
            action = Bet(*offered_bets(state.view))
        state = reduce(state, action).state


@pytest.mark.filterwarnings("error")
def test_a_nearly_empty_shoe_gets_sound_advice():
    chance = random.Random(0)
    for _ in range(80):
        rules = random_rules(chance, decks=8)
        hand = chance.choice(["AA", "88", "TT", "44", "T6", "A5", "T9"])
        view = replace(described(hand, chance.choice("A26T"), decks=8), rules=rules)
        left = "".join(chance.choices("A23456789TTT", k=chance.randint(0, 11)))
        assert_sound(leaving(view, counts(left + chance.choice("23456789"))))


def test_a_shoe_that_could_run_out_is_valued_with_the_discards():
    fresh = described("T6", "T", decks=1)
    assert ask.advise(leaving(fresh, counts("25"))).values == ask.advise(fresh).values
    assert ask.advise(leaving(fresh, counts("55555"))).values[Play.HIT] == pytest.approx(1)


def test_a_round_that_could_run_out_is_valued_from_a_full_shoe():
    for left in ("", "A", "TTT5"):
        assert next_round_edge(Rules(), counts(left), Standard.PERFECT, HI_LO) == odds(Rules()).edge


def test_a_shoe_short_of_low_cards_favours_the_player():
    rich = tuple(n - 8 * (2 <= value <= 6) for value, n in enumerate(full_shoe(Rules()), start=1))
    assert next_round_edge(Rules(), rich, Standard.BASIC, HI_LO) < -0.02


@pytest.mark.parametrize("seed", range(4))
def test_any_table_has_an_edge_and_a_chart_that_the_advice_agrees_with(seed):
    chance = random.Random(seed)
    rules = random_rules(
        chance, naturals=("instant", "peek", "european")[seed % 3], max_hands=seed + 1
    )
    first, chart = odds(rules), ask.chart(rules)
    assert -0.02 < first.edge < 0.06
    assert 0.85 < first.variance < 1.4
    for hand in ("AA", "88", "T6", "A7", "65", "T24", "A24"):
        view = replace(described(hand, chance.choice("23456789TA")), rules=rules)
        assert ask.basic_play(view) is chart.play_for(view)


@pytest.mark.parametrize(
    ("stack", "plays", "holes"),
    [
        ("TS TH 6D {}", (), ("2C", "9C", "KC")),
        ("TS AH 6D {}", (), ("2C", "KC", "AC")),
        ("8S AH 8D {} 3S", (Play.NO, Play.SPLIT), ("2C", "8C", "AC")),
    ],
)
def test_the_hole_card_never_changes_the_advice(stack, plays, holes):
    first, *others = (ask.advise(dealt(stack.format(hole), *plays, decks=1)) for hole in holes)
    assert all(advice == first for advice in others)


@pytest.mark.parametrize(
    ("left", "value", "best"),
    [("TT234", 0.1, Play.YES), ("TT2345", 0, Play.NO), ("T234", -0.125, Play.NO)],
)
def test_insurance_pays_when_over_a_third_of_the_unseen_cards_are_tens(left, value, best):
    view = leaving(dealt("9S AH 7D 5C"), counts(left))
    advice = ask.advise(view)
    assert view.phase is Phase.INSURANCE
    assert advice.values == pytest.approx({Play.YES: value, Play.NO: 0})
    assert (advice.best, advice.plays[Standard.BASIC]) == (best, Play.NO)


def test_mid_split_counts_every_card_shown():
    values = ask.advise(dealt("8S 6H 8D TC 3S", Play.SPLIT, decks=1)).values
    alone = ask.advise(described("83", "6", seen="8", decks=1, surrender=False)).values
    assert values == pytest.approx(alone)


def test_a_resplit_is_valued_with_the_hands_still_free():
    values = ask.advise(dealt("8S 6H 8D TC 8H", Play.SPLIT)).values
    alone = ask.advise(described("88", "6", seen="8", max_hands=3)).values
    assert values[Play.SPLIT] == pytest.approx(alone[Play.SPLIT])


def test_a_split_with_the_last_of_the_money_cannot_double_or_resplit():
    values = ask.advise(dealt("8S 6H 8D TC", bankroll=20_00)).values
    alone = ask.advise(described("88", "6", max_hands=2, das=False)).values
    assert values[Play.SPLIT] == pytest.approx(alone[Play.SPLIT])


def test_a_second_ace_offers_stand_or_split():
    advice = ask.advise(dealt("AS 6H AD TC AH", Play.SPLIT, resplit_aces=True))
    assert set(advice.values) == {Play.STAND, Play.SPLIT}
    assert set(advice.plays.values()) == {Play.SPLIT}


def test_there_is_no_advice_between_rounds():
    with pytest.raises(IllegalActionError, match="No hand is in play"):
        ask.advise(dealt("TS 6H TD TC", Play.STAND))


def test_the_variance_is_near_the_published_figure():
    # Wizard of Odds: 1.303 for six decks, S17, DAS, late surrender and resplit aces.
    assert math.isclose(odds(Rules(resplit_aces=True)).variance, 1.303, abs_tol=0.02)


def test_answers_cross_between_processes():
    view = described("T2", "2")
    answers = ask.advise(view), ask.chart(Rules()), ask.grade(view, Play.STAND, Standard.BASIC)
    assert pickle.loads(pickle.dumps((view, answers))) == (view, answers)


def test_numpy_is_not_loaded_until_it_is_needed():
    modules = "ask, chart, count, edge, grading, indices, position, verdicts"
    code = f"import sys; from cardtable.coach import {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
