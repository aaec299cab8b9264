import pytest

from cardtable.blackjack.actions import Play
from cardtable.coach import ask
from cardtable.coach.chart import INSURANCE, situation_of
from cardtable.coach.verdicts import Situation
from tests.coach.positions import dealt

ALL_IN = {"bankroll": 10_00}


@pytest.mark.parametrize(
    ("stack", "plays", "table", "situation", "play"),
    [
        ("TS KH 6D 5C", (), {}, "hard 16 T", Play.SURRENDER),
        ("TS KH 2D 5C 4S", (Play.HIT,), {}, "hard 16 T", Play.HIT),
        ("AS 4H 7D 5C", (), {}, "soft 18 4", Play.DOUBLE),
        ("AS 4H 7D 5C", (), ALL_IN, "soft 18 4", Play.STAND),
        ("AS 4H 2D 5C 5S", (Play.HIT,), {}, "soft 18 4", Play.STAND),
        ("KS 6H TD 5C", (), {}, "pairs T 6", Play.STAND),
        ("5S 6H 5D 5C", (), {}, "pairs 5 6", Play.DOUBLE),
        ("8S KH 8D 5C", (), {}, "pairs 8 T", Play.SPLIT),
        ("8S KH 8D 5C", (), ALL_IN, "hard 16 T", Play.SURRENDER),
        ("8S KH 8D 5C", (), {"max_hands": 1}, "pairs 8 T", Play.SURRENDER),
        ("8S 6H 8D 5C 8H", (Play.SPLIT,), {"max_hands": 2}, "hard 16 6", Play.STAND),
        ("AS 6H AD 5C", (), ALL_IN, "pairs A 6", Play.HIT),
        ("2S 6H 2D 5C", (), ALL_IN, "pairs 2 6", Play.HIT),
        ("AS 6H AD 5C AH", (Play.SPLIT,), {"resplit_aces": True}, "pairs A 6", Play.SPLIT),
        ("AS AH KD 5C", (), {}, "insurance insurance A", Play.NO),
    ],
)
def test_where_a_hand_falls_and_what_it_does(stack, plays, table, situation, play):
    view = dealt(stack, *plays, **table)
    assert situation_of(view) == Situation(*situation.split())
    assert ask.chart(view.rules).play_for(view) is ask.basic_play(view) is play


def test_a_cell_is_found_by_its_situation():
    chart = ask.chart(dealt("TS KH 6D 5C").rules)
    assert chart.cell(Situation("hard", "11", "6")) == "Dh"
    assert chart.cell(INSURANCE) == "N"
