"""What the felt shows at one moment. Its widgets draw this and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Advice, Mistake
from cardtable.store.settings import CountMode
from cardtable.tui.paint.canvas import Line
from cardtable.tui.rooms.table.plan import Plan
from cardtable.tui.widgets.painted import Painted

if TYPE_CHECKING:
    from cardtable.tui.rooms.table.felt import FeltRoom


@dataclass(frozen=True, kw_only=True)
class Scene:
    """`messages` are wordings of one message, longest first."""

    view: TableView
    turning: bool = False
    messages: Sequence[Line] = ()
    coach_open: bool = False
    advice: Advice | None = None
    mistake: Mistake | None = None
    count: CountMode = CountMode.OFF
    next_edge: float | None = None


class OnFelt(Painted):
    """A widget that lies on a `FeltRoom`."""

    def __init__(self, room: "FeltRoom") -> None:
        super().__init__()
        self._room = room

    @property
    def scene(self) -> Scene:
        return self._room.scene

    @property
    def plan(self) -> Plan:
        return self._room.plan
