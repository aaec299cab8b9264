import dataclasses

import pytest

from cardtable.blackjack.hand import Hand
from cardtable.common.frozen import replace


def test_a_copy_is_the_standard_library_s():
    hand = Hand((1, 2), 10, from_split=True)
    assert replace(hand, bet=20, spot=1) == dataclasses.replace(hand, bet=20, spot=1)
    assert hand == Hand((1, 2), 10, from_split=True)


def test_an_unknown_field_is_refused():
    with pytest.raises(TypeError, match="Hand has no field 'stake'"):
        replace(Hand((), 10), stake=20)
