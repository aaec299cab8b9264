"""Ranked hands as `rank` and `holdem` print them."""

from collections.abc import Iterable, Iterator, Sequence

from cardtable.cards.notation import codes_of
from cardtable.cli.output import Output
from cardtable.common.text import printable, series
from cardtable.deck import Card
from cardtable.poker.hands import PokerHand, Ranked
from cardtable.poker.strength import HAND_SIZE

GAP = "  "
_WIDEST_LABEL = 24


def ranked_json(entry: Ranked, cards: Sequence[Card]) -> dict[str, object]:
    return {
        "index": entry.index,
        "cards": codes_of(cards),
        "best": codes_of(entry.hand.best),
        "category": entry.hand.category,
        "name": entry.hand.name,
        "place": entry.place,
    }


def ranked_line(
    out: Output, entry: Ranked, *, among: int, who: str, cards: str, cards_width: int
) -> str:
    """`2=  Hand 7  KS KH 4D 4C AS  Two pair, ...`, where `=` marks a tie."""
    place = f"{entry.place:>{len(str(among))}}{'=' if entry.tied else ' '}"
    room = out.width - len(place) - _columns(who) - cards_width - 3 * len(GAP)
    name = entry.hand.name if len(entry.hand.name) <= room else entry.hand.short_name
    if entry.place == 1:
        return GAP.join((out.strong(place), out.strong(who), cards, out.strong(name)))
    return GAP.join((place, out.faint(who), cards, name))


def ranked_lines(
    out: Output, entries: Iterable[Ranked], hands: Sequence[PokerHand], names: Sequence[str]
) -> Iterator[str]:
    """A line for each hand, with its best five and then the cards that do not play."""

    def width_of(count: int) -> int:
        return out.span(count) + (len("()") if count > HAND_SIZE else 0)

    width = width_of(max(len(hand.cards) for hand in hands))
    padded = aligned(names)
    for entry in entries:
        cards = out.cards(entry.hand.best)
        if unused := entry.hand.unused:
            cards += " " + out.unused(unused)
        cards += " " * (width - width_of(len(entry.hand.cards)))
        who = padded[entry.index]
        yield ranked_line(out, entry, among=len(hands), who=who, cards=cards, cards_width=width)


def names_for(labels: Sequence[str | None], noun: str) -> list[str]:
    """Each label made safe to print, or `Hand 3` where there is none."""
    return [shown(label) if label else f"{noun} {at}" for at, label in enumerate(labels, 1)]


def shown(label: str) -> str:
    safe = printable(" ".join(label.split()))
    return safe if len(safe) <= _WIDEST_LABEL else safe[: _WIDEST_LABEL - len("...")] + "..."


def aligned(names: Sequence[str]) -> list[str]:
    width = max(map(_columns, names))
    return [name + " " * (width - _columns(name)) for name in names]


def winners_of(standings: Sequence[Ranked]) -> list[int]:
    return [entry.index for entry in standings if entry.place == 1]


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
    from rich.cells import cell_len

    return cell_len(text)
