import pickle

import pytest

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.verdicts import Situation, Standard
from cardtable.game.backlog import backlog, catch_up, grade_batch, next_batch, store_batch
from cardtable.game.review import review
from cardtable.store.record import Record
from tests.benchmarks.saves import build_save
from tests.game.playing import stacked

BASIC = Standard.BASIC


@pytest.fixture
def game():
    """Twice standing on 12 against a 2, a round played well, and one at another table."""
    with stacked("TH 2S 2D TC 9H  TH 2S 2D TC 9H  TH 9S TD 8C") as game:
        for bet in (10_00, 20_00, 5_00):
            game.act(Bet(bet), Play.STAND)
        game.act(SetTable(TABLES["classic"], stack=parse_cards("2H TS 3D 8C 4H")))
        game.act(Bet(1_00), Play.HIT, Play.STAND)
        yield game


def grade_all(record, standard, limit):
    while batch := next_batch(record, standard, limit):
        graded = grade_batch(pickle.loads(pickle.dumps(batch)))
        store_batch(record, pickle.loads(pickle.dumps(graded)))


def test_the_review_adds_up(game):
    record = game.record
    assert (backlog(record, BASIC), review(record, BASIC).accuracy) == (4, None)
    grade_all(record, BASIC, 3)
    found = review(record, BASIC)

    assert (backlog(record, BASIC), backlog(record, Standard.PERFECT)) == (0, 4)
    assert (found.rounds, found.decisions, found.mistakes, found.accuracy) == (4, 5, 3, 0.4)
    assert [list(record.mistakes_in(n, BASIC)) for n in range(1, 5)] == [[0], [0], [], [1]]
    habit, _ = found.habits
    assert (habit.situation, habit.times) == (Situation("hard", "12", "2"), 2)
    assert (habit.played, habit.better) == (Play.STAND, Play.HIT)
    assert habit.cost == pytest.approx(sum(record.mistakes_in(n, BASIC)[0].cost for n in (1, 2)))
    account = found.account
    taken = sum(
        ask.next_round_edge(each.opening.rules, each.opening.unseen) * each.final.opening_bet
        for each in record.rounds(1, 4)
    )
    assert (account.net_cents, account.expected_cents) == (-26_00, pytest.approx(-taken, abs=1))
    assert account.mistakes_cents == round(sum(each.cost for each in found.habits))


def test_a_part_graded_record_is_reviewed_as_far_as_it_goes(game):
    store_batch(game.record, grade_batch(next_batch(game.record, BASIC, 1)))
    found = review(game.record, BASIC)
    assert (found.rounds, found.account.net_cents) == (1, -10_00)
    assert next_batch(game.record, BASIC, 9).new_tables == {TABLES["classic"]}


def test_rounds_graded_twice_count_once(game):
    with Record.open("default") as other:
        short, long = (grade_batch(next_batch(other, BASIC, limit)) for limit in (2, 3))
        store_batch(other, short)
    store_batch(game.record, short)
    store_batch(game.record, long)
    assert backlog(game.record, BASIC) == 2
    grade_all(game.record, BASIC, 9)
    found = review(game.record, BASIC)
    assert (found.decisions, found.mistakes) == (5, 3)


@pytest.mark.parametrize("standard", Standard)
def test_catching_up_gives_what_is_then_stored(game, standard):
    store_batch(game.record, grade_batch(next_batch(game.record, standard, 1)))
    sizes = []
    totals, found = catch_up(game.record, standard, sizes.append)
    assert (sizes, totals.net) == ([3], found.account.net_cents)
    assert found == review(game.record, standard)


def test_an_interrupted_catch_up_keeps_its_work(home):
    def interrupt(_):
        raise KeyboardInterrupt

    build_save(home, 130)
    with Record.open("default") as record:
        with pytest.raises(KeyboardInterrupt):
            catch_up(record, BASIC, interrupt)
        assert backlog(record, BASIC) == 30
