"""`cardtable daily` in line mode, as a real process."""

import re
import shlex
from datetime import date, timedelta

import pytest

from cardtable.blackjack.actions import Bet
from cardtable.coach.ask import advise, basic_play
from cardtable.play.daily.game import BET
from cardtable.play.lobby import open_side_game, unfinished_side_game
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.play.side import Kind
from cardtable.store.paths import cache_path, save_path
from tests.line.talking import objects
from tests.play.daily.playing import DAY, daily_shoe, lines_for, play, slipping, timid
from tests.support.commands import refusal, run, run_json
from tests.support.kills import objects_of, play_through_kills

DAILY = ("daily", "--date", DAY)


def test_the_objects_are_those_of_play_and_only_the_last_has_the_score():
    lines = lines_for(basic_play)
    *printed, last = objects_of(*DAILY, lines=[*lines, "deal"])
    assert len(printed) == len(lines)
    assert {frozenset(each) for each in printed} == {frozenset(objects("--seed", "keys")[0])}
    assert [each["legal"] for each in printed if each["phase"] == "bet"] == [["deal"]] * 20
    assert last["legal"] == []
    made = len(lines) - 20
    assert last["daily"] == {
        "date": DAY,
        "decisions": made,
        "right": made,
        "mistakes_cents": 0,
        "streak": 0,
        "share": f"cardtable daily {DAY}\n{made} of {made} right, no mistakes\n"
        + "\n".join(["🟩" * 10] * 2),
    }
    assert objects_of(*DAILY, lines=["deal", "hit"]) == [last]


def test_a_mistake_costs_what_the_coach_says_and_the_share_names_no_card():
    with daily_shoe() as shoe:
        play(shoe, slipping, 1)
        shoe.act(Bet(BET))
        values = advise(shoe.view).values
        cost = round((values[basic_play(shoe.view)] - values[slipping(shoe.view)]) * BET)
        play(shoe, slipping)
    # It is left unscored, as by a kill just after the last card.
    daily = run_json(*DAILY, "--ascii")["daily"]
    made = daily["decisions"]
    assert (daily["right"], daily["mistakes_cents"]) == (made - 1, cost)
    share = f"{made - 1} of {made} right, mistakes cost ${cost / 100:.2f}\n+x++++++++\n++++++++++"
    assert daily["share"] == f"cardtable daily {DAY}\n{share}"

    run("daily", "--date", "2025-03-24", stdin="deal\n")
    plain = run(*DAILY, "--plain").stdout
    assert plain.isascii()
    assert re.search(r"Round 2: standing on .*\swas\sbetter\.\n.*%", plain, re.DOTALL)
    assert "Mon 2025-03-24: Round 1 of 20" in plain
    assert plain.endswith(f"{share}\n")


def test_only_dealing_and_playing_are_allowed():
    refused = ["25", "10+10", "bankroll 5", "hit", "hint"]
    first, *before, dealt, hint, again = objects_of(
        *DAILY, lines=[*refused, " DEAL ", "hint", "deal"]
    )
    assert [each | {"error": None} for each in before] == [first] * len(refused)
    assert all(each["error"] for each in (*before, again))
    assert hint == dealt | {"error": hint["error"]}
    assert "shut" in hint["error"]


def test_leaving_mid_hand_resumes_it():
    left = objects_of(*DAILY, lines=["deal", "no", "stand", "deal", "hit"])[-1]
    assert left["phase"] != "bet"
    assert objects_of(*DAILY) == [left]
    plain = run(*DAILY, "--plain").stdout
    assert "Your round is still open" in plain
    assert plain.endswith(f"To carry on: cardtable daily --date {DAY}\n")


def test_ordinary_play_is_untouched():
    def ordinary():
        return objects(), run_json("history"), run_json("stats")

    begun = ("--seed", "own", "--table", "downtown", "--bankroll", "77")
    objects(*begun, "--profile", "default", lines=["5", "s", "5"])
    before = ordinary()
    objects_of(*DAILY, lines=lines_for(timid)[:-1])
    with daily_shoe() as shoe:
        play(shoe, timid)
        assert shoe.score_now().mistakes
    assert ordinary() == before
    rest = ["s", "5", "s"]
    assert objects(lines=rest) == objects(*begun, lines=["5", "s", "5", *rest])[3:]


def test_no_kill_loses_a_card_or_changes_the_score():
    lines = lines_for(slipping)
    expected = objects_of(*DAILY, "--profile", "unbroken", lines=lines)
    assert play_through_kills(DAILY, lines, expected, lines_a_life=10) >= 5
    assert objects_of(*DAILY) == expected[-1:]


def test_a_score_is_worked_out_once_and_again_only_without_its_cache():
    with daily_shoe() as shoe:
        play(shoe, slipping)
        assert shoe.score is None
        score = shoe.score_now()
    with daily_shoe() as shoe:
        assert shoe.score == score
    cache_path(save_path("default")).unlink()
    with daily_shoe() as shoe:
        assert (shoe.score, shoe.score_now()) == (None, score)


@pytest.mark.parametrize(("profile", "typed"), [("Zoe", "Zoe"), ("Al O'Neil", '"Al O\'Neil"')])
def test_the_command_that_is_given_to_carry_on_does(profile, typed):
    left = objects_of(*DAILY, "--profile", profile, lines=["deal"])[-1]
    told = run(*DAILY, "--profile", profile, "--plain").stdout.splitlines()[-1]
    assert told == f"To carry on: cardtable daily --date {DAY} --profile {typed}"
    assert objects_of(*shlex.split(told)[4:]) == [left]


@pytest.mark.parametrize("kind", [Kind.DAILY, Kind.LADDER])
def test_a_side_game_in_practice_says_that_nothing_is_saved(kind):
    with OrdinaryGame.open(Seating(seed="x")) as game:
        (side_game := open_side_game(kind, game.save)).act(Bet(BET))
        assert side_game.leaving_lines() == ["This was a practice game, so nothing is saved."]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("tomorrow", "in the future"), ("9999-12-31", "in the future"), ("soon", "not a date")],
)
def test_a_bad_date_is_refused_before_any_save_is_made(typed, cause, home):
    assert cause in refusal("daily", "--json", "--date", typed)
    assert not home.exists()


def test_the_record_follows_today_s_shoe():
    with OrdinaryGame.open(Seating()) as game:

        def today():
            return open_side_game(Kind.DAILY, game.save).record()[0].words

        assert today() == "Not played yet"
        play(shoe := open_side_game(Kind.DAILY, game.save), timid, 6)
        assert today() == "Round 7 of 20"
        play(shoe, timid)
        assert today() == "Finished"
        score = shoe.score_now()
        assert today().startswith(f"{score.right} of {score.decisions} right")


def test_a_clock_put_back_does_not_stop_the_game_from_starting():
    with OrdinaryGame.open(Seating()) as game:
        game.save.leave_off_at(f"daily {date.today() + timedelta(2)}")
        assert unfinished_side_game(game.save) is None
