"""An amount as chips."""

import pytest

from cardtable.blackjack.betting import CHIPS, chips_in


@pytest.mark.parametrize(
    ("cents", "pieces"),
    [
        (0, []),
        (1, [1]),
        (37_50, [25_00, 5_00, 5_00, 1_00, 1_00, 50]),
        (1_750_00, [1_000_00, 500_00, 100_00, 100_00, 25_00, 25_00]),
        (2 * CHIPS[-1] + 99, [CHIPS[-1], CHIPS[-1], 99]),
    ],
)
def test_an_amount_is_made_up_largest_first(cents, pieces):
    assert chips_in(cents, 100) == pieces


def test_only_the_first_chips_of_a_vast_amount_are_listed():
    assert chips_in(10**400, 3) == [CHIPS[-1]] * 3
    assert chips_in(10**400, -1) == []


def test_no_fewer_chips_would_do():
    fewest = [0]
    for dollars in range(1, 2_000):
        rests = (dollars - chip // 100 for chip in CHIPS)
        fewest.append(1 + min(fewest[rest] for rest in rests if rest >= 0))
        pieces = chips_in(100 * dollars, 100)
        assert (sum(pieces), len(pieces)) == (100 * dollars, fewest[dollars])
