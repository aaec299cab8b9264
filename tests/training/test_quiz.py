from collections import Counter

import pytest

from cardtable.blackjack.events import Shuffled
from cardtable.coach.count import Count
from cardtable.deck import Stream
from cardtable.training.counting import CountQuiz, QuizAnswer
from tests.support.quiz import SETTLED, rounds_until_asked


def test_questions_come_at_uneven_times_and_some_are_of_the_true_count():
    quiz, waits, kinds = CountQuiz(Stream("quiz")), set(), Counter()
    for _ in range(90):
        waits.add(rounds_until_asked(quiz))
        kinds[quiz.wants_true_count] += 1
        quiz.skip()
    assert waits == {2, 3, 4, 5, 6}
    assert 20 <= kinds[True] <= 40


def test_a_question_waits_out_a_shuffle_and_is_not_lost():
    quiz = CountQuiz(Stream("quiz"))
    for _ in range(10):
        quiz.follow([SETTLED, Shuffled()])
        assert not quiz.is_asking
    assert rounds_until_asked(quiz) == 1


@pytest.mark.parametrize(
    ("running", "unseen", "right"),
    [
        (8, 104, [3, 4, 5]),
        (8, 140, [2, 3]),
        (-7, 156, [-3, -2]),
        (9, 260, [1, 2]),
        (3, 39, [2, 3, 4, 5, 6]),
    ],
)
def test_a_true_count_is_right_by_the_cards_or_by_a_fair_estimate(running, unseen, right):
    count = Count(running, unseen, 6)
    assert [given for given in range(-20, 20) if QuizAnswer(given, count, True).is_right] == right
    assert QuizAnswer(0, count, True).expected in right
