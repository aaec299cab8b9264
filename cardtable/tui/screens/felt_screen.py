"""The base of the screens that play a round out on the felt: the live table and the replay."""

from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.widget import Widget

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import is_even_money
from cardtable.tui.art.canvas import wrapped
from cardtable.tui.bindings import play_action, unlisted_plays
from cardtable.tui.screens.tab_screen import TabScreen
from cardtable.tui.services import Services
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.felt.coach_panel import CoachPanel
from cardtable.tui.widgets.felt.felt import Felt
from cardtable.tui.widgets.felt.layout import FeltLayout, layout_for
from cardtable.tui.widgets.felt.scene import Scene
from cardtable.tui.widgets.key_bar import KeyHint
from cardtable.tui.widgets.playback import Playback

_REMARK_ROWS = 2


class FeltScreen(TabScreen):
    """A subclass says what the scene is, what lies on the rail, and what a play does."""

    def __init__(self, services: Services, view: TableView, *rail: Widget) -> None:
        super().__init__(services)
        self.playback = Playback(self, view, self.consult_coach)
        self._felt = Felt(*rail)

    def scene(self) -> Scene:
        raise NotImplementedError

    def play(self, play: Play) -> None:
        raise NotImplementedError

    def consult_coach(self) -> None:
        """The cards have landed: ask whatever the scene needs."""

    @property
    def felt_layout(self) -> FeltLayout:
        return layout_for(self.body_size)

    @property
    def notice_area(self) -> Region:
        """Upwards it would cover the cards, so a third line goes down over the rail."""
        width, height = self.body_size
        rows = max(_REMARK_ROWS, len(wrapped(self.notice, width - 2)))
        return Region(
            0, 0, width, min(height, self.felt_layout.message.bottom + rows - _REMARK_ROWS)
        )

    def compose_body(self) -> ComposeResult:
        self._felt.show(self.scene(), self.body_size)
        yield self._felt

    def update_widgets(self) -> None:
        scene = replace(
            self.scene(),
            motion=self.playback.motion,
            is_silent=bool(self.notice),
        )
        self._felt.show(scene, self.body_size)

    def key_labels(self) -> dict[str, str]:
        view = self.playback.view
        even_money = {play_action(Play.YES): "Even money"} if is_even_money(view) else {}
        return even_money | unlisted_plays(view)

    def key_hints(self) -> tuple[KeyHint, ...]:
        # While cards land, a bar of whatever is left would flash past too fast to read.
        hints = super().key_hints()
        return tuple(hint for hint in hints if hint.at_right or not self.playback.running)

    def before_input(self, event: events.Event) -> None:
        if self.playback.running:
            self.playback.finish()
            self.redraw()
        super().before_input(event)

    def depart(self) -> None:
        self.playback.finish()

    def action_play(self, play: str) -> None:
        self.play(Play(play))

    def on_coach_panel_chosen(self, chosen: CoachPanel.Chosen) -> None:
        attempt(self, lambda: self.play(chosen.play))
