"""The History screen."""

from cardtable.errors import IllegalActionError
from cardtable.game.review import backlog
from cardtable.tui.grader import start_grading, stop_grading
from cardtable.tui.paint.canvas import Callback
from cardtable.tui.rooms.history.luck import LuckView
from cardtable.tui.rooms.history.reading import Reading
from cardtable.tui.rooms.history.rounds import BankrollView, RoundsView
from cardtable.tui.rooms.views import RoomOfViews


class HistoryRoom(RoomOfViews):
    MANUAL_PAGE = "history"

    def __init__(self) -> None:
        super().__init__()
        self._reading = Reading()
        self._rounds = RoundsView(self, self._reading)
        self.views = [
            self._rounds,
            BankrollView(self, self._reading),
            LuckView(self, self._reading),
        ]

    def destinations(self) -> dict[str, Callback]:
        return super().destinations() | {"Replay the last round": self._replay_last}

    def arrive(self) -> None:
        self._reading.read(self.host.game.record, self.host.settings.standard)
        if self._reading.review is None:
            start_grading(self.host, self._graded, self._note_progress)

    def depart(self) -> None:
        stop_grading(self.host)

    def settings_changed(self) -> None:
        self.depart()
        self.arrive()

    def _replay_last(self) -> None:
        if not self._reading.totals.rounds:
            raise IllegalActionError("There is no round to replay yet.")
        self._rounds.replay(self._reading.totals.rounds)

    def _note_progress(self) -> None:
        self._reading.ungraded = backlog(self.host.game.record, self.host.settings.standard)

    def _graded(self) -> None:
        self._reading.read_review(self.host.game.record, self.host.settings.standard)
