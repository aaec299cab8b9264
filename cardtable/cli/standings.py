"""Ranked hands as `rank` and `holdem` print them."""

from collections.abc import Sequence

from cardtable.cli.card_ink import Ink
from cardtable.deck import Card
from cardtable.notation import codes_of
from cardtable.poker.hands import Ranked

GAP = "  "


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
    ink: Ink, entry: Ranked, *, among: int, noun: str, cards: str, cards_width: int
) -> str:
    """`2=  Hand 7  KS KH 4D 4C AS  Two pair, ...`, where `=` marks a tie."""
    digits = len(str(among))
    place = f"{entry.place:>{digits}}{'=' if entry.tied else ' '}"
    who = f"{noun} {entry.index + 1:<{digits}}"
    room = ink.width - len(place) - len(who) - cards_width - 3 * len(GAP)
    name = entry.hand.name if len(entry.hand.name) <= room else entry.hand.short_name
    if entry.place == 1:
        return GAP.join((ink.strong(place), ink.strong(who), cards, ink.strong(name)))
    return GAP.join((place, ink.faint(who), cards, name))
