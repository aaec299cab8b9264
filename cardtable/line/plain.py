"""Line mode for people: prompts and paragraphs, in ASCII and with no escape codes."""

import sys
import textwrap
from collections.abc import Iterator, Sequence

from cardtable.blackjack.actions import Play
from cardtable.blackjack.events import Event
from cardtable.blackjack.legality import legal_plays, stake_for
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import is_even_money, limits_words
from cardtable.coach.count import count_of, signed_count
from cardtable.coach.verdicts import Advice, Standard
from cardtable.common.money import dollars, signed
from cardtable.common.text import printable
from cardtable.game.live import Game
from cardtable.line.narration import board, others_words, paragraphs, table_words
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
        _say(table_words(view.rules))
        if view.other_players:
            _say(others_words(view.other_players))
        _say(f"{whose} Type help for the commands.")
        if view.phase is not Phase.BET:
            *earlier, last = map(dollars, view.bets)
            bets = f"bets of {', '.join(earlier)} and {last}" if earlier else f"a bet of {last}"
            _say(f"Your round is still open, with {bets}.")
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

        bet, advised = self._game.view.active_bet, advice.plays[self._standard]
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
        return _bet_prompt(view)
    choices = ", ".join(f"{play} ({LETTERS[play]})" for play in legal_plays(view))
    whose = _whose_turn(view)
    if view.phase is Phase.INSURANCE:
        offer = _offer(view)
        return f"{whose}: {offer}? {choices}: " if whose else f"{offer.capitalize()}? {choices}: "
    return f"{whose}: {choices}? " if whose else f"{choices.capitalize()}? "


def _bet_prompt(view: TableView) -> str:
    bankroll = f"Bankroll {dollars(view.bankroll)}"
    if not view.is_broke:
        limits = f", {limits_words(view.rules)}" if view.rules.has_limits else ""
        return f"{bankroll}. Your bet{limits} (empty to quit): "
    buy_in = "Type bankroll AMOUNT to buy in again (empty to quit): "
    if view.bankroll == 0:
        return f"{bankroll}. {buy_in}"
    return (
        f"{bankroll}, which is under this table's minimum of {dollars(view.rules.least_bet)}.\n"
        f"To play on with it, quit and start again with another --table.\n{buy_in}"
    )


def _whose_turn(view: TableView) -> str:
    """Nothing, where the player has only the one hand."""
    assert view.turn
    spot = view.spots[view.turn.spot]
    names = [f"spot {spot.hands[0].spot + 1}"] if len(view.bets) > 1 else []
    if len(spot.hands) > 1:
        names.append(f"hand {view.turn.hand + 1}")
    return ", ".join(names).capitalize()


def _offer(view: TableView) -> str:
    # Scripts know the prompt of a lone spot with a hole card and no limits, so that one is fixed.
    is_fixed = len(view.spots) == 1 and view.rules.has_hole_card and not view.rules.has_limits
    if is_even_money(view) and not is_fixed:
        return f"even money, a sure {dollars(view.active_bet)}"
    return f"insurance for {dollars(stake_for(view, Play.YES))}"
