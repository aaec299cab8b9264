"""The grader, and the cache that holds its results."""

import pickle
import random
import shutil

import pytest

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.rules import TABLES
from cardtable.cards.notation import parse_cards
from cardtable.coach.count import HI_LO
from cardtable.coach.edge import next_round_edge
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.jobs import do_now
from cardtable.review.grader import CHART_ALONE, Grader
from cardtable.store import cache
from cardtable.store.grades import cost_of
from cardtable.store.paths import cache_path, save_path
from cardtable.store.save import Save
from tests.play.playing import review_of, stacked
from tests.store.killing import can_trace, disk_calls
from tests.support.saves import build_save
from tests.support.systems import posix_only

BASIC = Standard.BASIC
TWELVE_V_TWO = "TH 2S 2D TC 9H "


@pytest.fixture
def game():
    """Twice standing on 12 against a 2, a round played well, and one at another table."""
    with stacked(TWELVE_V_TWO * 2 + "TH 9S TD 8C") as game:
        for bet in (10_00, 20_00, 5_00):
            game.act(Bet(bet), Play.STAND)
        game.act(SetTable(TABLES["classic"], stack=parse_cards("2H TS 3D 8C 4H")))
        game.act(Bet(1_00), Play.HIT, Play.STAND)
        yield game


def reviewed_afresh():
    with Save.to_read("default") as save:
        return review_of(save)


def test_the_review_adds_up_from_jobs_done_in_another_process(game):
    grader, totals = Grader(game.save, BASIC), game.rounds.totals()
    assert (grader.ungraded(), grader.review(totals)) == ([1, 2, 3, 4], None)
    for job in grader.reviewing(totals):
        function, arguments = pickle.loads(pickle.dumps((job.function, job.arguments)))
        job.keep(pickle.loads(pickle.dumps(function(*arguments))))
    found, mistakes = grader.review(totals), grader.graded().mistakes

    assert (grader.ungraded(), len(Grader(game.save, Standard.PERFECT).ungraded())) == ([], 4)
    assert (found.rounds, found.decisions, found.mistakes, found.accuracy) == (4, 5, 3, 0.4)
    assert [(each.round_number, each.decision) for each in mistakes] == [(1, 0), (2, 0), (4, 1)]
    habit, _ = found.habits
    assert (habit.situation, habit.times) == (Situation("hard", "12", "2"), 2)
    assert (habit.played, habit.better) == (Play.STAND, Play.HIT)
    assert habit.cost == pytest.approx(cost_of(mistakes[:2]))
    account = found.account
    taken = sum(
        next_round_edge(each.opening.rules, each.opening.unseen, BASIC, HI_LO)
        * each.final.opening_bet
        for each in game.rounds.among(range(1, 5))
    )
    assert (account.net_cents, account.expected_cents) == (-26_00, pytest.approx(-taken, abs=1))
    assert account.mistakes_cents == round(sum(each.cost for each in found.habits))


def test_rounds_graded_twice_count_once(game):
    grader = Grader(game.save, BASIC)
    do_now([*grader.grading([1, 2]), *grader.grading([3, 2, 1])])
    assert (grader.ungraded(), grader.graded()[:2]) == ([4], (3, 3))
    found = review_of(game.save)
    assert (found.decisions, found.mistakes) == (5, 3)


@pytest.mark.parametrize("standard", Standard)
def test_only_what_is_left_is_graded_and_another_process_finds_it(game, standard):
    grader, totals, sizes = Grader(game.save, standard), game.rounds.totals(), []
    do_now(grader.grading([2]))
    found = grader.review_now(totals, sizes.append)
    assert (sum(sizes), totals.net) == (3, found.account.net_cents)
    with Save.to_read("default") as other:
        assert Grader(other, standard).review(totals) == found


def test_a_review_is_of_the_rounds_that_its_totals_cover(game):
    totals = game.rounds.totals()
    expected = review_of(game.save)
    game.act(SetTable(TABLES["vegas"], stack=parse_cards(TWELVE_V_TWO)), Bet(1_00), Play.STAND)
    assert review_of(game.save).rounds == 5
    assert Grader(game.save, BASIC).review(totals) == expected


def test_interrupted_grading_keeps_its_work_and_began_with_the_newest(home):
    def interrupt(_):
        raise KeyboardInterrupt

    build_save(home, 130)
    with Save.to_read("default") as save:
        grader = Grader(save, BASIC)
        with pytest.raises(KeyboardInterrupt):
            grader.review_now(save.rounds.totals(), interrupt)
        assert grader.ungraded() == [*range(1, 106)]


def test_by_the_chart_alone_a_play_is_wrong_but_free_where_the_cards_favour_it():
    with stacked("4H TS 4D 9C 4S 4C") as game:
        game.act(Bet(10_00), Play.HIT, Play.HIT, Play.STAND)
        graded = Grader(game.save, CHART_ALONE).graded_now(range(1, 2))
    (mistake,) = graded.mistakes
    assert (graded.decisions, mistake.better, mistake.cost) == (3, Play.HIT, 0)


@can_trace
def test_grading_never_writes_to_the_save_or_waits_for_the_disk(home):
    before = (path := build_save(home, 60)).read_bytes()
    calls = disk_calls(lambda: Grader(Save.to_play("default"), BASIC).graded_now(range(1, 61)))
    assert set(calls) == {"change"}
    assert path.read_bytes() == before
    with Save.to_read("default") as save:
        assert Grader(save, BASIC).ungraded() == []


def test_a_restored_save_is_never_given_the_grades_of_other_rounds(home):
    stacked(TWELVE_V_TWO * 2).close()
    path, mistakes = save_path("default"), []
    backup = shutil.copy(path, home / "backup")
    for plays in ([Play.STAND], [Play.HIT], [Play.STAND]):
        shutil.copy(backup, path)
        with stacked("") as game:
            game.act(Bet(10_00), *plays)
            mistakes.append(review_of(game.save).mistakes)
    assert mistakes == [1, 0, 1]


@pytest.mark.parametrize("fate", ["deleted", "garbage", "cut", "a folder", "another version's"])
def test_a_cache_that_cannot_be_used_is_never_called_damage(fate, home, monkeypatch):
    path = cache_path(build_save(home, 30, "classic"))
    expected = reviewed_afresh()
    whole = path.read_bytes()
    path.unlink()
    if fate == "a folder":
        path.mkdir()
    elif fate != "deleted":
        path.write_bytes({"garbage": b"notes" * 999, "cut": whole[:9000]}.get(fate, whole))
        monkeypatch.setattr(cache, "_MAKER", 1)
    assert reviewed_afresh() == expected
    with Save.to_read("default") as save:
        assert bool(Grader(save, BASIC).ungraded()) == (fate == "a folder")


def test_a_changed_byte_in_the_cache_is_never_a_crash(home):
    path, chance = cache_path(build_save(home, 6, "classic")), random.Random(2)
    reviewed_afresh()
    whole = path.read_bytes()
    for place in chance.sample([place for place, byte in enumerate(whole) if byte], 150):
        path.write_bytes(whole[:place] + chance.randbytes(1) + whole[place + 1 :])
        assert reviewed_afresh().rounds == 6


@posix_only
def test_a_cache_deleted_in_play_is_done_without(game):
    expected = review_of(game.save)
    cache_path(save_path("default")).unlink()
    assert review_of(game.save, Standard.PERFECT).rounds == 4
    assert review_of(game.save) == expected
