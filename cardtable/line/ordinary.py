"""How line mode opens and closes ordinary play."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from cardtable.blackjack.events import Event
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.errors import SaveError
from cardtable.common.jobs import do_now
from cardtable.common.money import dollars
from cardtable.line.narration import others_words, table_words
from cardtable.line.plain import PlainVoice, say
from cardtable.play.ordinary import OrdinaryGame
from cardtable.review.grader import Grader
from cardtable.review.sitting import sitting_lines
from cardtable.settings import CoachMode, Settings


class OrdinaryVoice(PlainVoice):
    _game: OrdinaryGame

    def __init__(self, game: OrdinaryGame, settings: Settings) -> None:
        super().__init__(game, settings)
        self._is_coached = settings.coach is not CoachMode.OFF

    def greet(self) -> None:
        view, profile = self._game.view, self._game.save.profile
        whose = "Practice: nothing is saved." if profile is None else f"Profile: {profile}."
        say(table_words(view.rules))
        if view.other_players:
            say(others_words(view.other_players))
        say(f"{whose} Type help for the commands.")
        waiting = ["The options you gave apply once it ends."] * self._game.changes_waiting
        self._say_open_round(*waiting)

    def ask(self, lines: Iterator[str]) -> str | None:
        try:
            return super().ask(self._after_grading(lines))
        except KeyboardInterrupt:
            if self._game.sitting and not self._game.save.loss():
                print(end="\n\n")
                self.say_goodbye()
            raise

    def narrate(self, before: TableView, events: Sequence[Event]) -> None:
        if self._is_coached and (off_ramp := self._game.off_ramp(before)):
            say(f"{off_ramp.wordings[0]}.")
        super().narrate(before, events)

    def say_goodbye(self) -> None:
        if sitting := self._game.sitting:
            say("\n".join(sitting_lines(self._game.save, sitting, self._standard)))
        view = self._game.view
        if view.phase is Phase.BET:
            print(f"You leave with {dollars(view.bankroll)}.")
        elif self._game.save.profile is None:
            print("You leave in the middle of a round.")
        else:
            print("Your round is saved, and will be waiting.")

    def _after_grading(self, lines: Iterator[str]) -> Iterator[str]:
        """The last round is graded while a person reads the prompt, so that leaving is quick."""
        if (sitting := self._game.sitting) and sys.stdin.isatty():
            with suppress(SaveError):
                do_now(Grader(self._game.save, self._standard).catching_up(sitting.numbers[-1:]))
        yield from islice(lines, 1)
