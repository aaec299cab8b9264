import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import Phase
from cardtable.coach.verdicts import Standard
from cardtable.errors import SaveError
from cardtable.game.live import Game, Seating
from cardtable.game.review import review
from cardtable.notation import codes_of
from cardtable.store import schema
from cardtable.store.paths import save_path
from cardtable.store.record import Record
from tests.benchmarks.saves import build_save
from tests.game.playing import play_rounds

SAVES = sorted((Path(__file__).parents[1] / "saves").glob("*.sqlite"))


def installed(save):
    path = save_path("default")
    path.parent.mkdir()
    return Path(shutil.copy(save, path))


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
        assert review(record, Standard.BASIC).mistakes > 0
        assert game.what_if(1, 0).view.round_number == 1

        play_rounds(game, 1)
        now = record.totals()
        assert now.rounds == totals.rounds + 2
        assert game.view.bankroll == now.buy_ins - now.cash_outs + now.net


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


def test_a_step_that_fails_changes_nothing(home, monkeypatch):
    path = build_save(home, 3)
    before = contents(path)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, ("DELETE FROM rounds",), ("DROP x",)])
    with pytest.raises(SaveError):
        Game.open(Seating())
    assert contents(path) == before
