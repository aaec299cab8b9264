import pytest

from cardtable.play.side import Kind
from tests.tui.monkey import run_monkey


# The usual alarm raises in whichever task is running. That is seldom the test's own, which then
# waits for ever on a dead widget. The thread prints the stacks and ends the process.
# A run takes a minute of processor time, and shares its core.
@pytest.mark.timeout(600, method="thread")
@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
async def test_random_input_breaks_nothing_and_the_money_adds_up(seed):
    reached = await run_monkey(1000, seed)
    assert {"TrainScreen", "HistoryScreen", "DeckScreen", "Lobby", "OrdinaryTable"} <= reached
    assert {f"{kind.title()}Table" for kind in Kind} <= reached
