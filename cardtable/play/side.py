"""What the side games share: a table with money and shoes of its own, and words about it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetSideBets, SetTable
from cardtable.blackjack.events import Event, RoundOpened
from cardtable.blackjack.folding import fold
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.state import State
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.money import Cents, dollars
from cardtable.play.game import Game
from cardtable.store.save import Save


class Kind(StrEnum):
    LEARN = "learn"
    DAILY = "daily"
    LADDER = "ladder"
    CASINO = "casino"


class SideGame(Game, ABC):
    """The player only bets and plays. The game itself sets the table, before and after a round.

    Its words are whole sentences in ASCII, for the screen and line mode alike. Only lines for
    pasting may go beyond that, and only when they are asked for without `ascii_only`.
    """

    KIND: ClassVar[Kind]
    TITLE: ClassVar[str]
    FIXED_BET: ClassVar[Cents | None] = None
    REMARKS_ON_RESULTS: ClassVar[bool] = False

    def __init__(self, save: Save, name: str, first_state: State) -> None:
        super().__init__(save, f"{self.KIND} {name}", first_state)
        self.name = name

    @property
    def why_fixed(self) -> str:
        return f"{self.TITLE} has its own money and rules, which cannot be changed."

    @property
    def plays_offered(self) -> tuple[Play, ...]:
        """Between rounds, yes and no answer an offer to play the last hand again."""
        return tuple(legal_plays(self.view))

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether the last round has been played."""

    @abstractmethod
    def introduction(self) -> str:
        """What the game is, for someone sitting down at it."""

    @abstractmethod
    def standing(self, view: TableView) -> str:
        """How far it has got, in a few words, as of this view: a screen's may be behind."""

    @abstractmethod
    def closing_lines(self) -> list[str]:
        """How it came out, once it is over. The first call may have rounds to grade."""

    def leaving_lines(self, *, ascii_only: bool = True) -> list[str]:
        """What is left in the terminal when the player goes."""
        if self.is_over:
            return self.closing_lines()
        if self.save.profile is None:
            return ["This was a practice game, so nothing is saved."]
        return [f"{self.TITLE} is saved, and will be waiting: {self.standing(self.view)}."]

    def progress(self) -> str:
        """How it stands now, for the prompt before a round."""
        return self.standing(self.view)

    def remark(self) -> str:
        """Anything that the game has to say about where the last action left it."""
        return ""

    def reminder(self) -> str:
        """What the game adds for someone who asks to hear the table again."""
        return self.remark()

    def why_no_coach(self) -> str | None:
        """The reason that the coach and the chart are shut now, if they are."""
        return None

    def _why_not(self, view: TableView, action: Action) -> str | None:
        if self.is_over:
            return f"{self.TITLE} is over."
        if isinstance(action, SetBankroll | SetTable):
            return self.why_fixed
        if isinstance(action, SetSideBets):
            return f"{self.TITLE} has no side bets."
        fixed = self.FIXED_BET
        if fixed and view.phase is Phase.BET and action != Bet(fixed):
            if isinstance(action, Bet):
                return f"Every round here is one hand of {dollars(fixed)}."
            return "No hand is in play. Deal first."
        return super()._why_not(view, action)


def from_the_deal(view: TableView, events: Sequence[Event]) -> tuple[TableView, tuple[Event, ...]]:
    """Passes over the setting of the table before a round, which is not worth watching."""
    start = next((at for at, event in enumerate(events) if isinstance(event, RoundOpened)), 0)
    return fold(view, events[:start]), tuple(events[start:])
