import ast
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cardtable.blackjack.actions import Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.folding import decisions
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import codes_of
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.game.backlog import backlog, catch_up
from cardtable.game.live import Game, Seating
from cardtable.game.review import review
from cardtable.game.side import Kind, open_side_game, unfinished_side_game
from cardtable.game.side.ladder import best_runs, score_ended_runs
from cardtable.store import codec, schema, steps
from cardtable.store.record import Record
from cardtable.store.training_log import TrainingLog
from tests.benchmarks.saves import build_save
from tests.game.playing import play_rounds
from tests.store.frozen import HELD, SAVES, grades_and_training, installed


def contents(path):
    with closing(sqlite3.connect(path)) as sql:
        return schema.version_of(sql), list(sql.iterdump())


def test_there_is_a_save_of_each_version():
    assert {save.stem for save in SAVES} == {f"v{n + 1}" for n in range(len(schema.STEPS))}


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_a_save_of_any_version_opens_whole_and_plays_on(save):
    assert contents(installed(save))[0] == int(save.stem[1:])
    with Game.open(Seating()) as game:
        record, totals = game.record, game.record.totals()
        assert game.view.phase is Phase.PLAY
        finals = [saved.final for saved in record.rounds(1, totals.rounds)]
        assert [view.hands for view in finals] == [summary.hands for summary in record.stream()]
        assert [view.bankroll for view in finals] == record.bankroll_series()
        assert sum(view.net for view in finals) == totals.net
        assert grades_and_training(record) == HELD[save.stem]
        assert game.what_if(1, 0).view.round_number == 1

        play_rounds(game, 1)
        now = record.totals()
        assert now.rounds == totals.rounds + 2
        assert game.view.bankroll == now.buy_ins - now.cash_outs + now.net


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_an_open_round_is_finished_and_replayed_beside_new_rounds_of_several_spots(save):
    installed(save)
    with Game.open(Seating()) as game:
        resumed = game.view
        play_rounds(game, 0)
        ended = game.view
        game.act(SetBankroll(900_00), SetTable(TABLES["london"], "new", others=2), Bet(5_00, 20_00))
        play_rounds(game, 0)
    with Game.open(Seating()) as game:
        old, new = game.record.rounds(resumed.round_number, 2)
        assert resumed in [view for view, _ in decisions(old.opening, old.events)]
        assert (old.final.spots, old.final.net) == (ended.spots, ended.net)
        assert [spot.bet for spot in new.final.spots] == [0, 5_00, 20_00, 0]
        assert game.what_if(old.number, 0).view.bets == resumed.bets
        totals, graded = catch_up(game.record, Standard.BASIC, lambda _: None)
        assert (graded.rounds, graded.account.net_cents) == (new.number, totals.net)


def test_the_fourth_version_resumes_two_spots_among_other_players():
    installed(SAVES[3])
    with Game.open(Seating()) as game:
        view = game.view
        assert (view.rules, view.other_players) == (TABLES["london"], 3)
        assert (view.bets, view.active_bet, len(view.dealer)) == ((10_00, 25_00), 25_00, 1)
        catch_up(game.record, Standard.BASIC, lambda _: None)
        stakes = game.record.grades.stakes(view.round_number)
        assert [table.products for table in stakes if table.products] == [12 * 10_00 * 25_00]


def test_the_fifth_version_resumes_its_side_games_and_keeps_their_scores():
    installed(SAVES[4])
    with Game.open(Seating()) as game:
        database = game.record.database
        climb = unfinished_side_game(database)
        assert (climb.KIND, climb.name, climb.view.bankroll) == (Kind.LADDER, "2", 19000)
        assert codes_of(climb.view.shown) == ["3S", "5D", "AS"]
        assert [run.score.feat for run in best_runs(database)] == ["$200 at table 1 of 5"]
        scored, begun = (open_side_game(Kind.DAILY, database, f"2025-03-{n}") for n in (25, 26))
        assert scored.kept_score.words == "36 of 37 right, mistakes cost $1.02"
        assert codes_of(begun.view.shown) == ["5D", "4H", "4S"]
        for side_game, number in ((climb, 3), (begun, 4)):
            play_rounds(side_game, 0)
            assert (side_game.view.round_number, side_game.view.phase) == (number, Phase.BET)


def test_an_older_ladder_score_is_worked_out_again():
    installed(SAVES[4])
    with Game.open(Seating()) as game:
        (old,) = best_runs(game.record.database)
        score_ended_runs(game.record.database)
        (new,) = best_runs(game.record.database)
    assert (old.score.is_outdated, new.score.is_outdated) == (True, False)
    assert (new.time, new.score.story) == (old.time, old.score.story)


def test_the_sixth_version_keeps_its_ramps_and_its_luck():
    installed(SAVES[5])
    with Game.open(Seating()) as game:
        ramps, found = game.record.ramps, review(game.record, Standard.BASIC)
        assert str(ramps.adopted(TABLES["london"])) == "0:10 1:20 2:40"
        assert ramps.adopted(TABLES["vegas"]) is None
        assert (found.rounds, found.bets) == (89, (10, 2))
        assert (found.account.expected_cents, found.account.betting_cents) == (-163, -56)


def test_an_older_save_loses_its_hi_lo_grades_and_has_its_luck_worked_out_again():
    changed(
        SAVES[4],
        """INSERT INTO grading SELECT 'hilo', last_round, decisions FROM grading;
        INSERT INTO mistakes SELECT 'hilo', round, decision, section, hand, up, played, better, cost
        FROM mistakes""",
    )
    with Game.open(Seating()) as game:
        record = game.record
        assert record.grades.progress(Standard.HILO).last_round == 0
        assert record.grades.habits(Standard.HILO, 78) == []
        assert (backlog(record, Standard.BASIC), review(record, Standard.BASIC).rounds) == (78, 0)
        _, found = catch_up(record, Standard.BASIC, lambda _: None)
        assert (found.decisions, found.mistakes, found.account.expected_cents) == (129, 17, -113)
        assert backlog(record, Standard.BASIC) == 0
        assert review(record, Standard.BASIC).account.luck_cents == found.account.luck_cents


def test_the_first_version_resumes_the_very_cards():
    installed(SAVES[0])
    with Game.open(Seating()) as game:
        assert [codes_of(hand.cards) for hand in game.view.hands] == [["8H", "3H"], ["8D"]]
        game.act(Play.DOUBLE, Play.STAND)
        assert (codes_of(game.view.dealer), game.view.net) == (["AS", "6C"], 37_50)


def test_a_new_step_is_taken_after_a_backup_and_only_by_a_game(home, monkeypatch):
    path = build_save(home, 3)
    version, _ = before = contents(path)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, ("CREATE TABLE later (x)",)])
    with Record.open("default") as record, record.database.reading() as sql:
        assert sql.execute("SELECT count(*) FROM later, rounds").fetchone() == (0,)
    assert contents(path) == before
    with Game.open(Seating()) as game:
        assert game.record.totals().rounds == 3
    assert contents(path)[0] == version + 1
    assert contents(home / f"profile-default.v{version}.backup") == before


@pytest.mark.parametrize(
    "step", [("DROP TABLE x",), lambda _: json.loads("{")], ids=["SQL", "Python"]
)
def test_a_step_that_fails_changes_nothing(step, home, monkeypatch):
    path = build_save(home, 3)
    before = contents(path)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, ("DELETE FROM rounds",), step])
    for opening in (lambda: Game.open(Seating()), lambda: Record.open("default")):
        with pytest.raises(SaveError, match="damaged"):
            opening()
    assert contents(path) == before


def test_a_step_in_python_uses_nothing_that_can_change():
    imported = {
        name.partition(".")[0]
        for path in Path(steps.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in (
            [each.name for each in node.names]
            if isinstance(node, ast.Import)
            else ["." * node.level + (node.module or "")]
        )
    }
    assert "sqlite3" in imported
    assert imported <= sys.stdlib_module_names


def changed(save, script):
    path = installed(save)
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)
    return path


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_reading_alone_finds_the_grades_and_training_and_writes_nothing(save):
    path = installed(save)
    with Record.open("default") as record:
        assert grades_and_training(record) == HELD[save.stem]
    assert path.read_bytes() == save.read_bytes()


def test_tables_that_were_one_but_for_their_spelling_are_merged():
    changed(
        SAVES[1],
        """
        INSERT INTO tables SELECT 3, replace(replace(rules, 'false', '0'), '0.0', '-0.0'),
            edge, variance FROM tables WHERE id = 2;
        INSERT INTO tables SELECT 4, replace(replace(rules, 'true', '1'), ':1,"h', ':true,"h'),
            NULL, NULL FROM tables WHERE id = 1;
        UPDATE tables SET edge = NULL, variance = NULL WHERE id = 2;
        UPDATE rounds SET table_id = 5 - table_id WHERE number % 2;
        UPDATE game SET state = replace(state, '"das":true', '"das":"yes"');
        """,
    )
    with Game.open(Seating()) as game:
        assert game.view.rules == Rules()
        assert grades_and_training(game.record) == HELD["v2"]
        with game.record.database.reading() as sql:
            keys = [key for (key,) in sql.execute("SELECT rules FROM tables ORDER BY id")]
        played = [Rules(decks=1, penetration=0.9), TABLES["classic"]]
        assert keys == list(map(codec.rules_key, played))
        assert len(list(game.record.stream())) == 48


@pytest.mark.parametrize(("after_round", "schedule"), [(49, (0, 5.0)), (47, (3, 1_790_087_000.0))])
def test_a_cell_drilled_under_two_spellings_keeps_every_answer(after_round, schedule):
    changed(
        SAVES[1],
        f"""INSERT INTO memories SELECT replace(rules, 'false', '0'), section, hand, up,
        0, 5.0, 4, 1, {after_round} FROM memories WHERE section = 'pairs'""",
    )
    with Game.open(Seating()) as game:
        rows = TrainingLog(game.record.database).memories()
    assert [row.rules for row in rows] == [Rules()] * 2
    memories = {row.cell: row.memory for row in rows}
    assert memories[Situation("pairs", "9", "7")] == (*schedule, 6, 3)


def test_an_old_save_with_a_damaged_state_is_left_as_it_is():
    before = contents(path := changed(SAVES[1], "UPDATE game SET state = '{}'"))
    with pytest.raises(SaveError, match="damaged"):
        Game.open(Seating())
    assert contents(path) == before


def test_an_old_save_with_one_damaged_table_opens_and_reports_it_when_read():
    changed(SAVES[1], "UPDATE tables SET rules = '{' WHERE id = 1")
    with Game.open(Seating()) as game, pytest.raises(SaveError, match="damaged"):
        list(game.record.stream())
