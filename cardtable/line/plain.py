"""Line mode for people: prompts and paragraphs, in ASCII and with no escape codes."""

import sys
import textwrap
from collections.abc import Iterator, Sequence

from cardtable.blackjack.actions import Play
from cardtable.blackjack.events import Event
from cardtable.blackjack.legality import legal_plays, stake_for
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.count import count_of, signed_count
from cardtable.coach.verdicts import Advice, Standard
from cardtable.common.money import dollars, signed
from cardtable.common.text import printable
from cardtable.game.live import Game
from cardtable.line.narration import board, paragraphs, table_words
from cardtable.line.reading import LETTERS

_WIDTH = 79


class PlainVoice:
    def __init__(self, game: Game, show_count: bool, standard: Standard) -> None:
        self._game = game
        self._show_count = show_count
        self._standard = standard

    def greet(self) -> None:
        view, profile = self._game.view, self._game.profile
        whose = "Practice: nothing is saved." if profile is None else f"Profile: {profile}."
        _say(table_words(view.rules), f"{whose} Type help for the commands.")
        if view.phase is not Phase.BET:
            _say(f"Your round is still open, with a bet of {dollars(view.opening_bet)}.")
            if self._game.changes_waiting:
                _say("The options you gave apply once it ends.")
            _say(board(view))

    def ask(self, lines: Iterator[str]) -> str | None:
        if self._show_count:
            count = count_of(self._game.view)
            running, true = signed_count(count.running), signed_count(count.true, 1)
            print(f"Running count {running}, true count {true}")
        print(_prompt(self._game.view), end="", flush=True)
        line = next(lines, None)
        if line is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
            # No terminal has echoed the line, and a transcript should still read whole.
            print(printable((line or "")[:_WIDTH].lstrip("\ufeff")))
        print()
        return line

    def narrate(self, before: TableView, events: Sequence[Event]) -> None:
        _say(*paragraphs(before, events))

    def hint(self, advice: Advice) -> None:
        from cardtable.coach.grading import STANDARD_NAMES

        bet, advised = self._game.view.opening_bet, advice.plays[self._standard]
        verdict = f"Hint: {advised}, by {STANDARD_NAMES[self._standard]}."
        if advised is not advice.best:
            verdict += f" With the cards seen so far, {advice.best} is worth more."
        ranked = sorted(advice.values.items(), key=lambda entry: -entry[1])
        values = (f"{play} {signed(round(value * bet), exact=True)}" for play, value in ranked)
        _say(f"{verdict}\nOn average: {', '.join(values)}.")

    def help(self, text: str) -> None:
        _say(text)

    def refuse(self, reason: str) -> None:
        # Not wrapped, so that a file's path stays in one piece.
        print(reason, end="\n\n")

    def part(self) -> None:
        view = self._game.view
        if view.phase is Phase.BET:
            print(f"You leave with {dollars(view.bankroll)}.")
        elif self._game.profile is None:
            print("You leave in the middle of a round.")
        else:
            print("Your round is saved, and will be waiting.")


def _say(*texts: str) -> None:
    for text in texts:
        print(*(textwrap.fill(line, _WIDTH) for line in text.split("\n")), "", sep="\n")


def _prompt(view: TableView) -> str:
    if view.phase is Phase.BET:
        if view.bankroll == 0:
            return "Bankroll $0. Type bankroll AMOUNT to buy in again (empty to quit): "
        return f"Bankroll {dollars(view.bankroll)}. Your bet (empty to quit): "
    choices = ", ".join(f"{play} ({LETTERS[play]})" for play in legal_plays(view))
    if view.phase is Phase.INSURANCE:
        return f"Insurance for {dollars(stake_for(view, Play.YES))}? {choices}: "
    if len(view.hands) > 1:
        return f"Hand {(view.active or 0) + 1}: {choices}? "
    return f"{choices.capitalize()}? "
