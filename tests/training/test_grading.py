"""Grading each kind of drill, and the score of a visit, with no screen."""

from fractions import Fraction

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import TABLES
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.count import HI_LO, count_of
from cardtable.coach.indices import index_plays
from cardtable.coach.position import position
from cardtable.common.errors import IllegalActionError
from cardtable.deck import Stream
from cardtable.training.counting import Countdown, Tray, latest_pace
from cardtable.training.drills import Drill
from cardtable.training.hands import GradedPlay, grade_by_advice, grade_by_chart, grade_by_index
from cardtable.training.indices import index_question, sides_of
from cardtable.training.schedule import Mastery, asks_insurance
from cardtable.training.scores import Answer, Scorecard

VEGAS = TABLES["vegas"]


def hand(cards, up):
    return position(VEGAS, parse_cards(cards), parse_cards(up)[0])


@pytest.mark.parametrize(
    ("cards", "up", "graded", "explained"),
    [
        ("6H 5S", "6C", GradedPlay(Play.DOUBLE, Play.DOUBLE, True), False),
        ("6H 5S", "6C", GradedPlay(Play.HIT, Play.DOUBLE, False), True),
        ("4H 5S 7D", "KC", GradedPlay(Play.STAND, Play.HIT, True), True),
    ],
)
def test_a_play_is_right_if_it_is_worth_as_much_as_the_charts(cards, up, graded, explained):
    view = hand(cards, up)
    assert grade_by_advice(view, graded.played, ask.advise(view)) == graded
    assert graded.needs_explaining is explained


def test_the_chart_can_pass_a_play_but_never_fail_one():
    view, chart = hand("4H 5S 7D", "KC"), ask.chart(VEGAS)
    assert grade_by_chart(view, Play.HIT, chart) == GradedPlay(Play.HIT, Play.HIT, True)
    assert grade_by_chart(view, Play.STAND, chart) is None
    assert grade_by_chart(view, Play.HIT, None) is None


def test_an_illegal_play_is_refused_and_not_graded():
    view, entry = hand("TH 2S", "3C"), index_plays(VEGAS)[0]
    for grade, *by in (
        (grade_by_advice, ask.advise(view)),
        (grade_by_chart, None),
        (grade_by_index, entry, count_of(view)),
    ):
        with pytest.raises(IllegalActionError, match="Insurance is not on offer"):
            grade(view, Play.YES, *by)


def test_twelve_stands_against_a_three_from_plus_two():
    lessons = sides_of(index_plays(VEGAS)).items()
    sides = [side for cell, side in lessons if (cell.row, cell.up) == ("12", "3")]
    stream, entry = Stream("marking"), sides[0].entry
    views = [index_question(side, VEGAS, HI_LO, stream) for side in sides * 30]
    grades = {
        (count_of(view).true, grade_by_index(view, Play.STAND, entry, count_of(view)).right)
        for view in views
    }
    assert grades == {(-1, False), (0, False), (1, False), (2, True), (3, True), (4, True)}


def test_a_countdown_is_marked_by_the_cards_shown():
    deck = Countdown(parse_cards("2H 5S 8D KC"), parse_cards("AS"), HI_LO)
    assert [count for count in range(-3, 4) if deck.is_right(count)] == [1]


@pytest.mark.parametrize(("paces", "offered"), [((), 1), ((3, 2), 2), ((9,), 3), ((0,), 1)])
def test_the_last_pace_is_offered_again(paces, offered):
    assert latest_pace([Answer(0, True, 30, pace) for pace in paces]) == offered


@pytest.mark.parametrize(
    ("estimate", "true_count", "right"),
    [("3", 2, True), ("2.5", 3, True), ("2.5", 2, True), ("3", 3, False), ("5", 2, False)],
)
def test_a_tray_is_right_when_both_steps_are(estimate, true_count, right):
    assert Tray(decks=6, discards=156, running=8).is_right(Fraction(estimate), true_count) is right


def test_a_scorecard_has_its_own_tally_and_the_bests_of_all_time():
    scorecard = Scorecard([Answer(0, True, 5, pace=2)] * 3)
    assert (scorecard.right, scorecard.streak, scorecard.speed) == (0, 0, None)
    for right, seconds in ((True, 9), (False, 1), (True, 7), (True, 8)):
        scorecard.add(Answer(1, right, seconds))
    assert (scorecard.right, scorecard.speed) == (3, 8)
    assert (scorecard.streak, scorecard.best_streak) == (2, 3)
    assert [scorecard.fastest(pace) for pace in (1, 2, 3)] == [7, 5, None]
    for _ in range(2):
        scorecard.add(Answer(2, True, 8))
    assert scorecard.best_streak == 4


def test_insurance_is_asked_only_of_those_who_have_taken_it():
    asked = {mastery for mastery in Mastery if asks_insurance(Drill.BASIC, VEGAS, mastery)}
    assert asked == {Mastery.MISTAKEN, Mastery.LEARNING}
    assert not asks_insurance(Drill.HARD, VEGAS, Mastery.MISTAKEN)
