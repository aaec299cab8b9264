"""What the felt shows at one moment. Its widgets draw this and nothing else."""

from dataclasses import dataclass

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.side_bets import staked
from cardtable.blackjack.view import TableView
from cardtable.coach.verdicts import Advice
from cardtable.common.money import Cents
from cardtable.settings import CountMode, Keymap
from cardtable.tui.art.colours import Ink
from cardtable.tui.table.playback import Motion
from cardtable.tui.table.words import Question
from cardtable.tui.text import Wordings


@dataclass(frozen=True, kw_only=True)
class Guidance:
    """Learn's guide has the band to itself. It suggests a `play`, or else offers to go on.

    Only the plays `offered` have buttons. Between hands, no turns down another try.
    """

    words: Wordings = ()
    play: Play | None = None
    offered: frozenset[Play] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Scene:
    """`view` is what has landed, so totals and words never run ahead of the cards."""

    view: TableView
    keymap: Keymap
    motion: Motion | None = None
    next_bets: tuple[Cents, ...] = ()
    has_side_bets: bool = False

    # What the band says: why a key was refused, what comes next, and the coach's words.
    notice: str = ""
    question: Question | None = None
    prompt: Wordings = ()
    coaching: Wordings = ()
    aside: Wordings = ()
    guidance: Guidance | None = None

    # The left corner has the coach's figures, or else a side game's words, or else the placard.
    is_coach_open: bool = False
    advice: Advice | None = None
    corner: Wordings = ()

    # A room of the Ladder has its name printed on a felt of its own.
    room: str = ""
    felt: Ink = Ink.FELT

    # As in a casino: no totals, and only the tray to tell the cards left by.
    is_bare: bool = False

    count: CountMode = CountMode.OFF
    next_edge: float | None = None

    @property
    def event(self) -> ev.Event | None:
        """What is being shown, if anything is moving."""
        return self.motion.event if self.motion else None

    @property
    def is_sweeping(self) -> bool:
        """Whether the last round's cards are on their way off the felt."""
        return isinstance(self.event, ev.RoundOpened)

    @property
    def laid(self) -> TableView:
        """The view whose cards are on the felt, with any that is on its way on or off it."""
        if self.motion and not isinstance(self.event, ev.RoundOpened | ev.HandSettled):
            return self.motion.after
        # The last round's cards are cleared once they no longer match the spots or the side bets.
        is_stale = self.next_bets and len(self.next_bets) != len(self.view.bets)
        made = {bet.name: bet.bet for bet in self.view.side_bets}
        is_stale = is_stale or (self.next_bets and made != staked(self.view.side_stakes))
        return self.view.cleared() if is_stale and not self.view.is_watched else self.view
