"""`cardtable rank`: poker hands, named and sorted."""

import json
from collections.abc import Iterable, Sequence

import click

from cardtable.cli.card_ink import ink_for_output, on_terminal
from cardtable.cli.hand_file import STANDARD_INPUT, read_hands
from cardtable.cli.options import json_option, seed_option
from cardtable.cli.progress import with_progress
from cardtable.cli.standings import ranked_json, ranked_line
from cardtable.entropy import fresh_seed
from cardtable.errors import InputError
from cardtable.notation import parse_cards
from cardtable.poker.hands import MAX_DEALT_HANDS, Hand, Ranked, deal_hands, evaluate, ranked
from cardtable.poker.strength import HAND_SIZE
from cardtable.text import quoted


@click.command("rank")
@click.argument("typed", metavar="[HAND]...", nargs=-1)
@click.option(
    "--file", "paths", multiple=True, metavar="PATH", help="One hand a line; - is standard input."
)
@click.option("--deal", "count", type=int, metavar="N", help="Deal N hands of five, 1 to 10.")
@click.option("--jokers", is_flag=True, help="Deal from a deck with its two jokers.")
@seed_option
@json_option
def command(
    typed: tuple[str, ...],
    paths: tuple[str, ...],
    count: int | None,
    jokers: bool,
    seed: str | None,
    as_json: bool,
) -> None:
    """Name poker hands and sort them, best first.

    A hand is 5 to 7 cards, and its best five play. Jokers (JK) are wild. Tied hands share a
    place, marked =. In a file, # starts a comment. With no hands given, ten are dealt.

    \b
    Examples:
      cardtable rank "Ks Kh 4d 4c As" "9h 8h 7h JK 5h"
      cardtable rank --file hands.csv --json
      cardtable rank --deal 6 --jokers
    """
    hands: Sequence[Hand]
    if not (typed or paths):
        count = MAX_DEALT_HANDS if count is None else count
        hands = deal_hands(count, fresh_seed() if seed is None else seed, jokers=jokers)
    elif count is None:
        hands = _given_hands(typed, paths)
    else:
        raise InputError("Give hands to rank, or --deal, but not both.")
    standings = ranked(hands)
    # On a terminal the hands going by are the progress, and a bar would cut across them.
    entries = standings if on_terminal() else with_progress(standings, "Writing", "hands")
    if as_json:
        _print_json(entries)
    else:
        _print_lines(entries, hands)


def _given_hands(typed: Sequence[str], paths: Sequence[str]) -> list[Hand]:
    if STANDARD_INPUT in typed:
        paths = [*paths, STANDARD_INPUT]
    texts = [text for text in typed if text != STANDARD_INPUT]
    # Without quotes, the shell hands over one hand as a card an argument.
    if texts and all(map(_is_one_card, texts)):
        texts = [" ".join(texts)]
    hands = [_typed_hand(text, number) for number, text in enumerate(texts, 1)]
    return hands + [hand for path in paths for hand in read_hands(path)]


def _is_one_card(text: str) -> bool:
    try:
        return len(parse_cards(text)) == 1
    except InputError:
        return len(text.strip()) <= len("10h")


def _typed_hand(text: str, number: int) -> Hand:
    try:
        return evaluate(parse_cards(text))
    except InputError as error:
        raise InputError(f"Hand {number}, {quoted(text)}: {error}") from None


def _print_json(entries: Iterable[Ranked]) -> None:
    """A hand at a time, so that a long file's answer is never in memory all at once."""
    before = '{"hands": ['
    for entry in entries:
        print(before + json.dumps(ranked_json(entry, entry.hand.cards)), end="")
        before = ", "
    print("]}")


def _print_lines(entries: Iterable[Ranked], hands: Sequence[Hand]) -> None:
    ink = ink_for_output()

    def width_of(count: int) -> int:
        return ink.span(count) + (len("()") if count > HAND_SIZE else 0)

    width = width_of(max(len(hand.cards) for hand in hands))
    for entry in entries:
        cards = ink.cards(entry.hand.best)
        if spare := entry.hand.spare:
            cards += " " + ink.spare(spare)
        cards += " " * (width - width_of(len(entry.hand.cards)))
        print(
            ranked_line(ink, entry, among=len(hands), noun="Hand", cards=cards, cards_width=width)
        )
