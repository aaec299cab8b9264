"""Tells cards from ordinary words, and both from cards that were mistyped."""

import re
from functools import lru_cache
from itertools import compress, groupby

from cardtable.cards.notation import LOOK_ALIKES, RANK_NAMES, SUIT_NAMES, parse_cards
from cardtable.common.errors import CardError
from cardtable.common.text import tidy
from cardtable.deck import RANKS, SUITS, Cards
from cardtable.poker.strength import HAND_SIZE

QUOTES = re.compile("[\"'“”‘’„\x1a]")

_REMEMBERED = 4096
_SYMBOLS = "♥♦♠♣♡♢♤♧❤🃏"
_CARD_LETTERS = frozenset(RANKS + SUITS + "01")
_TO_LATIN = str.maketrans(LOOK_ALIKES)
_CARD = f"(?:(?:10|[{RANKS}])[{SUITS}]|[{SUITS}](?:10|[2-9]))"
_CARD_AT_AN_END = re.compile(f"{_CARD}.*|.*{_CARD}")
_SLIP = re.compile(
    rf"\d\d?[A-Z]|[{SUITS}]\d\d|[1LI][0O][{SUITS}]|\d\d?[{SUITS}]\w?\w?|[{RANKS}10]{{3,7}}"
    rf"|J[OKER]{{3,5}}|J\w?KER|JO\wER|JOK\wRS?|.*[{_SYMBOLS}].*"
)
_SPELLED_OUT = re.compile(
    rf"\b(?:{'|'.join(RANK_NAMES)}|\d+|[AKQJ]) (?:of )?(?:{'|'.join(SUIT_NAMES)})\b", re.IGNORECASE
)
_DATE_OR_TIME = re.compile(r"\b(?:\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?:\d\d|(?:19|20)\d\d)\b")
_WORD = re.compile(rf"[\w{_SYMBOLS}]+|(?<!\w)\?+")
_POSSESSIVE = re.compile(r"\w+['’]s\b")
_CARDS_THAT_ARE_WORDS = frozenset(("as", "ah", "ad", "ha"))
_FIRST_PLAYER = "P1"
_NAMES_NEAR_CARDS = frozenset(("Al", "Ed", "Jo", "Ty"))


@lru_cache(_REMEMBERED)
def cards_in(text: str) -> Cards:
    """The cards, if the text is nothing else."""
    try:
        return parse_cards(QUOTES.sub(" ", text))
    except CardError:
        return ()


def is_also_a_word(text: str) -> bool:
    """Whether these cards are written as a word or a name would be: `as`, `Asha`."""
    return text in _CARDS_THAT_ARE_WORDS or (len(text) > 3 and text.isalpha() and text.istitle())


@lru_cache(_REMEMBERED)
def may_be_a_card(text: str) -> bool:
    """Whether one word could be cards with a slip in them: `1S`, `Kx`, `9`, `AsKx`, `9H.`."""
    typed = "".join(_WORD.findall(tidy(text)))
    word = typed.translate(_TO_LATIN).upper()
    if not word.strip("?"):
        return bool(word)
    if word.isdigit():
        return len(word) <= 2
    if is_also_a_word(typed) and not word.startswith("JOK"):
        return typed != typed.translate(_TO_LATIN) and bool(cards_in(word))
    if cards_in(word) or _SLIP.fullmatch(word):
        return True
    if len(word) <= 2:
        near = word[0] in RANKS or word[-1] in SUITS or word[0] == word[-1]
        is_a_name = (typed.istitle() and typed.isalpha()) or word == _FIRST_PLAYER
        return word.isascii() and (near or not is_a_name)
    strange = sum(letter not in _CARD_LETTERS for letter in word)
    return strange <= max(1, len(word) // 4) and bool(_CARD_AT_AN_END.fullmatch(word))


def is_a_word_beside(text: str, cards: str) -> bool:
    """Whether its capitals set a word apart from these cards, as with `Ash` and `AS KS`."""
    sayable = len(text) > 2 and text.isalpha() and any(vowel in text.lower() for vowel in "aeiou")
    if not (sayable or text in _NAMES_NEAR_CARDS) or text.lower().startswith("jok"):
        return False
    return (text.istitle() and cards.isupper()) or (text.islower() and not cards.islower())


def meant_as_hand(text: str) -> bool:
    """Whether text is a try at a hand, however badly typed, and so no title, label or note."""
    if len(cards_in(text)) >= HAND_SIZE:
        return True
    text, dates = _DATE_OR_TIME.subn(" ", tidy(text))
    words = _WORD.findall(_POSSESSIVE.sub("", text))
    if len(words) > 3 and len(_SPELLED_OUT.findall(text)) > 1:
        return True
    doubts = [may_be_a_card(word) and not is_also_a_word(word) for word in words]
    if not (tries := list(compress(words, doubts))):
        return False
    nothing_else = all(doubts) and not dates
    cards = sum(len(cards_in(word.translate(_TO_LATIN))) for word in tries)
    in_a_row = max(len(list(run)) for doubt, run in groupby(doubts) if doubt)
    return nothing_else or cards > 1 or in_a_row > 3 or max(map(len, tries)) >= HAND_SIZE


def shape_of(text: str) -> str:
    """What the entries of one column have in common: `Ann` and `Al`, `P1` and `P12`."""
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]+(?:[ '-][^\W\d]+)*", "a", text))
