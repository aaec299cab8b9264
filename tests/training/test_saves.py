"""The trainer's part of a frozen save."""

import pytest

from cardtable.coach.verdicts import Situation
from cardtable.common.errors import SaveError
from cardtable.play.ordinary import OrdinaryGame, Seating
from tests.store.frozen import SAVES, changed, installed


def test_the_second_version_holds_training():
    installed(SAVES[1])
    with OrdinaryGame.open(Seating()) as game:
        log = game.save.training
        assert [right for _, right, *_ in log.answers("basic")] == [False, True, True, True]
        assert log.answers("countdown") == [(1_790_000_900, True, 31.5, 2)]
        assert log.answers("table-count") == [(1_790_001_000, False, None, 1)]
        with game.save.database.reading() as sql:
            rows = sql.execute("SELECT section, hand, up, level FROM memories")
            levels = {Situation(*cell): level for *cell, level in rows}
        assert levels == {Situation("soft", "18", "9"): 1, Situation("pairs", "9", "7"): 3}


@pytest.mark.parametrize("damage", ["seconds = 'soon'", "time = 9e999", "pace = -1"])
def test_a_damaged_answer_is_reported(damage):
    changed(SAVES[1], f"UPDATE answers SET {damage}")
    with OrdinaryGame.open(Seating()) as game, pytest.raises(SaveError, match="damaged"):
        game.save.training.answers("basic")
