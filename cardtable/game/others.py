"""How the other players at the table choose their plays."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.coach import ask
from cardtable.coach.chart import Chart


class OthersChart:
    """The table's basic chart. A cell is worked out when first met, unless it has been taught."""

    def __init__(self) -> None:
        self._taught: dict[Rules, Chart] = {}

    def __call__(self, view: TableView) -> Play:
        chart = self._taught.get(view.rules)
        return chart.play_for(view) if chart else ask.basic_play(view)

    def knows(self, rules: Rules) -> bool:
        return rules in self._taught

    def teach(self, rules: Rules, chart: Chart) -> None:
        """A screen has the chart worked out in the background, so that no key waits for it."""
        self._taught[rules] = chart
