"""A saved round as a row of moments to step between."""

from bisect import bisect_left, bisect_right

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.folding import fold
from cardtable.blackjack.view import TableView
from cardtable.store.record import SavedRound

_MOVES = (ev.PlayerDealt, ev.DealerDealt, ev.HoleDealt, ev.HoleShown, ev.Decided)


def _moves(event: ev.Event) -> bool:
    """Of another player's choices, only a split moves a card by itself."""
    if isinstance(event, ev.OtherPlayed):
        return event.play is Play.SPLIT
    return isinstance(event, _MOVES)


class Moments:
    """The points at which a replay can pause.

    A position is a number of events. `stops` are those just before something moves.
    """

    def __init__(self, saved: SavedRound) -> None:
        self.saved = saved
        # The round is over once it is settled; a shuffle after that belongs to the next.
        self.end = 1 + next(n for n, e in enumerate(saved.events) if isinstance(e, ev.RoundSettled))
        events = saved.events[: self.end]
        self.plays = {at: e.play for at, e in enumerate(events) if isinstance(e, ev.Decided)}
        unmoved = {at + 1 for at, play in self.plays.items() if play is not Play.SPLIT}
        moves = (at for at, event in enumerate(events) if _moves(event))
        self.stops = [*(at for at in moves if at not in unmoved), self.end]

    def view_at(self, position: int) -> TableView:
        return fold(self.saved.opening, self.saved.events[:position])

    def after(self, position: int) -> int:
        return self.stops[min(bisect_right(self.stops, position), len(self.stops) - 1)]

    def before(self, position: int) -> int:
        return self.stops[max(bisect_left(self.stops, position) - 1, 0)]

    def next_decision(self, position: int) -> int:
        """Or the end, if there is none."""
        return next((at for at in self.plays if at > position), self.end)

    def decision_index(self, position: int) -> int:
        return list(self.plays).index(position)
