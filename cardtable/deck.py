"""Cards as integers, and the one flat deck that every game is dealt from."""

import hashlib
import itertools
import struct
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cardtable.common.errors import CardError, InputError
from cardtable.common.text import plural

Card = int
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "HDSC"
DECK_SIZE = 52
BLACK_JOKER = 52
RED_JOKER = 53
MAX_DECKS = 8

_WORD_RANGE = 2**32
_WORDS_PER_BLOCK = 128


def rank_of(card: Card) -> int:
    """An index into `RANKS`. Jokers have none."""
    return card % len(RANKS)


def suit_of(card: Card) -> int:
    """An index into `SUITS`. Jokers have none."""
    return card % len(SUITS)


def card_of(rank: int, suit: int) -> Card:
    """13 and 4 share no factor, so exactly one card has both remainders."""
    return next(card for card in range(rank, DECK_SIZE, len(RANKS)) if suit_of(card) == suit)


def is_joker(card: Card) -> bool:
    return card >= DECK_SIZE


def is_red(card: Card) -> bool:
    return card == RED_JOKER if is_joker(card) else SUITS[suit_of(card)] in "HD"


def new_deck(decks: int = 1, jokers: bool = False) -> Cards:
    """`decks` packs end to end, in order, each with its two jokers if asked for."""
    if not 1 <= decks <= MAX_DECKS:
        raise InputError(f"Decks must be from 1 to {MAX_DECKS}, not {decks}.")
    return tuple(range(RED_JOKER + 1 if jokers else DECK_SIZE)) * decks


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """`cards` in order, less one copy for each card in `taken`."""
    owed = Counter(taken)
    kept = []
    for card in cards:
        if owed[card] > 0:
            owed[card] -= 1
        else:
            kept.append(card)
    return tuple(kept)


class Stream:
    """Uniform random integers, fixed by a seed and a number on every system."""

    def __init__(self, seed: str, number: int = 0) -> None:
        self._words = _words(seed, number)

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of `bound` would favour small results.
        limit = _WORD_RANGE - _WORD_RANGE % bound
        while (word := next(self._words)) >= limit:
            pass
        return word % bound


def _words(seed: str, number: int) -> Iterator[int]:
    # An accent can be typed as one character or two; both are the same seed.
    key = unicodedata.normalize("NFC", seed).encode(errors="surrogatepass")
    for block in itertools.count():
        digest = hashlib.shake_256(struct.pack(">QQ", number, block) + key)
        yield from struct.unpack(f">{_WORDS_PER_BLOCK}I", digest.digest(4 * _WORDS_PER_BLOCK))


def swaps(size: int, seed: str, number: int = 0) -> Iterator[tuple[int, int]]:
    """The steps of Fisher-Yates: each position, and the one from there on that it swaps with."""
    stream = Stream(seed, number)
    for position in range(size - 1):
        yield position, position + stream.below(size - position)


def swapped(cards: Iterable[Card], steps: Iterable[tuple[int, int]]) -> Cards:
    deck = list(cards)
    for here, there in steps:
        deck[here], deck[there] = deck[there], deck[here]
    return tuple(deck)


def shuffled(cards: Sequence[Card], seed: str, number: int = 0) -> Cards:
    """The `number`th shuffle of `cards` under this seed."""
    return swapped(cards, swaps(len(cards), seed, number))


def deal(cards: Sequence[Card], players: int, each: int) -> tuple[tuple[Cards, ...], Cards]:
    """Deal from the top, a card to each player in turn. Returns the hands and what is left."""
    if players < 1 or each < 1:
        raise InputError("A deal needs at least one player and one card each.")
    needed = players * each
    if needed > len(cards):
        raise CardError(
            f"Dealing {plural(players, 'hand')} of {each:,} needs {needed:,} cards, "
            f"and there are only {len(cards):,}."
        )
    hands = tuple(tuple(cards[seat:needed:players]) for seat in range(players))
    return hands, tuple(cards[needed:])
