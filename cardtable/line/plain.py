"""Line mode for people: prompts and paragraphs, in ASCII and with no escape codes."""

import sys
import textwrap
from collections.abc import Iterator, Sequence

from cardtable.blackjack.actions import Play
from cardtable.blackjack.events import Event
from cardtable.blackjack.legality import is_even_money, legal_plays, stake_for
from cardtable.blackjack.side_bets import settled_words, staked
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import insurance_words, limits_words
from cardtable.coach.count import count_of, signed_count, true_count_words
from cardtable.coach.verdicts import Advice, Standard
from cardtable.common.money import Cents, dollars, signed
from cardtable.common.text import plural, printable, series
from cardtable.line.narration import (
    CODES,
    WORDS,
    board,
    net_sentence,
    paragraphs,
    side_stakes_words,
)
from cardtable.line.reading import SHORTCUTS
from cardtable.play.game import Game
from cardtable.settings import CountMode, Settings

_WIDTH = 79


class PlainVoice:
    """A subclass greets the player, asks for the next round and says goodbye."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self._game = game
        self._show_count = settings.count is CountMode.SHOWN
        self._standard = settings.standard
        self._spelling = WORDS if settings.card_words else CODES

    def greet(self) -> None:
        raise NotImplementedError

    def say_goodbye(self) -> None:
        raise NotImplementedError

    def ask(self, lines: Iterator[str]) -> str | None:
        if self._show_count:
            game, view = self._game, self._game.view
            count = count_of(view)
            running, true = signed_count(count.running), true_count_words(count.true)
            print(f"Running count {running}, true count {true}")
            if view.phase is Phase.BET and any(view.side_stakes):
                print("With the cards left:", side_stakes_words(view, game.side_edges), sep="\n")
        print(self._prompt(), end="", flush=True)
        line = next(lines, None)
        if line is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
            # No terminal has echoed the line, and a transcript should still read whole.
            print(printable((line or "")[:_WIDTH].lstrip("\ufeff")))
        print()
        return line

    def narrate(self, before: TableView, events: Sequence[Event]) -> None:
        say(*paragraphs(before, events, self._spelling))

    def hint(self, advice: Advice) -> None:
        from cardtable.coach.grading import STANDARD_NAMES, worths
        from cardtable.coach.indices import index_words

        view, advised = self._game.view, advice.plays[self._standard]
        verdict = f"Hint: {advised}, by {STANDARD_NAMES[self._standard]}."
        if advised is not advice.best:
            verdict += f" With the cards seen so far, {advice.best} is worth more."
        if advice.index and self._standard is Standard.HILO:
            verdict += f"\n{index_words(advice.index, count_of(view).true, is_even_money(view))}"
        values = (f"{play} {signed(won, exact=True)}" for play, won in worths(view, advice).items())
        say(f"{verdict}\n{advice.reason}\nOn average: {', '.join(values)}.")

    def help(self, text: str) -> None:
        say(text)

    def refuse(self, reason: str) -> None:
        # Not wrapped, so that a file's path stays in one piece.
        print(reason, end="\n\n")

    def repeat_table(self) -> None:
        view = self._game.view
        if view.phase is not Phase.BET:
            insured = insurance_words(view.spots)
            stakes = f"You have bet {dollars(sum(hand.bet for hand in view.hands))}"
            say(board(view, self._spelling), f"{stakes}. {insured}." if insured else f"{stakes}.")
            self._say_side_bets()
        elif view.net is not None:
            say("The last round:", board(view, self._spelling))
            self._say_side_bets()
            self._say_net(view.net)
        elif view.is_watched:
            say("The last round, which you watched:", board(view, self._spelling))
        else:
            say("No cards have been dealt yet.")
        left = plural(view.undealt, "card")
        say(f"Your bankroll is {dollars(view.bankroll)}. The shoe has {left}.")

    def _say_net(self, net: Cents) -> None:
        say(net_sentence(net, self._game.view))

    def _say_side_bets(self) -> None:
        if bets := (view := self._game.view).side_bets:
            say("\n".join(f"{settled_words(bet, len(view.bets))}." for bet in bets))

    def _say_open_round(self, *news: str) -> None:
        view = self._game.view
        if view.phase is not Phase.BET:
            noun = "bets" if len(view.bets) > 1 else "a bet"
            bets = f"{noun} of {series(map(dollars, view.bets))}"
            say(f"Your round is still open, with {bets}.", *news, board(view, self._spelling))
            self._say_side_bets()

    def _prompt(self) -> str:
        view = self._game.view
        if view.phase is Phase.BET:
            return _bet_prompt(view)
        return play_prompt(view, legal_plays(view))


def say(*texts: str) -> None:
    for text in texts:
        print(wrapped(text), end="\n\n")


def wrapped(text: str) -> str:
    return "\n".join(textwrap.fill(line, _WIDTH) for line in text.split("\n"))


def play_prompt(view: TableView, plays: Sequence[Play]) -> str:
    choices = ", ".join(f"{play} ({SHORTCUTS[play]})" for play in plays)
    whose = _whose_turn(view)
    if view.phase is Phase.INSURANCE:
        offer = _offer(view)
        return f"{whose}: {offer}? {choices}: " if whose else f"{offer.capitalize()}? {choices}: "
    return f"{whose}: {choices}? " if whose else f"{choices.capitalize()}? "


def _bet_prompt(view: TableView) -> str:
    bankroll = f"Bankroll {dollars(view.bankroll)}"
    if not view.is_broke:
        limits = f", {limits_words(view.rules)}" if view.rules.has_limits else ""
        for name, cents in staked(view.side_stakes).items():
            bankroll += f", {dollars(cents)} on {name}"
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
    if is_even_money(view):
        return f"even money, a sure {dollars(view.active_bet)}"
    return f"insurance for {dollars(stake_for(view, Play.YES))}"
