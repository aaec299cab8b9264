"""Seeds the table's quiz, whose questions otherwise come at random."""

from itertools import count

from cardtable.blackjack.events import Result, RoundSettled
from cardtable.deck import Stream
from cardtable.training.counting import CountQuiz

SETTLED = RoundSettled(0, Result.PUSH)


def rounds_until_asked(quiz):
    rounds = 0
    while not quiz.is_asking:
        quiz.follow([SETTLED])
        rounds += 1
    return rounds


def quiz_after(monkeypatch, rounds, true_count=False):
    """The first question of any table opened from now on."""

    def suits(seed):
        quiz = CountQuiz(Stream(seed))
        return (rounds_until_asked(quiz), quiz.wants_true_count) == (rounds, true_count)

    seed = next(filter(suits, map(str, count())))
    monkeypatch.setattr("cardtable.tui.table.table.fresh_seed", lambda: seed)
