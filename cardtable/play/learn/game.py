"""Learn: guided hands from stacked shoes. It saves nothing, so each visit starts afresh."""

import weakref
from collections.abc import Sequence

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetTable
from cardtable.blackjack.events import Event
from cardtable.blackjack.folding import decisions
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
    plays_taught,
)
from cardtable.play.side import Kind, SideGame
from cardtable.store.save import Save

_CODES = "A card is written as rank and suit: TH is the ten of hearts. XX is a card face down."
_AT_THE_TABLE = (
    Saying("At the real table you choose each bet: type an amount, such as 25."),
    Saying("Type hint there and the coach names the best play. Type help for the commands."),
)
# Enough for a hand to be split and doubled as often as the rules allow.
_ENOUGH = 2 * RULES.max_hands * BET


class LearnGame(SideGame):
    """Its words are line mode's. A screen lays out `speech_at(so_far)` for itself.

    A hand whose play was not made is dealt again, by a bet or by yes. No moves on without it.
    """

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
        self._tries: list[LessonSoFar] = []

    @property
    def is_over(self) -> bool:
        return self.view.phase is Phase.BET and self._next_number > len(LESSONS)

    @property
    def so_far(self) -> LessonSoFar | None:
        """None before the first deal."""
        return self._tries[-1] if self._tries else None

    @property
    def offers_again(self) -> bool:
        return self.so_far is not None and self.so_far.offers_again

    @property
    def plays_offered(self) -> tuple[Play, ...]:
        """One that is yet to be explained is allowed, but not named."""
        if self.offers_again:
            return Play.YES, Play.NO
        taught = plays_taught(self.number_at(self.view))
        return tuple(play for play in super().plays_offered if play in taught)

    def number_at(self, view: TableView) -> int:
        """Which hand this view is of. A screen's may be behind."""
        return self._tries[view.round_number - 1].number if view.round_number else 0

    def made_by(self, view: TableView) -> set[int]:
        """The numbers of the hands that count, as of this view."""
        return {each.number for each in self._tries[: view.rounds_finished] if each.is_made}

    def act(self, *actions: Action) -> tuple[Event, ...]:
        return tuple(event for action in actions for event in self._act_once(action))

    def introduction(self) -> str:
        return "\n\n".join([_printed(WELCOME), *[_CODES] * self._explains_codes])

    def standing(self, view: TableView) -> str:
        if view.phase is not Phase.BET:
            return f"hand {self.number_at(view)} of {len(LESSONS)}"
        return f"{len(self.made_by(view))} of {len(LESSONS)} hands done"

    def remark(self) -> str:
        if self.so_far is None:
            warm_up()
            return ""
        speech = speech_at(self.so_far)
        said = f"Guide: {speech.plain}{_what_to_type(speech.play)}"
        ending = farewell(len(self.made_by(self.view)), *_AT_THE_TABLE)
        return f"{said}\n\n{_printed(ending)}" if self.is_over else said

    def closing_lines(self) -> list[str]:
        return ["To play, run cardtable. Add --plain or --words for line mode."]

    def leaving_lines(self, *, ascii_only: bool = True) -> list[str]:
        again = [] if self.is_over else ["To start Learn again, run cardtable learn."]
        return [*again, *self.closing_lines()]

    def why_no_coach(self) -> str:
        return "Here the guide is your coach. The rest is waiting at the real table."

    @property
    def _next_number(self) -> int:
        return self.number_at(self.view) + (not self.offers_again)

    def _act_once(self, action: Action) -> tuple[Event, ...]:
        if self.offers_again and action in (Play.YES, Play.NO):
            if action is Play.NO:
                self._tries[-1] = self._tries[-1]._replace(is_left=True)
            return () if self.is_over else self._deal(Bet(BET))
        if isinstance(action, Bet):
            return self._deal(action)
        before, events = self.view, super().act(action)
        made = (*self._tries[-1].decisions, *decisions(before, events))
        self._tries[-1] = self._tries[-1]._replace(view=self.view, decisions=made)
        return events

    def _deal(self, bet: Bet) -> tuple[Event, ...]:
        number, events = self._next_number, super().act(bet)
        self._tries.append(LessonSoFar(number, self.view))
        return events

    def _in_full(self, state: State, action: Action) -> Sequence[Action]:
        if not isinstance(action, Bet):
            return (action,)
        stack = parse_cards(LESSONS[self._next_number - 1].stack)
        top_up = [SetBankroll(DEFAULT_BANKROLL)] * (state.view.bankroll < _ENOUGH)
        return *top_up, SetTable(RULES, self.KIND, stack), action


def _printed(briefing: Briefing) -> str:
    paragraphs = (Speech((paragraph,)).plain for paragraph in briefing.paragraphs)
    return "\n\n".join((f"{briefing.title}.", *paragraphs))


def _what_to_type(play: Play | None) -> str:
    return f" Type {play}." if play else ""
