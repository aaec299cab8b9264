"""What the felt shows at one moment. Its widgets draw this and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Advice, Mistake, Standard
from cardtable.common.money import Cents
from cardtable.store.settings import CountMode
from cardtable.tui.art.canvas import Line
from cardtable.tui.widgets.canvas_widget import CanvasWidget


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The table as it is to be drawn.

    `other_play` is what another player has just chosen, and `next_bets` what is about to be
    staked, if anything can be. `messages` are wordings of one message, longest first. A silent
    scene leaves the rows for messages empty, because a refusal lies over them.
    """

    view: TableView
    turning: bool = False
    messages: Sequence[Line] = ()
    other_play: Play | None = None
    next_bets: tuple[Cents, ...] | None = None
    is_silent: bool = False
    coach_open: bool = False
    advice: Advice | None = None
    mistake: Mistake | None = None
    standard: Standard = Standard.BASIC
    count: CountMode = CountMode.OFF
    next_edge: float | None = None


class SceneWidget(CanvasWidget):
    """A part of the table, drawn from the scene that the felt hands it."""

    scene: Scene
