"""Mastery and mistakes carry over to another table wherever its chart has the same cell."""

import subprocess
import sys

import pytest

from cardtable.blackjack.actions import Bet, Play, SetTable
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.cards.notation import codes_of, parse_cards
from cardtable.coach.chart import INSURANCE
from cardtable.coach.verdicts import Situation, Standard
from cardtable.common.errors import SaveError
from cardtable.deck import Stream
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.training.drills import Drill
from cardtable.training.schedule import Mastery, answered, pooled
from cardtable.training.scores import Answer
from cardtable.training.trainer import Trainer
from tests.store.frozen import SAVES, changed, installed
from tests.training.test_trainer import TWELVE, TWELVE_V_TWO, trainer_for

VEGAS, LONDON, EIGHT = TABLES["vegas"], TABLES["london"], Rules(decks=8)
ELEVEN = Situation("hard", "11", "T")


def drill(trainer, cell, *rights, at=0.0):
    for right in rights:
        trainer.note(Drill.BASIC, Answer(at, right), cell)


@pytest.mark.parametrize(
    ("rules", "eleven"),
    [
        (EIGHT, Mastery.MASTERED),
        (Rules(resplit_aces=True), Mastery.MASTERED),
        (LONDON, Mastery.NEW),
        (TABLES["classic"], Mastery.NEW),
    ],
)
def test_only_the_cells_that_are_the_same_carry_over(rules, eleven):
    with OrdinaryGame.open(Seating()) as game:
        for cell in (TWELVE, ELEVEN):
            drill(trainer_for(game), cell, True, True)
        there = trainer_for(game, rules)
        assert (there.mastery(TWELVE), there.mastery(ELEVEN)) == (Mastery.MASTERED, eleven)


def test_answers_at_two_tables_are_one_run_and_each_counts_once():
    with OrdinaryGame.open(Seating()) as game:
        expected = None
        for time, right in enumerate((True, True, False, True, True, True)):
            drill(trainer_for(game, (VEGAS, EIGHT)[time % 2]), TWELVE, right, at=time)
            expected = answered(expected, right, time)
            assert trainer_for(game, LONDON).memories == {TWELVE: expected}


def test_an_answer_given_before_the_charts_are_known_takes_no_mastery_away():
    with OrdinaryGame.open(Seating()) as game:
        drill(trainer_for(game), TWELVE, True, True)
        hasty = Trainer(game.save, EIGHT)
        hasty.catch_up(Standard.BASIC)
        drill(hasty, TWELVE, True, at=5.0)
        assert trainer_for(game).mastery(TWELVE) is Mastery.MASTERED


def test_of_two_maps_kept_apart_a_later_miss_counts_and_an_earlier_one_does_not():
    mastered = answered(answered(None, True, 10), True, 10)
    for time, level in ((5, mastered.level), (15, 0)):
        memory = pooled([(mastered, False), (answered(None, False, time), False)])
        assert (memory.level, memory.asked, memory.right) == (level, 3, 2)


def test_a_table_mistake_comes_back_only_where_the_cell_is_the_same():
    stack = parse_cards(TWELVE_V_TWO + "5S TH 6D 9C TS " + "9H AS TC 8D")
    with OrdinaryGame.open(Seating(stack=stack)) as game:
        game.act(Bet(10_00), Play.STAND, Bet(10_00), Play.HIT, Bet(10_00), Play.YES, Play.STAND)
        assert set(trainer_for(game, EIGHT).mistakes) == {TWELVE, ELEVEN, INSURANCE}
        assert set(trainer_for(game, TABLES["classic"]).mistakes) == {TWELVE}
        london = trainer_for(game, LONDON)
        assert set(london.mistakes) == {TWELVE, INSURANCE}
        assert codes_of(london.hand_for(TWELVE, Stream("")).dealer) == ["2S"]
        drill(london, TWELVE, True)
        drill(london, ELEVEN, True)
        assert set(trainer_for(game).mistakes) == {ELEVEN, INSURANCE}


def test_mistakes_at_two_tables_add_up_and_the_costliest_hand_is_dealt_again():
    with OrdinaryGame.open(Seating(stack=parse_cards(TWELVE_V_TWO))) as game:
        game.act(Bet(10_00), Play.STAND)
        game.act(SetTable(EIGHT, "", parse_cards("TS 7H 2C TH 5D TD 8D")))
        game.act(Bet(10_00, 90_00), Play.STAND, Play.STAND)
        trainer = trainer_for(game)
        assert len(trainer.mistakes[TWELVE]) == 2
        assert codes_of(trainer.hand_for(TWELVE, Stream("")).shown) == ["2C", "7H", "5D"]


@pytest.mark.parametrize("save", SAVES[1:], ids=lambda save: save.stem)
def test_a_saves_training_carries_over_and_next_time_needs_no_numpy(save):
    installed(save)
    with OrdinaryGame.open(Seating()) as game:
        assert trainer_for(game, EIGHT).mastery(Situation("pairs", "9", "7")) is Mastery.MASTERED
    code = """
import sys
from cardtable.blackjack.rules import Rules
from cardtable.coach.verdicts import Situation, Standard
from cardtable.training.trainer import Trainer
from cardtable.store.save import Save
import cardtable.tui.train.screen
with Save.to_read("default") as save:
    trainer = Trainer(save, Rules(decks=8))
    trainer.catch_up(Standard.BASIC)
print(trainer.mastery(Situation("pairs", "9", "7")).name, "numpy" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["MASTERED", "False"]


def test_a_damaged_cell_is_reported():
    changed(SAVES[3], "UPDATE memories SET hand = '99' WHERE hand = '9'")
    with OrdinaryGame.open(Seating()) as game, pytest.raises(SaveError, match="damaged"):
        Trainer(game.save, VEGAS).catch_up(Standard.BASIC)
