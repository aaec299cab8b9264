"""Sittings: where they begin, what leaving says of one, and History's list of them."""

import time

import pytest

from cardtable.blackjack.actions import Bet, Play, SetBankroll
from cardtable.blackjack.folding import decisions
from cardtable.blackjack.view import Phase
from cardtable.coach import ask
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import InputError
from cardtable.common.money import dollars
from cardtable.game import known_grades
from cardtable.game.backlog import catch_up
from cardtable.game.history import History
from cardtable.game.live import Game, Seating
from cardtable.game.parting import parting_lines
from cardtable.store.record import Record, RoundSummary
from cardtable.store.sittings import first_rounds
from tests.benchmarks.saves import build_save
from tests.game.playing import play_rounds, reckless, stacked
from tests.support.commands import run, run_json

# Standing loses with 12 against a 2, which is a mistake; and wins with 20 against 17.
SLIP, WIN = "TH 2S 2D TC 8H ", "KH 9S KD 8C "
BASIC = Standard.BASIC


def stand(game, *bets):
    for bet in bets:
        game.act(Bet(bet * 100), Play.STAND)


def graded(record):
    catch_up(record, BASIC, lambda _: None)
    history = History(record, BASIC)
    history.read(BASIC)
    history.read_review()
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
        assert first_rounds(game.record.database) == [1, 3, 4]
    assert [each["sitting"] for each in run_json("history")["rounds"]] == [1, 1, 2, 3]
    assert run("history", "--csv", "--last", "1").stdout.split(",")[-5] == "3"


def test_a_round_left_open_belongs_to_the_sitting_that_finishes_it():
    with stacked(WIN * 2) as game:
        stand(game, 10)
        game.act(Bet(25_00))
    with stacked("") as game:
        game.act(Play.STAND)
        assert (game.sitting.first_round, game.sitting.net) == (2, 25_00)


def test_leaving_names_the_costliest_mistake_and_leaves_out_buy_ins_and_other_sittings():
    with stacked(SLIP, "Zoë") as game:
        stand(game, 90)
    with stacked(SLIP + SLIP + WIN, "Zoë") as game:
        assert list(parting_lines(game, BASIC)) == []
        stand(game, 10)
        game.act(SetBankroll(5000_00))
        stand(game, 20, 5)
        first, accuracy, costliest, better = parting_lines(game, BASIC)
        graded(game.record)
        (stored,) = game.record.mistakes_in(3, BASIC).values()
    assert first == "This sitting, as Zoë: 3 rounds, net -$25."
    assert accuracy == "33.3% right by basic strategy: 2 mistakes in 3 decisions."
    assert costliest == "Costliest mistake: standing on 12 against a 2, in round 3."
    assert better == f"Hit was better, by {dollars(round(stored.cost), exact=True)} on average."


def test_leaving_uses_stored_grades(monkeypatch):
    with stacked(SLIP + WIN) as game:
        stand(game, 10, 10)
        graded(game.record)
        monkeypatch.delattr(ask, "grade")
        assert "50.0% right by basic strategy: 1 mistake in 2 decisions." in parting_lines(
            game, BASIC
        )


def test_known_grades_never_mix_up_two_decisions():
    with Game.open(Seating(seed="known", bankroll=10_000_00)) as game:
        play_rounds(game, 40, reckless("known", spots=3))
        rounds = game.record.rounds(1, 40)
    views = [view for saved in rounds for view, _ in decisions(saved.opening, saved.events)]
    assert {view.phase for view in views} == {Phase.PLAY, Phase.INSURANCE}
    for index, view in enumerate(views):
        game.known_grades.keep(view, BASIC, index)
    assert [game.known_grades.grade(view, Play.HIT, BASIC) for view in views] == [
        *range(len(views))
    ]


def test_only_the_latest_grades_are_kept(monkeypatch):
    monkeypatch.setattr(known_grades, "_MOST_KEPT", 2)
    with stacked(WIN * 3) as game:
        stand(game, 10, 10, 10)
        rounds = game.record.rounds(1, 3)
    views = [view for saved in rounds for view, _ in decisions(saved.opening, saved.events)]
    for view in views:
        game.known_grades.keep(view, BASIC, "kept")
    grades = [game.known_grades.grade(view, Play.STAND, BASIC) for view in reversed(views)]
    assert grades == ["kept", "kept", None]


def test_out_of_time_it_says_how_much_was_graded():
    with stacked(WIN + SLIP) as game:
        stand(game, 10, 10)
        assert list(parting_lines(game, Standard.PERFECT, seconds=0)) == [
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
    with stacked(SLIP + WIN + SLIP + WIN) as game:
        stand(game, 10, 10, 10, 10)
        history = History(game.record, BASIC)
        history.read(BASIC)
        history.list_mistakes()
        assert (history.page(8), history.mistake_counts) == ([], {})
        catch_up(game.record, BASIC, lambda _: None)
        history.read_backlog()
        assert (list(history.listed), history.chosen) == ([1, 3], 3)
        assert list(history.mistake_counts.values()) == [2]
        history.go_to(2)
        assert (history.is_narrowed, history.chosen) == (False, 2)


@pytest.mark.parametrize("is_narrowed", [False, True])
def test_every_page_has_the_chosen_round_and_each_round_under_its_sitting(home, is_narrowed):
    build_save(home, 260)
    with Record.open("default") as record:
        with record.database.writing() as sql:
            sql.executemany("INSERT INTO sittings VALUES (?)", [(2,), (3,), (40,), (255,)])
        history = graded(record)
        nets = {each.number: each.net for each in record.stream()}
        if is_narrowed:
            history.list_mistakes()
        assert len(history.listed) > 8
        for number in reversed(history.listed):
            assert history.chosen == number
            page, heading = history.page(8), None
            assert len(page) == 8
            assert number in [each.number for each in page if isinstance(each, RoundSummary)]
            for entry in page:
                if isinstance(entry, RoundSummary):
                    assert heading.first_round <= entry.number <= heading.last_round
                else:
                    heading, its = entry, range(entry.first_round, entry.last_round + 1)
                    assert entry.net == sum(nets[each] for each in its)
            history.move(-1)


def test_a_raised_digit_is_no_part_of_a_round_s_number():
    with stacked(WIN * 2) as game:
        stand(game, 10, 10)
        history = History(game.record, BASIC)
        history.read(BASIC)
        assert history.parse_round(" #２ ") == 2
        with pytest.raises(InputError, match="not a round from 1 to 2"):
            history.parse_round("²")
