"""Sittings: where they begin, what leaving says of one, and History's list of them."""

import time

import pytest

from cardtable.blackjack.actions import Bet, Play, SetBankroll
from cardtable.coach import ask
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.jobs import do_now
from cardtable.common.money import dollars
from cardtable.review.grader import Grader
from cardtable.store.rounds import SavedRound
from cardtable.store.save import Save
from cardtable.tui.history.listing import History
from tests.play.playing import every_round, stacked, summed_up
from tests.store.test_damage import by_sql
from tests.support.commands import run, run_json
from tests.support.saves import build_save

# Standing loses with 12 against a 2, which is a mistake; and wins with 20 against 17.
MISTAKE, WIN = "TH 2S 2D TC 8H ", "KH 9S KD 8C "
BASIC = Standard.BASIC


def stand(game, *bets):
    for bet in bets:
        game.act(Bet(bet * 100), Play.STAND)


def graded(save):
    history = History(save, BASIC)
    history.read(BASIC)
    do_now(history.grading())
    return history


def test_a_sitting_begins_on_opening_and_after_half_an_hour(monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    with stacked(WIN * 3) as game:
        assert game.sitting is None
        for pause in (0, 1800, 1801):
            now += pause
            stand(game, 10)
        assert (game.sitting.rounds, game.sitting.net) == (1, 10_00)
    stacked(WIN).close()
    with stacked(WIN) as game:
        stand(game, 10)
        assert [each.first_round for each in game.rounds.sittings()] == [1, 3, 4]
    assert [each["sitting"] for each in run_json("history")["rounds"]] == [1, 1, 2, 3]
    assert run("history", "--csv", "--last", "1").stdout.split(",")[-7] == "3"


def test_a_round_left_open_belongs_to_the_sitting_that_finishes_it():
    with stacked(WIN * 2) as game:
        stand(game, 10)
        game.act(Bet(25_00))
    with stacked("") as game:
        game.act(Play.STAND)
        assert (game.sitting.first_round, game.sitting.net) == (2, 25_00)


def test_leaving_names_the_costliest_mistake_and_leaves_out_buy_ins_and_other_sittings():
    with stacked(MISTAKE, "Zoë") as game:
        stand(game, 90)
    with stacked(MISTAKE + MISTAKE + WIN, "Zoë") as game:
        assert game.sitting is None
        stand(game, 10)
        game.act(SetBankroll(5000_00))
        stand(game, 20, 5)
        first, accuracy, costliest, better = summed_up(game, BASIC)
        graded(game.save)
        (stored,) = Grader(game.save, BASIC).graded(range(3, 4)).mistakes
    assert first == "This sitting, as Zoë: 3 rounds, net -$25."
    assert accuracy == "33.3% right by basic strategy: 2 mistakes in 3 decisions."
    assert costliest == "Costliest mistake: standing on 12 against a 2, in round 3."
    assert better == f"Hit was better, by {dollars(round(stored.cost), exact=True)} on average."


def test_leaving_uses_stored_grades(monkeypatch):
    with stacked(MISTAKE + WIN) as game:
        stand(game, 10, 10)
        graded(game.save)
        monkeypatch.delattr(ask, "grade")
        assert "50.0% right by basic strategy: 1 mistake in 2 decisions." in summed_up(game, BASIC)


def test_out_of_time_it_says_how_much_was_graded():
    with stacked(WIN + MISTAKE) as game:
        stand(game, 10, 10)
        assert (summed_up(game, Standard.PERFECT, seconds=0)) == [
            "This sitting: 2 rounds, net $0.",
            "100.0% right by perfect play: no mistakes in 1 decision.",
            "That covers only its first round. History grades them all.",
        ]


def test_line_mode_sums_up_before_its_last_line_and_json_does_not():
    text = run("--stack", WIN, stdin="10\ns\n\n").stdout
    assert text.endswith(
        "This sitting: 1 round, net +$10.\n"
        "100.0% right by basic strategy: no mistakes in 1 decision.\n\nYou leave with $1,010.\n"
    )
    assert "sitting" not in run("--stack", WIN, "--json", stdin="10\ns\n\n").stdout


def test_the_mistakes_listed_grow_as_grading_goes_on():
    with stacked(MISTAKE + WIN + MISTAKE + WIN) as game:
        stand(game, 10, 10, 10, 10)
        history = History(game.save, BASIC)
        history.read(BASIC)
        history.list_mistakes()
        assert (history.page(8), history.mistakes_in(game.sitting)) == ([], None)
        do_now(history.grading())
        assert (list(history.listed), history.chosen) == ([1, 3], 3)
        assert history.mistakes_in(game.sitting) == 2
        history.go_to(2)
        assert (history.is_narrowed, history.chosen) == (False, 2)


@pytest.mark.parametrize("is_narrowed", [False, True])
def test_every_page_has_the_chosen_round_and_each_round_under_its_sitting(home, is_narrowed):
    sitting = " + ".join(f"(number >= {first})" for first in (1, 2, 3, 40, 255))
    by_sql(f"UPDATE rounds SET sitting = {sitting}")(build_save(home, 260))
    with Save.to_read("default") as save:
        history = graded(save)
        nets = {each.number: each.net for each in every_round(save)}
        if is_narrowed:
            history.list_mistakes()
        assert len(history.listed) > 8
        for number in reversed(history.listed):
            assert history.chosen == number
            page, heading = history.page(8), None
            assert len(page) == 8
            assert number in [each.number for each in page if isinstance(each, SavedRound)]
            for entry in page:
                if isinstance(entry, SavedRound):
                    assert heading.first_round <= entry.number <= heading.last_round
                else:
                    heading, its = entry, range(entry.first_round, entry.last_round + 1)
                    assert entry.net == sum(nets[each] for each in its)
            history.move(-1)


def test_a_page_stays_put_until_the_chosen_round_leaves_it(home):
    build_save(home, 260)
    with Save.to_read("default") as save:
        history, pages = graded(save), []
        for step in [-1] * 7 + [1] * 3:
            pages.append(history.page(8)[1].number)
            history.move(step)
    assert pages == [260] * 7 + [256] * 3


def test_a_raised_digit_is_no_part_of_a_round_s_number():
    with stacked(WIN * 2) as game:
        stand(game, 10, 10)
        history = History(game.save, BASIC)
        history.read(BASIC)
        assert history.parse_round(" #２ ") == 2
        with pytest.raises(InputError, match="not a round from 1 to 2"):
            history.parse_round("²")
