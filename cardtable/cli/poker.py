"""Poker hands on the command line: as they are typed, and as they are printed."""

from collections.abc import Iterable, Iterator, Sequence

from cardtable.cards.notation import CLOSING_BRACKETS, OPENING_BRACKETS
from cardtable.cli.output import Output
from cardtable.common.errors import CardError
from cardtable.common.text import plural, printable, quoted, series
from cardtable.poker.hands import PokerHand, Ranked, ranked
from cardtable.poker.showdowns import Showdown, tally
from cardtable.poker.strength import HAND_SIZE

GAP = "  "
_WIDEST_LABEL = 24


def rejoined(arguments: Sequence[str]) -> list[str]:
    """Without quotes, `[8d Jd]` arrives as two arguments. It is still one hand."""
    hands: list[str] = []
    for argument in arguments:
        if hands and _depth(hands[-1]) > 0:
            hands[-1] += " " + argument
        else:
            hands.append(argument)
    for hand in hands:
        if _depth(hand) and len(arguments) > 1:
            raise CardError(
                f"The brackets of {quoted(hand)} do not match. Put each group of cards in quotes."
            )
    return hands


def _depth(text: str) -> int:
    return sum(map(text.count, OPENING_BRACKETS)) - sum(map(text.count, CLOSING_BRACKETS))


def ranked_line(
    out: Output, standing: Ranked, *, among: int, who: str, cards: str, cards_width: int
) -> str:
    """`2=  Hand 7  KS KH 4D 4C AS  Two pair, ...`, where `=` marks a tie."""
    place = f"{standing.place:>{len(str(among))}}{'=' if standing.tied else ' '}"
    room = out.width - len(place) - _columns(who) - cards_width - 3 * len(GAP)
    name = standing.hand.name if len(standing.hand.name) <= room else standing.hand.short_name
    if standing.place == 1:
        return GAP.join((out.strong(place), out.strong(who), cards, out.strong(name)))
    return GAP.join((place, out.faint(who), cards, name))


def ranked_lines(
    out: Output, standings: Iterable[Ranked], hands: Sequence[PokerHand], names: Sequence[str]
) -> Iterator[str]:
    """A line for each hand, with its best five and then the cards that do not play."""

    def width_of(count: int) -> int:
        return out.span(count) + (len("()") if count > HAND_SIZE else 0)

    width = width_of(max(len(hand.cards) for hand in hands))
    padded = aligned(names)
    for standing in standings:
        cards = out.cards(standing.hand.best)
        if unused := standing.hand.unused:
            cards += " " + out.unused(unused)
        cards += " " * (width - width_of(len(standing.hand.cards)))
        who = padded[standing.index]
        yield ranked_line(out, standing, among=len(hands), who=who, cards=cards, cards_width=width)


def showdown_lines(out: Output, showdowns: Sequence[Showdown]) -> Iterator[str]:
    for showdown in showdowns:
        hands = [entry.hand for entry in showdown.entries]
        labels = [entry.label for entry in showdown.entries]
        yield f"{showdown.where}: {out.strong(verdict(showdown.winners, labels))}"
        yield from ranked_lines(out, ranked(hands), hands, names_for(labels, "Player"))
        yield ""
    yield out.strong(f"Tally of {plural(len(showdowns), 'showdown')}")
    scores = tally(showdowns)
    for name, score in zip(
        aligned([_shown(score.player) for score in scores]), scores, strict=True
    ):
        yield f"{name}{GAP}{plural(score.wins, 'win')}, {plural(score.ties, 'tie')}"


def names_for(labels: Sequence[str | None], noun: str) -> list[str]:
    """Each label made safe to print, or `Hand 3` where there is none."""
    return [_shown(label) if label else f"{noun} {at}" for at, label in enumerate(labels, 1)]


def _shown(label: str) -> str:
    safe = printable(" ".join(label.split()))
    return safe if len(safe) <= _WIDEST_LABEL else safe[: _WIDEST_LABEL - len("...")] + "..."


def aligned(names: Sequence[str]) -> list[str]:
    width = max(map(_columns, names))
    return [name + " " * (width - _columns(name)) for name in names]


def verdict(winners: Sequence[int], labels: Sequence[str | None]) -> str:
    """`Player 2 wins.`, `Ann and Bo split the pot.`"""
    names = names_for(labels, "Player")
    if len(winners) == 1:
        return f"{names[winners[0]]} wins."
    sharers = series(names[at] if any(labels) else str(at + 1) for at in winners)
    return f"{'' if any(labels) else 'Players '}{sharers} split the pot."


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # Slow to import, and most labels are ASCII.

    return cell_len(text)
