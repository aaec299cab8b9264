"""Cards to and from text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from cardtable.common.errors import CardError
from cardtable.common.text import quoted, tidy
from cardtable.deck import (
    BLACK_JOKER,
    DECK_SIZE,
    RANKS,
    RED_JOKER,
    SUITS,
    Card,
    Cards,
    is_joker,
    rank_of,
    suit_of,
)

FACE_DOWN_CODE = "XX"
SUIT_SYMBOLS = "♥♦♠♣"
OPENING_BRACKETS, CLOSING_BRACKETS = "[({<", "])}>"
# Cyrillic and Greek letters, each with the Latin letter or the digit that it passes for.
LOOK_ALIKES = {
    **dict(zip("АаВСсЕеНнһЈјКкОоЅѕТтԁԚԛЗ", "AaBCcEeHhhJjKkOoSsTtdQq3", strict=True)),
    **dict(zip("ΑαΒϹϲΕΗͿϳΚκΟοΤτ", "AaBCcEHJjKkOoTt", strict=True)),
}
SUIT_NAMES = ("hearts", "diamonds", "spades", "clubs")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)

_CODES = (*(RANKS[rank_of(n)] + SUITS[suit_of(n)] for n in range(DECK_SIZE)), "JB", "JR")
_EITHER_JOKER = -1
_SPELLINGS = {
    **{code: card for card, code in enumerate(_CODES)},
    **{code[::-1]: card for card, code in enumerate(_CODES[:DECK_SIZE])},
    **dict.fromkeys(("JK", "JOKER", "🃏"), _EITHER_JOKER),
}
_PLAIN = frozenset(_CODES)
_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS + "♡♢♤♧❤", SUITS * 2 + "H")
_SEPARATORS = re.compile(rf"[\s,;'\"{re.escape(OPENING_BRACKETS + CLOSING_BRACKETS)}]+")
_RANK = f"(?:10|[{RANKS}])"
_SUIT = f"[{SUITS}]"
_FLAGS = re.IGNORECASE | re.ASCII
_CARD = re.compile(f"JOKER|J[KBR]|🃏|{_RANK}{_SUIT}|{_SUIT}{_RANK}", _FLAGS)
_CARD_OR_RANK = re.compile(f"{_SUIT}{_RANK}|{_RANK}{_SUIT}?", _FLAGS)
_STARTING_HAND = re.compile(rf"({_RANK})({_RANK})([SO]?)\+?", _FLAGS)
_RANKS_ALONE = re.compile(f"{_RANK}+", _FLAGS)


def code_of(card: Card) -> str:
    """The two-letter form used in text output: `AS`, `TH`, `JR`."""
    return _CODES[card]


def codes_of(cards: Iterable[Card]) -> list[str]:
    return [code_of(card) for card in cards]


def rank_label(card: Card) -> str:
    """The rank as it is printed on a card: `A`, `10`, `K`."""
    return RANKS[rank_of(card)].replace("T", "10")


def name_of(card: Card) -> str:
    if is_joker(card):
        return "red joker" if card == RED_JOKER else "black joker"
    return f"{RANK_NAMES[rank_of(card)]} of {SUIT_NAMES[suit_of(card)]}"


def parse_cards(text: str) -> Cards:
    """Read cards as people write them: `AS`, `10h`, `A♠`, `D4`, `AsKs`, `[As Ks]`, `joker`."""
    # Most text is plain codes, and a long file spends its time here.
    if text.isascii() and _PLAIN.issuperset(words := tidy(text).upper().replace(",", " ").split()):
        return tuple(map(_SPELLINGS.__getitem__, words))
    return parse_groups([text])[0]


def parse_groups(texts: Sequence[str]) -> list[Cards]:
    """Read several groups from one deck. A plain `JK` is whichever joker is still free."""
    groups = [
        [_SPELLINGS[piece] for piece in _pieces(text, _CARD, "a card, such as AS, 10h or D4")]
        for text in texts
    ]
    named = [card for group in groups for card in group if is_joker(card)]

    def free_joker() -> Card:
        named.append(min((BLACK_JOKER, RED_JOKER), key=named.count))
        return named[-1]

    return [
        tuple(free_joker() if card == _EITHER_JOKER else card for card in group) for group in groups
    ]


def parse_ranks(text: str) -> tuple[int, ...]:
    """Read cards whose suits do not matter, as indexes into `RANKS`: `T6`, `10 6`, `As 7h`."""
    pieces = _pieces(text, _CARD_OR_RANK, "a card or a rank, such as AS, K or 10 6")
    return tuple(RANKS.index(piece.strip(SUITS)) for piece in pieces)


def _pieces(text: str, pattern: re.Pattern[str], expected: str) -> Iterator[str]:
    for word in _SEPARATORS.split(tidy(text)):
        letters = word.translate(_SUIT_LETTERS)
        position = 0
        while position < len(letters):
            found = pattern.match(letters, position)
            if found is None:
                piece = word[position:]
                within = f" in {quoted(word)}" if position else ""
                suits = _missing_suits(word) if pattern is _CARD else None
                cause = _look_alike(piece, text) or suits or f" as {expected}"
                raise CardError(f"Cannot read {quoted(piece)}{within}{cause}.")
            yield found[0].upper().replace("10", "T")
            position = found.end()


def _look_alike(piece: str, typed: str) -> str | None:
    """The letter is sought in what was typed, because tidying turns some into others."""
    for letter in typed:
        if letter in LOOK_ALIKES and tidy(letter) in piece[: len("10h")]:
            script, *name = unicodedata.name(letter).lower().split()
            return (
                f': "{letter}" is the {script.title()} {" ".join(name)}, which only looks like'
                f' "{LOOK_ALIKES[letter]}". Type it with a Latin keyboard layout'
            )
    return None


def _missing_suits(word: str) -> str | None:
    """Hold'em players write `AA`, `AKs` and `AKo` for whole classes of hands."""
    if found := _STARTING_HAND.fullmatch(word):
        first, second, kind = (part.upper() for part in found.groups())
        suit = "s" if kind == "S" and first != second else "h"
        return f": give each card its suit (s, h, d or c), as in {first}s{second}{suit}"
    if _RANKS_ALONE.fullmatch(word):
        return ": give each card its suit (s, h, d or c), as in As or 10h"
    return None
