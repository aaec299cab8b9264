"""What the felt shows at one moment. Its widgets draw this and nothing else."""

from collections.abc import Sequence
from dataclasses import KW_ONLY

from cardtable.blackjack import events as ev
from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Advice, Mistake, Reason, Standard
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents
from cardtable.store.settings import CountMode
from cardtable.tui.art.canvas import Line
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.playback import Motion


@frozen
class Scene:
    """The table as it is to be drawn.

    `next_bets` is what is about to be staked, if anything can be. `messages` are wordings of one
    message, longest first. A silent scene has no messages, because a refusal lies over them.
    `corner` is rows of text for where the coach's panel goes, shown while that is closed.
    `reason` is for the decision in hand, where a `mistake` is past and carries its own.
    """

    _: KW_ONLY
    view: TableView
    motion: Motion | None = None
    messages: Sequence[Line] = ()
    corner: Sequence[Line] = ()
    next_bets: tuple[Cents, ...] | None = None
    is_bet_fixed: bool = False
    is_silent: bool = False
    coach_open: bool = False
    advice: Advice | None = None
    mistake: Mistake | None = None
    reason: Reason | None = None
    standard: Standard = Standard.BASIC
    count: CountMode = CountMode.OFF
    next_edge: float | None = None

    @property
    def event(self) -> ev.Event | None:
        """What is being shown, if anything is moving."""
        return self.motion.event if self.motion else None

    @property
    def is_shuffling(self) -> bool:
        return isinstance(self.event, ev.Shuffled | ev.DiscardsShuffled)


class SceneWidget(CanvasWidget):
    """A part of the table, drawn from the scene that the felt hands it."""

    scene: Scene
