"""Finds the hands on a line by their look, where no headings say which cells are cards."""

import re
from collections.abc import Sequence
from itertools import groupby

from cardtable.cards.notation import parse_cards
from cardtable.common.errors import CardError
from cardtable.poker.reading.cells import cells_of, delimiter_of
from cardtable.poker.reading.headings import Column, Headings
from cardtable.poker.reading.pieces import Piece, TextColumns, is_a_long_try, pieces_of, unclear
from cardtable.poker.reading.row import VERSUS, Entry, hands_in, labelled
from cardtable.poker.reading.words import (
    QUOTES,
    cards_in,
    is_a_word_beside,
    is_also_a_word,
    may_be_a_card,
    meant_as_hand,
)
from cardtable.poker.strength import HAND_SIZE

_LABEL_FIRST = re.compile(r"([^:=\t;]+?)(?::(?!\d\d\b)|=>?|\s[-–—]>?\s)(.*)")
_LIST_NUMBER = re.compile(r"^\s*\d+[.)]\s+")
_BRACKETED = re.compile(r"^[\[(](.*)[\])]$")


def text_columns_of(lines: Sequence[str]) -> TextColumns:
    firsts = (held[0] if len(held := _hands_among(line)) > 1 else line for line in lines)
    return TextColumns([cells_of(text, delimiter_of(text)) for text in firsts])


def read_unheaded(line: str, headings: Headings, known: TextColumns) -> list[Entry]:
    """The line's hand, or the hands of its showdown."""
    if not VERSUS.search(line):
        return _entries(line, headings, known)
    held = _hands_among(line)
    if len(held) > 1:
        return _showdown(VERSUS.split(line), held, known)
    if _lacks_a_rival(line):
        raise CardError("A showdown needs a hand on each side of vs.")
    entries = _entries(line, headings, known)
    if held and HAND_SIZE <= len(cards_in(held[0])) < len(entries[0].hand.cards):
        raise CardError("A showdown needs a hand on each side of every bar.")
    return entries


def _hands_among(line: str) -> list[str]:
    """The sides of a showdown. A single card between bars is only a cell."""
    return [side for side in VERSUS.split(line) if is_a_long_try(side.strip(' "'))]


def _showdown(sides: Sequence[str], held: Sequence[str], known: TextColumns) -> list[Entry]:
    entries = [entry for side in held for entry in _entries(side.strip(" \t,;"), Headings(), known)]
    names = [side.strip() for side in sides if side not in held and side.strip()]
    if stray := next(filter(cards_in, names), None):
        raise unclear(stray)
    if len(names) == len(entries) and not any(entry.label for entry in entries):
        return labelled([entry.hand for entry in entries], names)
    places = [at for at, side in enumerate(sides) if side in held]
    if places[-1] - places[0] >= len(held):
        raise CardError("A showdown needs a hand on each side of every | or vs.")
    return labelled([hand for hand, _ in entries], [label for _, label in entries if label])


def _lacks_a_rival(line: str) -> bool:
    """Whether `vs` stands right beside the line's only cards."""
    sides = [side.split() for side in VERSUS.split(line.replace("|", " "))]
    edges = [word for side in sides[:-1] for word in side[-1:]]
    edges += [word for side in sides[1:] for word in side[:1]]
    return any(map(cards_in, edges))


def _entries(text: str, headings: Headings, known: TextColumns) -> list[Entry]:
    text, labels = _LIST_NUMBER.sub("", text), []
    if (found := _LABEL_FIRST.match(text)) and _is_label(found[1].strip(), found[2]):
        labels, text, known = [found[1].strip(' "')], found[2], TextColumns()
    fits = headings.delimiter and headings.delimiter in text
    delimiter = headings.delimiter if fits else delimiter_of(text)
    pieces = list(pieces_of(cells_of(text, delimiter), headings, known))
    runs = [[], *(list(run) for _, run in groupby(pieces, lambda piece: piece.cards > 0)), []]
    hands = []
    for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
        if run[0].cards:
            _check_edges(run, before[-1:], after[:1], in_cells=bool(delimiter))
            hands += hands_in([piece.text for piece in run])
        elif label := _label_in(run, headings, in_cells=bool(delimiter)):
            labels.append(label)
    # With no cards at all, this names the first word that is not one.
    hands = hands or hands_in([piece.text for piece in pieces if not piece.is_text])
    return labelled(hands, [label for label in labels if label and not label.isdigit()])


def _is_label(before: str, after: str) -> bool:
    if " " not in before and "," not in before:
        return not is_a_long_try(before)
    return not meant_as_hand(before) and meant_as_hand(after)


def _check_edges(
    run: Sequence[Piece], before: list[Piece], after: list[Piece], *, in_cells: bool
) -> None:
    """Text beside the cards is a label only if it cannot be one more card, mistyped."""
    cards = " ".join(piece.text for piece in run)
    too_few = sum(piece.cards for piece in run) < HAND_SIZE
    for piece in before + after:
        if (
            not piece.is_text
            and may_be_a_card(piece.text)
            and not is_a_word_beside(piece.text, cards)
        ):
            _refuse(piece.text, "" if too_few else " If it is a label, put it first, with a colon.")
    if too_few and after and not after[0].is_text:
        _refuse(after[0].text, "")
    runs_on = after and (not in_cells or after[0].column == run[-1].column)
    if runs_on and is_also_a_word(run[-1].text) and len(run) > HAND_SIZE:
        raise unclear(run[-1].text)


def _label_in(run: Sequence[Piece], headings: Headings, *, in_cells: bool) -> str | None:
    """The first cell with a letter in it, or all the words if the line has no cells."""
    wanted = Column.LABEL if Column.LABEL in headings.columns else Column.UNKNOWN
    pieces = [piece for piece in run if headings.column(piece.column) is wanted]
    for _, words in groupby(pieces, lambda piece: in_cells and piece.column):
        label = _BRACKETED.sub(r"\1", " ".join(word.text for word in words).strip(" -–—=>:"))
        if any(map(str.isalpha, label)):
            return label
    return None


def _refuse(text: str, hint: str) -> None:
    try:
        parse_cards(QUOTES.sub(" ", text))
    except CardError as error:
        raise CardError(f"{error}{hint}") from None
