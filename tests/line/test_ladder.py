"""`cardtable ladder` as a real process, killed at any moment."""

import sqlite3
import time
from contextlib import closing

from cardtable.blackjack.actions import Bet
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import save_path
from tests.line.talking import answer
from tests.play.climbing import WIN, reckless_action, staged
from tests.support.commands import refusal, run, run_json
from tests.support.kills import killed_after, objects_of, play_through_kills


def stage(*terms, profile="default", **more):
    with OrdinaryGame.open(Seating(profile)) as game:
        staged(game.save, *terms, **more)


def lines_to_go_broke():
    with OrdinaryGame.open(Seating(seed="practice")) as game:
        climb = staged(game.save, 215, table=2)
        while not climb.is_over:
            climb.act(action := reckless_action(climb.view))
            yield f"{action.stakes[0] / 100:.2f}" if isinstance(action, Bet) else action


def test_line_mode_tells_of_a_new_table_and_gives_up_only_when_sure():
    stage(290, stack=WIN)
    said = " ".join(run("ladder", stdin="10x2\n10\ns\n").stdout.split())
    assert "Turn $200 into $1,500" in said
    assert "The Ladder is played one hand at a time." in said
    assert "The Saloon is open." in said
    assert "custom table" not in said
    assert "Saloon, table 2 of 5: $150 to the Riverboat. Bankroll $300. Your bet, $15 to" in said
    assert "add --yes" in refusal("ladder", "--give-up")
    assert "No run has ended" in run("ladder", "--best").stdout
    assert "It is your first run." in run("ladder", "--give-up", "--yes").stdout
    assert "no run to give up" in refusal("ladder", "--give-up", "--yes")
    with OrdinaryGame.open(Seating()):
        assert "$300 at table 1 of 5, accuracy 100.0%" in run("ladder", "--best").stdout


def test_no_kill_undoes_a_move_and_the_run_is_scored_once():
    lines = list(lines_to_go_broke())
    for profile in ("default", "unharmed"):
        stage(215, table=2, profile=profile)
    expected = objects_of("ladder", "--profile", "unharmed", lines=lines)
    assert {each["table"]["name"] for each in expected} == {"Saloon", "Back Room"}
    assert play_through_kills(["ladder"], lines[:-1], expected[:-1]) > 3

    with killed_after("ladder") as game, closing(sqlite3.connect(save_path("default"))) as sql:
        assert answer(game) == expected[-2]
        game.stdin.write(f"{lines[-1]}\n".encode())
        game.stdin.flush()
        # The kill comes as soon as the last round is saved, while it is being graded.
        rounds = expected[-1]["result"]["rounds"]
        while sql.execute("SELECT count(*) FROM rounds").fetchone() != (rounds,):
            time.sleep(0.002)
    (scored,) = run_json("ladder", "--best")["runs"]
    assert scored == {"time": scored["time"], **expected[-1]["result"]}
    assert (scored["ending"], expected[-1]["legal"]) == ("broke", [])
    assert run_json("ladder", "--best")["runs"] == [scored]
    assert run_json("stats")["rounds"] == 0


def test_a_run_is_given_up_at_the_prompt_between_rounds_and_when_sure():
    stage(250, stack=WIN)
    lines = ["10", "give up now", "s", " Give  Up", "GIVE UP NOW"]
    *_, mid_hand, _, asked, ended = objects_of("ladder", lines=lines)
    assert mid_hand["error"] == "Finish the round that is open first."
    assert asked["error"].endswith("type: give up now")
    assert (ended["result"]["ending"], ended["legal"]) == ("given up", [])
    assert "Only a Ladder run" in objects_of("daily", lines=["give up now"])[-1]["error"]


def test_help_and_table_speak_of_the_ladder():
    said = " ".join(run("ladder", stdin="help\ntable\n").stdout.split())
    assert "End this run" in said
    assert "spots" not in said
    assert said.count("$300 opens the Saloon") == 2
