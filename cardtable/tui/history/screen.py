"""The History screen: it reads the record, has it graded, and opens replays."""

from functools import partial

from cardtable.common.errors import IllegalActionError
from cardtable.tui.history import REPLAY_LAST
from cardtable.tui.history.listing import History
from cardtable.tui.history.luck import LuckView
from cardtable.tui.history.replay import ReplayScreen
from cardtable.tui.history.rounds import RoundsView
from cardtable.tui.places import Tab
from cardtable.tui.services import Services
from cardtable.tui.views import ViewsScreen
from cardtable.tui.widgets.attempts import attempt

_TOPIC = "grading"
_TIME_TO_PAINT = 0.05


class HistoryScreen(ViewsScreen):
    TAB = Tab.HISTORY
    MANUAL_PAGE = "history"
    CSS_PATH = "history.tcss"

    def __init__(self, services: Services) -> None:
        history = self._history = History(services.game.save, services.settings.standard)
        self._rounds, self._luck = RoundsView(history), LuckView(history)
        super().__init__(services, self._rounds, self._luck)

    def arrive(self) -> None:
        self._history.read(self.services.settings.standard)
        self._catch_up()

    def depart(self) -> None:
        self.services.slow_worker.forget(_TOPIC)

    def settings_changed(self) -> None:
        self.depart()
        self.arrive()

    def go_to(self, place: str) -> None:
        if place != REPLAY_LAST:
            super().go_to(place)
        elif last := self.services.game.rounds.count():
            self._history.list_all()
            self._replay(last)
        else:
            raise IllegalActionError("There is no round to replay yet.")

    def on_rounds_view_opened(self, opened: RoundsView.Opened) -> None:
        attempt(self, partial(self._replay, opened.number))

    def on_rounds_view_habit_left(self) -> None:
        attempt(self, partial(self.show, self._luck))

    def on_luck_view_opened(self, opened: LuckView.Opened) -> None:
        def list_its_rounds() -> None:
            self._history.list_mistakes(opened.habit)
            self.show(self._rounds)

        attempt(self, list_its_rounds)

    def _catch_up(self) -> None:
        """A long record is read in parts, with a frame and any keys between them."""
        if self._history.is_read:
            self.services.slow_worker.work_through(_TOPIC, self._history.grading())
        else:
            read_on = partial(attempt, self, self._read_on)
            self.call_after_refresh(self.set_timer, _TIME_TO_PAINT, read_on)

    def _read_on(self) -> None:
        if self.is_current and not self._history.is_read:
            self._history.read_on()
            self._catch_up()

    def _replay(self, number: int) -> None:
        saved = self.services.game.rounds.get(number)
        self.open_over(ReplayScreen(self.services, saved, self._history))
