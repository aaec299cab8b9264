"""`cardtable rank`: poker hands, named and sorted."""

import json
from collections.abc import Iterable, Sequence

import click

from cardtable.cards.notation import parse_cards
from cardtable.cli.file_names import files_named
from cardtable.cli.hand_file import STANDARD_INPUT, read_rows, source_name
from cardtable.cli.options import json_option, seed_option
from cardtable.cli.output import current_output, on_terminal
from cardtable.cli.progress import with_progress
from cardtable.cli.showdowns import Showdown, showdown_lines, tally
from cardtable.cli.standings import names_for, ranked_json, ranked_lines
from cardtable.cli.typed_hands import rejoined
from cardtable.common.entropy import fresh_seed
from cardtable.common.errors import InputError
from cardtable.common.text import quoted
from cardtable.poker.hands import MAX_DEALT_HANDS, PokerHand, Ranked, deal_hands, evaluate, ranked
from cardtable.poker.reading.row import Entry


@click.command("rank")
@click.argument("typed", metavar="[HAND]...", nargs=-1)
@click.option(
    "--file",
    "paths",
    multiple=True,
    type=click.Path(readable=False, allow_dash=True),
    metavar="PATH",
    help="A hand or a showdown a line; - is standard input.",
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
    place, marked =. With no hands given, ten are dealt.

    A file may have labels, titles, headings and notes, and # starts a comment. Hands on one
    line, parted by | or vs, are a showdown.

    \b
    Examples:
      cardtable rank "Ks Kh 4d 4c As" "9h 8h 7h JK 5h"
      cardtable rank --file hands.csv --json
      cardtable rank --deal 6 --jokers
    """
    entries: list[Entry]
    showdowns: list[Showdown] = []
    if not (typed or paths):
        count = MAX_DEALT_HANDS if count is None else count
        dealt = deal_hands(count, fresh_seed() if seed is None else seed, jokers=jokers)
        entries = list(map(Entry, dealt))
    elif count is None:
        entries, showdowns = _given_hands(typed, paths)
    else:
        raise InputError("Give hands to rank, or --deal, but not both.")
    if as_json:
        _print_json(entries, showdowns)
    else:
        _print_lines(entries, showdowns)


def _given_hands(typed: Sequence[str], paths: Sequence[str]) -> tuple[list[Entry], list[Showdown]]:
    paths = [file for path in paths for file in files_named(path)]
    if STANDARD_INPUT in typed:
        paths = [*paths, STANDARD_INPUT]
    texts = rejoined([text for text in typed if text != STANDARD_INPUT])
    # Without quotes, the shell hands over one hand as a card an argument.
    if texts and all(map(_is_one_card, texts)):
        texts = [" ".join(texts)]
    entries = [Entry(_typed_hand(text, number)) for number, text in enumerate(texts, 1)]
    showdowns = []
    for path in paths:
        source = f" of {source_name(path)}" if len(paths) > 1 else ""
        for row in read_rows(path):
            entries += row.entries
            if len(row.entries) > 1:
                showdowns.append(Showdown(f"Line {row.line}{source}", row.entries))
    return entries, showdowns


def _is_one_card(text: str) -> bool:
    try:
        return len(parse_cards(text)) == 1
    except InputError:
        return len(text.strip()) <= len("10h")


def _typed_hand(text: str, number: int) -> PokerHand:
    try:
        return evaluate(parse_cards(text))
    except InputError as error:
        raise InputError(f"Hand {number}, {quoted(text)}: {error}") from None


def _standings(hands: Sequence[PokerHand]) -> Iterable[Ranked]:
    # On a terminal the hands going by are the progress, and a bar would cut across them.
    return ranked(hands) if on_terminal() else with_progress(ranked(hands), "Writing", "hands")


def _print_json(entries: Sequence[Entry], showdowns: Sequence[Showdown]) -> None:
    """A hand at a time, so that a long file's answer is never in memory all at once."""
    before = '{"hands": ['
    for standing in _standings([entry.hand for entry in entries]):
        fields = ranked_json(standing, standing.hand.cards)
        if label := entries[standing.index].label:
            fields["label"] = label
        print(before + json.dumps(fields), end="")
        before = ", "
    print("]", end="")
    if showdowns:
        winners = [[at + 1 for at in showdown.winners] for showdown in showdowns]
        scores = [score._asdict() for score in tally(showdowns)]
        print(f', "showdowns": {json.dumps(winners)}, "tally": {json.dumps(scores)}', end="")
    print("}")


def _print_lines(entries: Sequence[Entry], showdowns: Sequence[Showdown]) -> None:
    out = current_output()
    if len(entries) > sum(len(showdown.entries) for showdown in showdowns):
        hands = [entry.hand for entry in entries]
        names = names_for([entry.label for entry in entries], "Hand")
        for line in ranked_lines(out, _standings(hands), hands, names):
            print(line)
        if showdowns:
            print()
    if showdowns:
        for line in showdown_lines(out, showdowns):
            print(line)
