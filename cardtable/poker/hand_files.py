"""Reads poker hands from the lines of a file, in the forms that the manual lists.

Each line is read as a hand: by its headings if it has any, and otherwise as cards among labels.
A line that fails may still be headings, a total or a title. Anything else is refused, and so is
whatever could be read in two ways.
"""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import accumulate, chain, groupby, pairwise, zip_longest
from typing import NamedTuple

from cardtable.cards.notation import LOOK_ALIKES, SUIT_NAMES, parse_cards
from cardtable.common.errors import CardError, InputError
from cardtable.common.text import quoted, tidy
from cardtable.deck import DECK_SIZE, RANKS, SUITS, Card, Cards, rank_of, suit_of
from cardtable.poker.hands import MAX_CARDS, PokerHand, evaluate
from cardtable.poker.showdowns import Entry
from cardtable.poker.strength import HAND_SIZE


class Row(NamedTuple):
    """A line's number and its hands. More than one make a showdown."""

    line: int
    entries: Sequence[Entry]


def read_hands(lines: Iterable[str], source: str) -> list[Row]:
    """The lines that hold hands. A refusal names its line, and the file as `source`."""
    reader = _Reader(lines)
    try:
        return reader.rows()
    except InputError as error:
        raise InputError(f"Line {reader.line} of {source}: {error}") from None


# Words: which are cards, and which are so like a card that they may be a mistyped one.

_WORD = re.compile(r"""[:=|]|[^\s,;:=|"“”„()\[\]{}<>]+""")
_NO_CURLY_QUOTES = str.maketrans(dict.fromkeys("“”„‘’", " "))
_TO_LATIN = str.maketrans({**LOOK_ALIKES, **dict.fromkeys("♥♦♠♣♡♢♤♧❤", "S")})
_CARD = f"(?:(?:10|[{RANKS}])[{SUITS}]|[{SUITS}](?:10|[2-9]))"
_NEAR_CARD = re.compile(
    rf"[{RANKS}].?|\w?[{SUITS}]|[{SUITS}]\d\d?|\d\d\w?|[1LI][0O][{SUITS}]|(\w)\1|\?+"
    rf"|.?{_CARD}|{_CARD}.|J[OKER]{{3,5}}|JOK\w{{1,3}}",
    re.ASCII,
)
_RANKS_ALONE = re.compile(rf"(?!\d+$)[{RANKS}10]{{5,8}}")
_SPELLED_OUT = re.compile(rf"(?:\b(?:of|\w|10) (?:{'|'.join(SUIT_NAMES)})\b.*){{2}}", re.IGNORECASE)
_NAMES_NEAR_CARDS = ("Al", "Ed", "Jo", "Ty", "Ace", "Ada", "Adi", "Asa", "Ash", "Tad")
_WORDS_THAT_ARE_CARDS = re.compile("a[sdh]|ha|[A-Z][a-z]{3}|Joker")


@lru_cache(4096)
def _cards_in(text: str) -> Cards:
    """The cards, if the text is nothing else."""
    try:
        return _parsed(text)
    except CardError:
        return ()


def _parsed(text: str) -> Cards:
    return parse_cards(text if text.isascii() else text.translate(_NO_CURLY_QUOTES))


@lru_cache(4096)
def _look_of(word: str) -> str:
    """`c` for each card in a word, `?` for a doubtful one, `???` for several, or else `-`."""
    if cards := _cards_in(word):
        return "?" if _WORDS_THAT_ARE_CARDS.fullmatch(word) else "c" * len(cards)
    letters = tidy(word).strip("'‘’").translate(_TO_LATIN).upper()
    if _NEAR_CARD.fullmatch(letters):
        return "-" if word in _NAMES_NEAR_CARDS else "?"
    found = len(re.findall(_CARD, letters))
    mostly_cards = found and 2 * found + 2 >= sum(map(str.isalnum, letters))
    # `Adam` and `KD's` are words, where `AhKx` and `AHKX` are not.
    stem = re.sub("['’]s$", "", word)
    is_a_word = stem.isalpha() and (stem[1:].islower() or (stem.isupper() and "X" not in stem))
    is_several = (mostly_cards and (found > 2 or not is_a_word)) or _RANKS_ALONE.fullmatch(word)
    return "???" if is_several else "-"


def _looks_in(text: str) -> str:
    return "".join(map(_look_of, _WORD.findall(text)))


def _tries_a_hand(text: str) -> bool:
    """Whether text is a try at a hand, however badly typed, and so no title, label or note."""
    return bool(re.search("c.*c|[c?]{3}", _looks_in(text)) or _SPELLED_OUT.search(text))


def _holds_a_hand(text: str) -> bool:
    return bool(re.search(f"[c?]{{{HAND_SIZE}}}", _looks_in(text)))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _refuse_mistyped(words: Iterable[str], advice: str = "") -> None:
    for word in words:
        if "?" in _look_of(word):
            try:
                _parsed(word)
            except CardError as error:
                raise CardError(f"{error}{advice}") from None


def _hands_in(cells: Sequence[str]) -> list[PokerHand]:
    """Cells of nothing but cards are one hand, a hand each, or ten cards that make two."""
    groups = [_cards_in(cell) or _parsed(cell) for cell in cells]
    sizes = [len(group) for group in groups if group]
    if sizes and min(sizes) >= HAND_SIZE and sizes != [2 * HAND_SIZE]:
        return [evaluate(group) for group in groups if group]
    # Read together, so that two plain jokers are the black and the red.
    cards = _parsed(" ".join(cells))
    if len(cards) != 2 * HAND_SIZE:
        return [evaluate(cards)]
    if len(sizes) > 1 and HAND_SIZE not in accumulate(sizes):
        raise CardError("Ten cards are two hands of five, and these are grouped otherwise.")
    return [evaluate(cards[:HAND_SIZE]), evaluate(cards[HAND_SIZE:])]


# A line with no headings: cards among labels and notes. A tab stands between its cells.

_VERSUS = re.compile(r"\||(?<![\w'’])(?:vs?\.?|versus)(?![\w:])", re.IGNORECASE)
_MARK = r"(?:[:=]|\s[-–—])"
_LABEL_AND_MARK = re.compile(rf"(?:^|(?<=[:=]))[^:=]+?{_MARK}")
_MARKED_LABEL = re.compile(rf"(?:^|[\t:=])([^\t:=]*){_MARK}>?\W*$")
_LIST_NUMBER = re.compile(r"^\s*\d+[.)]\s+")
_LINE_NAME = re.compile(r"(?:game|hand|round|deal|table)?[ #]*\d+", re.IGNORECASE)
_TO_SETTLE = "Give the file headings, such as Player,Hand, or put each label first, with a colon."
_IF_A_LABEL = " If it is a label, put it first, with a colon."


class _End(Enum):
    """What lies at one end of a hand, where the other lines bear on it."""

    LABEL = auto()
    NUMBER = auto()
    CARD_OR_NAME = auto()


# Each word, by what it is and by whether it leads the hand or follows it.
_Ends = dict[tuple[_End, bool], str]


def _card_or_label(word: str) -> CardError:
    return CardError(f"Cannot tell whether {quoted(word)} is a card or a label. {_TO_SETTLE}")


def _read_unheaded(line: str, ends: _Ends) -> list[Entry]:
    """The line's hand, or its showdown. What lies at the ends of the hands is added to `ends`."""
    words = _WORD.findall(line)
    is_even = words and line in (" ".join(words), "\t".join(words))
    if is_even and len(words) <= MAX_CARDS and all(len(_cards_in(word)) == 1 for word in words):
        # Most lines are only cards, evenly parted, and a long file spends its time here.
        for leads, end in ((True, words[0]), (False, words[-1])):
            if len(words) > HAND_SIZE and _could_be_a_name(end):
                ends[_End.CARD_OR_NAME, leads] = end
        return [Entry(evaluate(_parsed(line)))]
    sides = _sides(_LIST_NUMBER.sub("", line))
    entries = [entry for side in sides for entry in _read_side(side, len(sides) > 1, ends)]
    # The label of `Game 1: HAND vs HAND` names the line, and no player.
    first, *rivals = entries
    if rivals and not any(label for _, label in rivals) and _LINE_NAME.fullmatch(first.label or ""):
        return [Entry(first.hand), *rivals]
    return entries


def _sides(line: str) -> list[str]:
    """The parts between one `vs` or bar and the next."""
    if "|" in line and _is_ruled(line):
        line = line.replace("|", "\t")
    sides = _VERSUS.split(line)
    if len(sides) == 1 or all(map(_tries_a_hand, sides)):
        return sides
    edges = [words[at] for side in sides if (words := _WORD.findall(side)) for at in (0, -1)]
    if sum(map(_tries_a_hand, sides)) > 1 or any(map(_cards_in, edges[1:-1])):
        raise CardError("A showdown needs a hand on each side of every | or vs.")
    return [line]  # The `vs` is in a note.


def _is_ruled(line: str) -> bool:
    """Whether a line's bars rule a table, with text or single cards between them."""
    counts = [_looks_in(part).count("c") for part in line.split("|") if part.strip()]
    return line.startswith("|") or 0 in counts or max(counts, default=0) == 1


def _read_side(side: str, has_rivals: bool, ends: _Ends) -> list[Entry]:
    """Each run of cards is a hand, and the text round the runs holds their labels."""
    parts = _text_and_cards(side)
    texts, runs = parts[::2], parts[1::2]
    if not runs:
        _refuse_mistyped(word for word in _WORD.findall(side) if not word.isdigit())
        raise CardError("There are no cards here. A hand is written like AS KS 10h 9d 2c.")
    _refuse_mistyped(word for word in _WORD.findall(" ".join(texts)) if _look_of(word) == "???")
    for before, run, after in zip(texts, runs, texts[1:], strict=False):
        cells = run.split("\t")
        name = next(filter(_could_be_a_name, cells[1:-1]), None)
        if name and any(len(_cards_in(cell)) >= HAND_SIZE for cell in cells):
            raise _card_or_label(name)
        is_marked = bool(_MARKED_LABEL.search(before))
        _check_end(before, run, ends, leads=True, is_marked=is_marked)
        _check_end(after, run, ends, leads=False, is_marked=is_marked)
    hands = [hand for run in runs for hand in _hands_in(run.split("\t"))]
    if len(hands) > len(runs):
        return list(map(Entry, hands))
    return list(map(Entry, hands, _labels(texts, has_rivals or len(hands) > 1, ends)))


def _text_and_cards(side: str) -> list[str]:
    """Cuts a side into text, cards, text and so on. It starts and ends with text, maybe empty."""
    cells = side.split("\t")
    counts = [0, *(len(_cards_in(cell)) for cell in cells), 0]
    masked = []
    for before, cell, after in zip(counts, cells, counts[2:], strict=False):
        words = _WORD.findall(cell)
        # A hand may run into a cell of text, as in `Ann AS,KS,QS,JS,TS`. Otherwise it is all text.
        touching = words[:1] * (0 < before < HAND_SIZE) + words[-1:] * (0 < after < HAND_SIZE)
        has_cards = any(map(_cards_in, [cell, *touching])) or _tries_a_hand(cell)
        masked.append(_LABEL_AND_MARK.sub(_masked_label, cell) if has_cards else "_" * len(cell))
    cuts = [0]
    found = _WORD.finditer("\t".join(masked))
    for are_cards, stretch in groupby(found, lambda word: bool(_cards_in(word[0]))):
        if are_cards:
            run = list(stretch)
            cuts += [run[0].start(), run[-1].end()]
    return [side[start:end] for start, end in pairwise([*cuts, len(side)])]


def _masked_label(found: re.Match[str]) -> str:
    """Blanks out what a colon shows to be a label, so that `KD:` is no card."""
    text, following = found[0], _WORD.search(found.string, found.end())
    if not (following and _cards_in(following[0])):
        return text
    if _tries_a_hand(text):
        # After another hand, as in `Ann: HAND KD: HAND`, the label is the last word.
        return re.sub(r"\S+(?=:$)", lambda word: "_" * len(word[0]), text)
    return "_" * (len(text) - 1) + " "


def _check_end(text: str, run: str, ends: _Ends, *, leads: bool, is_marked: bool) -> None:
    """Refuses a label that may be a mistyped card, and a card that may be a label.

    `text` comes before the `run` of cards if it `leads`, and else after it. A hand `is_marked`
    by a label with a colon, which shows that none of its cards is one.
    """
    inwards = 1 if leads else -1
    cards, beside = _WORD.findall(run)[::inwards], _WORD.findall(text)[::-inwards][:1]
    count = sum(len(_cards_in(word)) for word in cards)
    # A whole hand in a cell of its own has nothing to do with the next cell.
    is_boxed = "\t" in _WORD.split(text)[::-inwards][0]
    is_boxed &= len(_cards_in(run.split("\t")[::inwards][0])) >= HAND_SIZE
    if beside and not is_boxed:
        if beside[0].isdigit() and count >= HAND_SIZE:
            ends[_End.NUMBER, leads] = beside[0]
        else:
            _refuse_mistyped(beside, "" if count < HAND_SIZE else _IF_A_LABEL)
    end = cards[0]
    if _could_be_a_name(end) and not is_marked:
        gaps = [_kind_of_gap(gap) for gap in _WORD.split(run)[1:-1][::inwards]]
        # Its capitals may tie it to the text beside it, as in `AS KS QS JS TS as usual`.
        is_a_word = _look_of(end) == "?" and not run.islower()
        is_unlike = is_a_word or end.isupper() != "".join(cards[1:]).isupper()
        if _stands_apart(gaps, cards, count) or (beside and is_unlike and count > HAND_SIZE):
            raise _card_or_label(end)
        if HAND_SIZE < count <= MAX_CARDS + 1 and not beside:
            ends[_End.CARD_OR_NAME, leads] = end


def _could_be_a_name(cards: str) -> bool:
    """Whether cards are written as a name would be, such as `KD` or `Asha`."""
    return cards.isalpha() and (len(cards) == 2 or _look_of(cards) == "?")


def _kind_of_gap(gap: str) -> str:
    return "," if re.search("[\t,;]", gap) else "[" if gap.strip(' "“”') else " "


def _stands_apart(gaps: Sequence[str], words: Sequence[str], count: int) -> bool:
    """Whether the first word is set off from the other cards, as in `KD,KH 2S 7C 9D 4S`."""
    if not gaps:
        return True
    if gaps[0] == " ":
        return count > HAND_SIZE and " " not in gaps[1:]
    return gaps[1:2] != gaps[:1] or len(_cards_in(words[1])) > 1


def _labels(texts: Sequence[str], is_showdown: bool, ends: _Ends) -> list[str | None]:
    """A label for each hand, from the text before, between and after them."""
    marked = [found and _trimmed(found[1]) for found in map(_MARKED_LABEL.search, texts[:-1])]
    if any(marked):
        return [label or None for label in marked]
    cells = [[cell for cell in map(_trimmed, text.split("\t")) if cell] for text in texts]
    names = [list(filter(_has_letters, text)) for text in cells]
    before = [text[-1 if is_showdown else 0] if text else None for text in names[:-1]]
    after = [text[0] if text else None for text in names[1:]]
    if all(before) and all(after) and any(len(text) == 1 for text in names[1:-1]):
        raise CardError(f"Cannot tell which hand {quoted(after[0] or '')} belongs to. {_TO_SETTLE}")
    for leads, labels in ((True, before), (False, after)):
        if all(labels):
            ends[_End.LABEL, leads] = ""
            return labels
    # Numbers before the hands of a showdown name its players.
    labels = [name or _last_number(text) for name, text in zip(before, cells, strict=False)]
    if not (is_showdown and all(labels)):
        return [None] * len(labels)
    if len(labels) > 1 and cells[-1]:
        raise CardError(f"Cannot tell whether the numbers are labels. {_TO_SETTLE}")
    return labels


def _last_number(cells: Sequence[str]) -> str | None:
    return cells[-1] if cells and cells[-1].isdigit() else None


def _trimmed(label: str) -> str:
    """Less the punctuation between it and the cards, and any brackets or quotes round it."""
    label = re.sub(r'^(?:["”]\s)?[\s,;:=>)\]}–—-]*|[\s,;:=(\[{<–—-]+["“]?$', "", label)
    return re.sub(r'^[\[("“](.*)[\])"”]$', r"\1", label)


# A line under headings, which say where the labels and cards are.


class _Column(Enum):
    """Each value matches the headings that mean it, less their spaces and punctuation."""

    SUIT = r"s\d|(?:card\d)?suit(?:ofcard)?\d?"
    RANK = r"r\d|card\d(?:rank|value)|(?:rank|value)(?:ofcard)?\d"
    CARDS = (
        r"(?:poker|first|second|third|fourth|fifth|sixth|seventh|\d\w\w|p\d|player\d)?"
        r"(?:card|hand)s?[\da-g]?|c\d|holding"
        r"|(?:hole|pocket|board|community|flop|turn|river)(?:cards?)?\d?"
    )
    LABEL = r"(?:player|first|last|full|user|nick|sur)?names?\d?|players?\d?|who|label"
    NOTE = (
        r"(?:note|comment|remark|best)\w*|result|winner|class|category|rank|kicker|highcard"
        r"|description|date|time|seat|table|round|game|(?:hand|row)?(?:id|no|number)|index"
    )
    UNKNOWN = ".*"


@dataclass
class _Table:
    """What each column holds. Only a table of suits and ranks can do without headings."""

    columns: Sequence[_Column] = ()
    delimiter: str = ""
    is_headed: bool = False

    @cached_property
    def is_numbered(self) -> bool:
        return self.columns.count(_Column.SUIT) == self.columns.count(_Column.RANK) >= HAND_SIZE

    def under(self, kind: _Column, cells: Sequence[str]) -> list[str]:
        padded = zip_longest(cells, self.columns, fillvalue="")
        return [cell for cell, column in padded if column is kind]


def _table_headed(headings: Sequence[str], delimiter: str) -> _Table:
    names = [re.sub(r"[\W_]", "", tidy(heading).lower()) for heading in headings]
    columns = [next(kind for kind in _Column if re.fullmatch(kind.value, name)) for name in names]
    for at, name in enumerate(names):
        if columns[at] is _Column.CARDS and columns.count(_Column.SUIT) >= HAND_SIZE:
            # Beside S1, the heading C1 is the card's rank, and `hand` is the class.
            columns[at] = _Column.RANK if name[-1].isdigit() else _Column.NOTE
        elif name == "hand" and any(re.fullmatch(r"cards?\d?|c\d", other) for other in names):
            # Beside the cards themselves, it is the hand's number or its name.
            columns[at] = _Column.UNKNOWN
    return _Table(columns, delimiter, is_headed=True)


def _read_headed(cells: Sequence[str], table: _Table) -> list[Entry]:
    held, names = table.under(_Column.CARDS, cells), table.under(_Column.LABEL, cells)
    others = table.under(_Column.UNKNOWN, cells)
    strays = [*filter(_holds_a_hand, names + others), *filter(_cards_in, others)]
    if strays:
        raise CardError(
            f"Cannot tell whether {quoted(strays[0])} is part of the hand."
            " Head its column Cards if it is, and Note or Player if not."
        )
    sides = _VERSUS.split("\t".join(held))
    hands = [hand for side in sides for hand in _hands_in(side.split("\t"))]
    if len(hands) == 1:
        name = " ".join(filter(None, names)) if names else next(filter(_has_letters, others), "")
        return [Entry(hands[0], name or None)]
    # With no heading for labels, the other columns name the players if there is one for each.
    if len(names := names or list(filter(_has_letters, others))) != len(hands):
        return list(map(Entry, hands))
    return [Entry(hand, name or None) for hand, name in zip(hands, names, strict=True)]


# The UCI and Kaggle form: a suit and a rank, as numbers, five times.

_NUMBERED_CARDS = {
    (str("HSDC".index(SUITS[suit_of(card)]) + 1), str(rank_of(card) + 1)): card
    for card in range(DECK_SIZE)
}
_PADDED_NUMBER = re.compile(r"'?0*(\d+?)(?:[.,]0+)?'?")
_MOSTLY_NUMBERS = re.compile(r"\S*(?: [\d.,']+(?!\S)){8}")


def _numbered_table(cells: Sequence[str]) -> _Table:
    """The columns of a table with no headings, from its first row.

    An eleventh number is the class, unless the row can only be read with an index first.
    """
    columns = [_Column.SUIT, _Column.RANK] * HAND_SIZE
    spare = len(cells) - len(columns)
    suits_first = all(map(_is_a_suit, cells[: len(columns) : 2]))
    if _unpadded(cells[0]) in ("0", "1") and spare > (1 if suits_first else 0):
        columns.insert(0, _Column.NOTE)
    return _Table([*columns, _Column.NOTE] if len(cells) > len(columns) else columns)


def _read_numbered(cells: Sequence[str], table: _Table) -> list[Entry]:
    width = len(table.columns)
    if len(cells) > width or (len(cells) < width and not table.is_headed):
        raise CardError(f"A row of suits and ranks needs {width} cells here, not {len(cells)}.")
    cards = map(_numbered_card, table.under(_Column.SUIT, cells), table.under(_Column.RANK, cells))
    label = " ".join(filter(None, table.under(_Column.LABEL, cells)))
    return [Entry(evaluate(cards), label or None)]


@lru_cache(4096)
def _numbered_card(suit: str, rank: str) -> Card:
    if not _is_a_suit(suit):
        raise CardError(f"Cannot read {quoted(suit)} as a suit, from 1 to {len(SUITS)}.")
    if ("1", _unpadded(rank)) not in _NUMBERED_CARDS:
        raise CardError(f"Cannot read {quoted(rank)} as a rank, from 1 to {len(RANKS)}.")
    return _NUMBERED_CARDS[_unpadded(suit), _unpadded(rank)]


def _is_a_suit(cell: str) -> bool:
    return (_unpadded(cell), "1") in _NUMBERED_CARDS


def _unpadded(cell: str) -> str:
    """A whole number that a spreadsheet may have written as `07` or `7.0`."""
    return found[1] if (found := _PADDED_NUMBER.fullmatch(tidy(cell))) else cell


# The file, line by line.

_PLAIN_MARKS = str.maketrans("，；｜：＃﹟\xa0\u202f\u3000", ",;|:##   ", "\ufeff\u200b")
_QUOTED = re.compile(r'"[^"]*"?')
_BLANK = re.compile(r"""[\s,;|:=_*+~`"'-]*|"?sep=.?[",;]*""", re.IGNORECASE)
_REMARK = re.compile(r"(?<!\w)#(?:\s+(?![\s\d])|$)")
_HASH_OF_A_CELL = re.compile(r"""\s*"#|\s*#(?:\d|[\t;,]|N/A|[A-Z/0]+[!?])""")
_TOTAL = re.compile(r"\W*(?:(?:grand |sub-?)?totals?|sum|count|average|\d+ (?:hands|rows))\b", re.I)
# The headings that pandas and spreadsheets make up.
_COUNTED_HEADINGS = re.compile(
    r"\W*(?:0\W+1\W+2\W+3\W+4|A\W+B\W+C\W+D\W+E)(?:\W+(?:\d+|[F-K]))*\W*"
)
_LONGEST_TITLE = 500
_OPEN_QUOTE = 'A quotation mark (") opens a cell here, and nothing closes it.'


class _Reader:
    """Goes down a file, keeping what the lines above say about the next."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.line = 0
        self._lines = enumerate(map(_plain, lines), 1)
        self._rows: list[Row] = []
        self._table = _Table()
        self._after_a_gap = False
        self._titles: set[str] = set()
        self._ends: defaultdict[tuple[_End, bool], dict[int, str]] = defaultdict(dict)

    def rows(self) -> list[Row]:
        for number, line in self._lines:
            self.line = number
            text = self._without_comment(line) if "#" in line else line
            if _BLANK.fullmatch(text):
                self._after_a_gap = True
            elif entries := self._read(text):
                self._rows.append(Row(self.line, entries))
                self._after_a_gap = False
        self._check_ends(leads=True)
        self._check_ends(leads=False)
        return self._rows

    def _without_comment(self, line: str) -> str:
        """The `#` of `Player #1` starts no comment."""
        for mark in re.finditer("#", line):
            before = line[: mark.start()]
            if not (words := _WORD.findall(before)):
                if self._is_a_comment(line, line[mark.end() :]):
                    return ""
                continue
            in_quotes = before.count('"') % 2
            ends_a_hand = _cards_in(words[-1]) and not re.search(r'[\t,;|][ "]*$', before)
            is_a_remark = _REMARK.match(line, mark.start()) and not in_quotes
            if is_a_remark or (ends_a_hand and _tries_a_hand(before)):
                return before + '"' * in_quotes
        return line

    def _is_a_comment(self, line: str, text: str) -> bool:
        """Whether a line that starts with `#` is one. In a table, `#1 fan` may be a label."""
        if text.startswith(("\t", ",", ";")) and not self._rows:
            return False
        if text[:1].isspace():
            return True
        if self._table.is_headed and _HASH_OF_A_CELL.match(line) and _tries_a_hand(text):
            return False
        is_unlabelled = _cards_in(text) and _Column.LABEL not in self._table.columns
        if is_unlabelled or not _holds_a_hand(text):
            return True
        raise CardError(
            "Cannot tell whether this is a comment or a hand."
            " Put a space after the # of a comment, or take the # off the label."
        )

    def _read(self, text: str) -> list[Entry]:
        """The line's hands, or none for headings, a total or a title."""
        delimiter = self._table.delimiter
        # A row's first line has no delimiter if its first cell goes on to the next.
        if not delimiter or not (delimiter in text or text.count('"') % 2):
            delimiter = _delimiter_of(text)
        cells = self._cells(text, delimiter)
        try:
            return self._hands(cells, delimiter)
        except InputError as error:
            if self._takes_headings(cells, delimiter) or self._is_only_text(cells):
                return []
            if _holds_a_hand(text):
                raise
            cause = error if _tries_a_hand(text) else f"Cannot read {quoted(text)} as a hand."
            raise CardError(f"{cause} If the line is only text, start it with #.") from None

    def _cells(self, text: str, delimiter: str) -> list[str]:
        """The cells, less any empty ones at the end. One in quotes may take more lines."""
        lines = chain([text + "\n"], (line + "\n" for _, line in self._lines))
        try:
            cells = next(csv.reader(lines, delimiter=delimiter or "\t", skipinitialspace=True))
        except csv.Error:
            raise CardError(_OPEN_QUOTE) from None
        if '"' in text and any(_holds_a_hand(cell.partition("\n")[2]) for cell in cells):
            raise CardError(_OPEN_QUOTE)
        cells = [" ".join(cell.split()) for cell in cells]
        while len(cells) > 1 and not cells[-1]:
            cells.pop()
        return cells

    def _hands(self, cells: list[str], delimiter: str) -> list[Entry]:
        table = self._table
        if table.is_numbered or (not self._rows and _MOSTLY_NUMBERS.match(" ".join(cells))):
            numbers = cells if delimiter else cells[0].split()
            table = table if table.is_numbered else _numbered_table(numbers)
            entries = _read_numbered(numbers, table)
            self._table = table
            return entries
        if table.is_headed and delimiter == table.delimiter and len(cells) > 1:
            # The last heading may stand over a cell for each card.
            last = len(table.columns) - 1
            if table.columns[last] is _Column.CARDS and all(
                0 < len(_cards_in(cell)) < HAND_SIZE for cell in cells[last:]
            ):
                cells = [*cells[:last], " ".join(cells[last:])]
            if len(cells) <= len(table.columns):
                return _read_headed(cells, table)
        ends: _Ends = {}
        entries = _read_unheaded("\t".join(cells), ends)
        for end, word in ends.items():
            self._ends[end][self.line] = word
        return entries

    def _takes_headings(self, cells: list[str], delimiter: str) -> bool:
        """Whether the line is headings. They start a new table."""
        headings = cells if delimiter else cells[0].split()
        table = _table_headed(headings, delimiter)
        others = table.under(_Column.UNKNOWN, headings)
        if not table.is_numbered:
            has_cards = any(_cards_in(other) or _tries_a_hand(other) for other in others)
            # Among the hands, `Hand 3,folded` is a row.
            starts_a_table = not self._rows or self._after_a_gap or table == self._table
            if _Column.CARDS not in table.columns or has_cards:
                return False
            if any(map(_has_letters, others)) and not (starts_a_table and delimiter):
                return False
            if not delimiter:
                # Words mark out no columns, but `Player Hand` does say that there are labels.
                if _Column.LABEL in table.columns:
                    self._ends[_End.LABEL, table.columns[0] is _Column.LABEL][self.line] = ""
                return True
        self._table = table
        return True

    def _is_only_text(self, cells: list[str]) -> bool:
        """Whether the line is a total, a title or a row of notes alone."""
        text = " ".join(cells).strip()
        if total := _TOTAL.match(text):
            return not _tries_a_hand(re.sub(r"\b\d+\b", "", text[total.end() :]))
        if not self._rows and _COUNTED_HEADINGS.fullmatch(text):
            return True
        is_prose = len(text) <= _LONGEST_TITLE and not re.search("[\0-\x1b]", text)
        if not is_prose or _tries_a_hand(text) or any(map(_cards_in, cells)):
            return False
        # `Round 2` is a title wherever it is, if `Round 1` was.
        outline = re.sub(r"\d+", "0", text)
        if not (self._rows or self._table.is_headed):
            self._titles.add(outline)
        needed = self._table.under(_Column.CARDS, cells) + self._table.under(_Column.LABEL, cells)
        stands_alone = self._after_a_gap and sum(map(bool, cells)) == 1
        return outline in self._titles or stands_alone or (bool(needed) and not any(needed))

    def _check_ends(self, *, leads: bool) -> None:
        """A number is an index only if every row has one. Among labels, `KD` may be one too."""
        numbers = self._ends[_End.NUMBER, leads]
        if not len(numbers) == len(self._rows) > 1:
            for line, number in numbers.items():
                if number not in ("0", "1"):
                    self.line = line
                    _refuse_mistyped([number], _IF_A_LABEL)
        if self._ends[_End.LABEL, leads] and (names := self._ends[_End.CARD_OR_NAME, leads]):
            self.line = min(names)
            raise _card_or_label(names[self.line])


def _plain(line: str) -> str:
    """The line with one form of each letter and mark."""
    if not line.isascii():
        line = unicodedata.normalize("NFC", line).translate(_PLAIN_MARKS)
    return line.strip(" \x1a")  # Ctrl-Z ends some old files.


def _delimiter_of(line: str) -> str:
    """A tab outranks a semicolon, and that a comma, which may be in a name or a number."""
    bare = _QUOTED.sub("", line)
    mark = next((mark for mark in "\t;,|" if mark in bare), "")
    return "" if mark == "|" and not _is_ruled(bare) else mark
