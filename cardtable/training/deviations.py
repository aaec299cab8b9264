"""Questions on the index plays: a real position, in a shoe whose count is near the index."""

from dataclasses import replace

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Composition, TableView
from cardtable.coach.indices import IndexPlay, index_plays
from cardtable.coach.supply import full_shoe
from cardtable.coach.verdicts import Situation
from cardtable.deck import DECK_SIZE, Stream
from cardtable.training.hands import USUAL_SIZES, deal_to

# As often below the index as not, and most often at the edge where the play changes.
_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)
_NEUTRAL_PER_DECK = 12


def index_lessons(rules: Rules) -> dict[Situation, IndexPlay]:
    """15 against a 10 has two indices, so a lesson is named by its play as well as its cell."""
    return {
        replace(entry.situation, section=f"index {entry.play}"): entry
        for entry in index_plays(rules)
    }


def index_question(entry: IndexPlay, rules: Rules, stream: Stream) -> TableView:
    """The true count is a whole number, so rounding has no say in the answer."""
    view = deal_to(entry.situation, rules, stream, _sizes_for(entry, rules))
    decks_left = 2 + stream.below(rules.decks - 3)
    true_count = entry.index + _OFFSETS[stream.below(len(_OFFSETS))]
    unseen = _typical_cards(decks_left, true_count * decks_left)
    seen = tuple(held - left for held, left in zip(full_shoe(rules), unseen, strict=True))
    return replace(view, seen=seen, undealt=sum(unseen) - rules.has_hole_card)


def _sizes_for(entry: IndexPlay, rules: Rules) -> tuple[int, ...]:
    if entry.play is not Play.STAND:
        return (2,)
    # With two cards, a 15 or 16 would be a question about surrender.
    return (3, 3, 4) if rules.surrender and entry.situation.row in ("15", "16") else USUAL_SIZES


def _typical_cards(decks: int, running: int) -> Composition:
    """So many decks' worth of cards, with `running` more high cards than low."""
    neutral = _NEUTRAL_PER_DECK * decks - running % 2
    low = (DECK_SIZE * decks - neutral - running) // 2
    aces, *tens = _shares(low + running, 5)
    return (aces, *_shares(low, 5), *_shares(neutral, 3), sum(tens))


def _shares(cards: int, ranks: int) -> list[int]:
    return [(cards + rank) // ranks for rank in range(ranks)]
