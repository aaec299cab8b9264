"""Learn: guided hands from stacked shoes. It saves nothing, so each visit starts afresh."""

import weakref
from collections.abc import Sequence

from cardtable.blackjack.actions import Action, Bet, Play, SetTable
from cardtable.blackjack.events import Event
from cardtable.blackjack.folding import Decision, decisions
from cardtable.blackjack.state import State, new_game
from cardtable.blackjack.view import Phase, TableView
from cardtable.cards.notation import parse_cards
from cardtable.common.money import DEFAULT_BANKROLL
from cardtable.play.learn.guide import LessonSoFar, speech_at, warm_up
from cardtable.play.learn.lessons import (
    BET,
    LESSONS,
    RULES,
    WELCOME,
    Briefing,
    Saying,
    Speech,
    farewell,
)
from cardtable.play.side import Kind, SideGame
from cardtable.store.save import Save

_CODES = "A card is written as rank and suit: TH is the ten of hearts. XX is a card face down."
_FAREWELL = farewell(
    Saying("At the real table you choose each bet: type an amount, such as 25."),
    Saying("Type hint there and the coach names the best play. Type help for the commands."),
)


class LearnGame(SideGame):
    """Its words are line mode's. A screen lays out `speech_at(so_far)` for itself."""

    KIND = Kind.LEARN
    TITLE = "Learn"
    FIXED_BET = BET
    REMARKS_ON_RESULTS = True

    def __init__(self, *, explains_codes: bool = False) -> None:
        super().__init__(
            Save.for_practice(), self.KIND, new_game(RULES, DEFAULT_BANKROLL, self.KIND)
        )
        weakref.finalize(self, self.save.close)
        self._explains_codes = explains_codes
        self._decisions: tuple[Decision, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.view.phase is Phase.BET and self.view.round_number == len(LESSONS)

    @property
    def so_far(self) -> LessonSoFar | None:
        """None before the first deal."""
        return LessonSoFar(self.view, self._decisions) if self.view.round_number else None

    def act(self, *actions: Action) -> tuple[Event, ...]:
        view, events = self.view, super().act(*actions)
        made = (*self._decisions, *decisions(view, events))
        self._decisions = tuple(d for d in made if d.view.round_number == self.view.round_number)
        return events

    def introduction(self) -> str:
        return "\n\n".join([_printed(WELCOME), *[_CODES] * self._explains_codes])

    def standing(self, view: TableView) -> str:
        if view.phase is not Phase.BET:
            return f"hand {view.round_number} of {len(LESSONS)}"
        return f"{view.round_number} of {len(LESSONS)} hands played"

    def remark(self) -> str:
        if self.so_far is None:
            warm_up()
            return ""
        speech = speech_at(self.so_far)
        said = f"Guide: {speech.plain}{_what_to_type(speech.play)}"
        return f"{said}\n\n{_printed(_FAREWELL)}" if self.is_over else said

    def closing_lines(self) -> list[str]:
        return ["To play, run cardtable. Add --plain or --words for line mode."]

    def leaving_lines(self, *, ascii_only: bool = True) -> list[str]:
        again = [] if self.is_over else ["To start Learn again, run cardtable learn."]
        return [*again, *self.closing_lines()]

    def why_no_coach(self) -> str:
        return "Here the guide is your coach. The rest is waiting at the real table."

    def _in_full(self, state: State, action: Action) -> Sequence[Action]:
        if not isinstance(action, Bet):
            return (action,)
        stack = parse_cards(LESSONS[state.view.round_number].stack)
        return SetTable(RULES, self.KIND, stack), action


def _printed(briefing: Briefing) -> str:
    paragraphs = (Speech((paragraph,)).plain for paragraph in briefing.paragraphs)
    return "\n\n".join((f"{briefing.title}.", *paragraphs))


def _what_to_type(play: Play | None) -> str:
    return f" Type {play}." if play else ""
