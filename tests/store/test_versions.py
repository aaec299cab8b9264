"""Every format opens whole, through a migration that is made once."""

import json
import sqlite3
from contextlib import closing

import pytest

from cardtable.blackjack.actions import Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import codes_of
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.play.ladder.game import Ladder
from cardtable.play.lobby import open_side_game, unfinished_side_game
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.play.side import Kind
from cardtable.review.grader import Grader
from cardtable.store import schema
from cardtable.store.grades import Grades
from cardtable.store.rounds import Watched
from cardtable.store.save import Save
from tests.play.daily.playing import daily_shoe, play, timid
from tests.play.playing import every_round, play_rounds, review_of
from tests.store.frozen import HELD, SAVES, changed, grades_and_training, installed
from tests.support.saves import build_save
from tests.support.systems import posix_only


def contents(path):
    with closing(sqlite3.connect(path)) as sql:
        return schema.format_of(sql), list(sql.iterdump())


def test_there_is_a_save_of_each_version():
    assert {save.stem for save in SAVES} == {f"v{n + 1}" for n in range(schema.newest_format())}


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_a_save_of_any_version_opens_whole_and_plays_on(save):
    assert contents(installed(save))[0] == int(save.stem[1:])
    with OrdinaryGame.open(Seating()) as game:
        totals, finals = game.rounds.totals(), [saved.final for saved in every_round(game)]
        assert game.view.phase is Phase.PLAY
        assert [view.bankroll for view in finals] == game.rounds.bankrolls()
        assert sum(view.net for view in finals) == totals.net
        assert sum(hand.is_natural for view in finals for hand in view.hands) == totals.naturals
        assert grades_and_training(game.save) == HELD[save.stem]
        assert game.what_if(1, 0).view.round_number == 1

        play_rounds(game, 1)
        now = game.rounds.totals()
        assert now.rounds == totals.rounds + 2
        assert game.view.bankroll == now.buy_ins - now.cash_outs + now.net


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_an_open_round_is_finished_and_replayed_beside_new_rounds_of_several_spots(save):
    installed(save)
    with OrdinaryGame.open(Seating()) as game:
        resumed = game.view
        play_rounds(game, 0)
        ended = game.view
        game.act(SetBankroll(900_00), SetTable(TABLES["london"], "new", others=2), Bet(5_00, 20_00))
        play_rounds(game, 0)
    with OrdinaryGame.open(Seating()) as game:
        old, new = game.rounds.among(game.rounds.numbers(last=2))
        assert resumed in [view for view, _ in old.decisions]
        assert (old.final.spots, old.final.net) == (ended.spots, ended.net)
        assert [spot.bet for spot in new.final.spots] == [0, 5_00, 20_00, 0]
        assert game.what_if(old.number, 0).view.bets == resumed.bets
        graded, totals = review_of(game.save), game.rounds.totals()
        assert (graded.rounds, graded.account.net_cents) == (new.number, totals.net)


@pytest.mark.parametrize("save", SAVES[:7], ids=lambda save: save.stem)
def test_a_migration_keeps_the_totals_the_sittings_and_a_backup(save):
    path = installed(save)
    with closing(sqlite3.connect(path)) as sql:
        totals = json.loads(sql.execute("SELECT totals FROM game").fetchone()[0])
        has_sittings = schema.format_of(sql) >= 5
        firsts = has_sittings and [first for (first,) in sql.execute("SELECT * FROM sittings")]
    before = contents(path)
    with OrdinaryGame.open(Seating()) as game:
        assert vars(game.rounds.totals()) | {"run": totals["run"]} == totals
        found = [sitting.first_round for sitting in game.rounds.sittings()]
        assert found == firsts if has_sittings else found[0] == 1
    assert contents(path.with_suffix(f".{save.stem}.backup")) == before


@posix_only
def test_a_migration_keeps_a_private_save_private():
    (path := installed(SAVES[5])).chmod(0o600)
    OrdinaryGame.open(Seating()).close()
    assert {file.stat().st_mode & 0o777 for file in (path, path.with_suffix(".v6.backup"))} == {
        0o600
    }


def test_the_fourth_version_resumes_two_spots_among_other_players():
    installed(SAVES[3])
    with OrdinaryGame.open(Seating()) as game:
        view = game.view
        assert (view.rules, view.other_players) == (TABLES["london"], 3)
        assert (view.bets, view.active_bet, len(view.dealer)) == ((10_00, 25_00), 25_00, 1)
        review_of(game.save, Standard.BASIC)
        stakes = Grades(game.save.cache, game.rounds, "basic").stakes(game.rounds.numbers())
        assert [table.products for table in stakes if table.products] == [12 * 10_00 * 25_00]


def test_the_ninth_version_resumes_its_side_bets():
    installed(SAVES[8])
    with OrdinaryGame.open(Seating()) as game:
        assert game.view.side_stakes == (5_00, 2_50)
        assert [(bet.kind, bet.net) for bet in game.view.side_bets] == [
            ("nothing", -5_00),
            ("straight_flush", 100_00),
        ]
        assert game.rounds.get(95).final.side_net == 57_50


def test_the_tenth_version_keeps_a_streak_across_the_date_line_and_resumes_its_day():
    installed(SAVES[9])
    with daily_shoe("2026-12-29") as shoe:
        assert (shoe.view.round_number, shoe.view.phase) == (4, Phase.PLAY)
        play(shoe, timid)
        assert shoe.streak() == 3


def test_the_eleventh_version_keeps_its_watched_rounds_and_the_spots_of_its_ramp():
    installed(SAVES[10])
    with OrdinaryGame.open(Seating()) as game:
        assert str(game.save.ramps.adopted(TABLES["strip"])) == "0:0 1:15 2:45x2"
        assert game.rounds.watched(range(1, 98)) == Watched(graded=3, off_ramp=0, shoes=1)
        assert (game.view.bets, sum(game.view.seen)) == ((15_00, 15_00), 40)


def test_the_fifth_version_resumes_its_side_games_and_keeps_their_scores():
    installed(SAVES[4])
    with OrdinaryGame.open(Seating()) as game:
        climb = unfinished_side_game(game.save)
        assert (climb.KIND, climb.name, climb.view.bankroll) == (Kind.LADDER, "2", 19000)
        assert codes_of(climb.view.shown) == ["3S", "5D", "AS"]
        given_up = Ladder(game.save, "1").score_now()
        assert given_up.story.startswith("You gave up with $130 after 6 rounds.")
        assert (given_up.reach.feat, given_up.review.decisions) == ("$200 at table 1 of 5", 8)
        scored, begun = (open_side_game(Kind.DAILY, game.save, f"2025-03-{n}") for n in (25, 26))
        assert scored.score_now().words == "36 of 37 right, mistakes cost $1.02"
        assert codes_of(begun.view.shown) == ["5D", "4H", "4S"]
        for side_game, number in ((climb, 3), (begun, 4)):
            play_rounds(side_game, 0)
            assert (side_game.view.round_number, side_game.view.phase) == (number, Phase.BET)


def test_the_sixth_version_keeps_its_ramps_and_is_graded_afresh():
    installed(SAVES[5])
    with OrdinaryGame.open(Seating()) as game:
        assert len(Grader(game.save, Standard.BASIC).ungraded()) == 89
        ramps, found = game.save.ramps, review_of(game.save)
        assert str(ramps.adopted(TABLES["london"])) == "0:10 1:20 2:40"
        assert ramps.adopted(TABLES["vegas"]) is None
        assert (found.rounds, found.bets) == (89, (10, 2))
        assert (found.account.expected_cents, found.account.betting_cents) == (-189, -56)


def test_an_older_save_has_its_luck_worked_out_again():
    installed(SAVES[4])
    with OrdinaryGame.open(Seating()) as game:
        found = review_of(game.save)
    assert (found.decisions, found.mistakes, found.account.expected_cents) == (129, 17, -138)


def test_the_first_version_resumes_the_very_cards():
    installed(SAVES[0])
    with OrdinaryGame.open(Seating()) as game:
        assert [codes_of(hand.cards) for hand in game.view.hands] == [["8H", "3H"], ["8D"]]
        game.act(Play.DOUBLE, Play.STAND)
        assert (codes_of(game.view.dealer), game.view.net) == (["AS", "6C"], 37_50)


def test_a_new_step_is_taken_after_a_backup_and_only_by_a_game(home, monkeypatch):
    path = build_save(home, 3)
    version, _ = before = contents(path)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, ("CREATE TABLE later (x)",)])
    with Save.to_read("default") as read, read.database.reading() as sql:
        assert sql.execute("SELECT count(*) FROM later, rounds").fetchone() == (0,)
    assert contents(path) == before
    with OrdinaryGame.open(Seating()) as game:
        assert game.rounds.count() == 3
    assert contents(path)[0] == version + 1
    assert contents(home / f"profile-default.v{version}.backup") == before


def test_a_step_that_fails_changes_nothing(home, monkeypatch):
    path = build_save(home, 3)
    before = contents(path)
    monkeypatch.setattr(
        schema, "STEPS", [*schema.STEPS, ("DELETE FROM rounds",), ("DROP TABLE x",)]
    )
    for opening in (lambda: OrdinaryGame.open(Seating()), lambda: Save.to_read("default")):
        with pytest.raises(SaveError, match="damaged"):
            opening()
    assert contents(path) == before


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_reading_alone_finds_the_grades_and_training_and_writes_nothing(save):
    path = installed(save)
    with Save.to_read("default") as read:
        assert grades_and_training(read) == HELD[save.stem]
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
    with OrdinaryGame.open(Seating()) as game:
        assert game.view.rules == Rules()
        assert grades_and_training(game.save) == HELD["v2"]
        assert game.rounds.tables() == {Rules(decks=1, penetration=0.9), TABLES["classic"]}
        assert len(every_round(game)) == 48


@pytest.mark.parametrize(("after_round", "schedule"), [(49, (0, 5.0)), (47, (3, 1_790_087_000.0))])
def test_a_cell_drilled_under_two_spellings_keeps_every_answer(after_round, schedule):
    changed(
        SAVES[1],
        f"""INSERT INTO memories SELECT replace(rules, 'false', '0'), section, hand, up,
        0, 5.0, 4, 1, {after_round} FROM memories WHERE section = 'pairs'""",
    )
    with OrdinaryGame.open(Seating()) as game:
        rows = game.save.training.memories()
    assert [row.rules for row in rows] == [Rules()] * 2
    memories = {row.cell: row.memory for row in rows}
    assert memories[Situation("pairs", "9", "7")] == (*schedule, 6, 3)


def test_an_old_save_with_a_damaged_state_is_left_as_it_is():
    before = contents(path := changed(SAVES[1], "UPDATE game SET state = '{}'"))
    with pytest.raises(SaveError, match="damaged"):
        OrdinaryGame.open(Seating())
    assert contents(path) == before


def test_an_old_save_with_one_damaged_table_opens_and_reports_it_when_read():
    changed(SAVES[1], "UPDATE tables SET rules = '{' WHERE id = 1")
    with OrdinaryGame.open(Seating()) as game, pytest.raises(SaveError, match="damaged"):
        every_round(game)
