"""The History screen: it reads the record, has it graded, and opens replays."""

from cardtable.common.errors import IllegalActionError
from cardtable.game.history import History
from cardtable.tui.screens.grader import start_grading, stop_grading
from cardtable.tui.screens.history import REPLAY_LAST
from cardtable.tui.screens.history.luck import LuckView
from cardtable.tui.screens.history.rounds import BankrollView, ChoosingView, RoundsView
from cardtable.tui.screens.views import ViewsScreen
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.attempts import attempt


class HistoryScreen(ViewsScreen):
    """The replay and the prompt are imported as they are opened, to keep the list quick."""

    TAB = Tab.HISTORY
    MANUAL_PAGE = "history"

    def __init__(self, services: Services) -> None:
        history = self._history = History(services.game.record, services.settings.standard)
        self._rounds, self._luck = RoundsView(history), LuckView(history)
        super().__init__(services, self._rounds, BankrollView(history), self._luck)

    def arrive(self) -> None:
        self._history.read(self.services.settings.standard)
        if self._history.review is None:
            start_grading(self.services, self._history.read_review, self._history.read_backlog)

    def depart(self) -> None:
        stop_grading(self.services)

    def settings_changed(self) -> None:
        self.depart()
        self.arrive()

    def go_to(self, place: str) -> None:
        if place != REPLAY_LAST:
            super().go_to(place)
        elif last := self.services.game.record.totals().rounds:
            self._history.list_all()
            self._replay(last)
        else:
            raise IllegalActionError("There is no round to replay yet.")

    def on_choosing_view_opened(self, opened: ChoosingView.Opened) -> None:
        attempt(self, lambda: self._replay(opened.number))

    def on_luck_view_opened(self, opened: LuckView.Opened) -> None:
        def list_its_rounds() -> None:
            self._history.list_mistakes(opened.habit)
            self.show(self._rounds)

        attempt(self, list_its_rounds)

    def on_rounds_view_habit_left(self) -> None:
        attempt(self, lambda: self.show(self._luck))

    def _replay(self, number: int) -> None:
        from cardtable.tui.screens.history.replay import ReplayScreen

        saved = self.services.game.record.round(number)
        self.app.push_screen(ReplayScreen(self.services, saved, self._history))
