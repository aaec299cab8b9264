from collections import Counter

import pytest

from cardtable.blackjack.events import Shuffled
from cardtable.coach.count import HiLoCount, true_count
from cardtable.deck import DECK_SIZE, Stream
from cardtable.training.quiz import CountQuiz, Verdict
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
    [(8, 104, [4]), (8, 110, [3, 4]), (-7, 156, [-3]), (9, 143, [3]), (3, 39, [3, 4, 6])],
)
def test_a_true_count_is_right_by_the_cards_or_by_the_nearest_half_deck(running, unseen, right):
    count = HiLoCount(running, true_count(running, unseen), unseen / DECK_SIZE)
    assert [given for given in range(-20, 20) if Verdict(given, count, True).is_right] == right
    assert Verdict(0, count, True).expected in right
