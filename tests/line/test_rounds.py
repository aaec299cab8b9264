import pytest

from tests.line.talking import objects
from tests.support.commands import reference

CASES = reference("blackjack_rounds")["cases"]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_reference_round(case):
    lines = [line.removeprefix("!") for line in case["lines"]]
    printed = objects(*case["options"], "--stack", case["stack"], lines=lines)

    for line, before, after in zip(case["lines"], printed[:-1], printed[1:], strict=True):
        if line.startswith("!"):
            assert after["error"]
            assert after | {"error": None} == before | {"error": None}
        else:
            assert after["error"] is None
    end = printed[-1]
    assert end["phase"] == "bet"
    assert end["bankroll_cents"] == case["bankroll_cents"]
    assert end["dealer"] == case["dealer"]
    assert [hand["outcome"] for hand in end["hands"]] == case["outcomes"]
