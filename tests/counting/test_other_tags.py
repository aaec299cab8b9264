"""Any balanced tags pass through the count, the indices, the drill on them and the simulator."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.coach.chart import INSURANCE
from cardtable.coach.count import HI_LO, CountSystem, count_of
from cardtable.coach.indices import index_plays
from cardtable.coach.verdicts import Standard
from cardtable.deck import Stream
from cardtable.training.indices import index_question, sides_of
from tests.coach.positions import described
from tests.counting.test_same_game import compare

HI_OPT_2 = CountSystem(tags=(0, 1, 1, 2, 2, 1, 1, 0, 0, -2))


def test_other_tags_give_their_own_count_indices_and_simulation():
    view = described("T4", "A", seen="5 5 7")
    assert (count_of(view, HI_OPT_2).running, count_of(view, HI_LO).running) == (5, 1)

    # Each true count adds 32/112 of a ten to a deck's 16, and insurance needs 17 1/3: about +4.7.
    entries = index_plays(Rules(), HI_OPT_2)
    (insurance,) = (entry for entry in entries if entry.situation == INSURANCE)
    assert insurance.index in (4, 5)

    for side in sides_of(entries).values():
        question = index_question(side, Rules(), HI_OPT_2, Stream("tags"))
        assert side.entry.at(count_of(question, HI_OPT_2).true) is side.answer

    assert compare(Rules(), Standard.HILO, 600, HI_OPT_2)[Play.YES]
