"""The table of the player's best runs."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from cardtable.game.side.ladder import BestRun
from cardtable.tui.dialogs.ladder.page import heading

_BEST_SHOWN = 5


def best_runs_table(best: Sequence[BestRun], this: str | None = None) -> Iterator[Content]:
    """The best few, the last giving way to this run if it is not among them."""
    yield heading("Best runs")
    places = list(enumerate(best, 1))
    beyond = [(place, run) for place, run in places[_BEST_SHOWN:] if run.name == this]
    for place, (name, time, score) in places[: _BEST_SHOWN - len(beyond)] + beyond:
        review = score.review
        skill = f"{review.accuracy_words:>6} right" if review.decisions else ""
        row = f"{place:>3}  {score.feat:<28}{skill:<15}{time.astimezone():%Y-%m-%d}"
        yield Content.styled(f"▸{row}", "bold") if name == this else Content(f" {row}")
