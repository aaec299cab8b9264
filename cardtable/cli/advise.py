"""`cardtable advise`: what each play is worth in a position."""

import json
from collections.abc import Iterator

import click

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import BLACKJACK, score_of, value_of
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import held_words, total_words, up_card_words
from cardtable.cards.notation import rank_label
from cardtable.cli.options import json_option, rule_options
from cardtable.cli.output import current_output
from cardtable.coach import ask
from cardtable.coach.chart import hand_to_play, situation_of
from cardtable.coach.count import count_of, parse_true_count, true_count_words
from cardtable.coach.grading import STANDARD_NAMES
from cardtable.coach.indices import governing, index_plays, index_words
from cardtable.coach.position import read_position
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import Advice, Standard
from cardtable.common.errors import InputError
from cardtable.common.money import signed
from cardtable.common.text import percent, plural
from cardtable.reports.coach import position_json

_EXAMPLE_BET = 100_00


@click.command("advise")
@click.argument("typed", nargs=-1, metavar="HAND UP")
@click.option("--seen", multiple=True, metavar="CARDS", help="What else has left the shoe.")
@click.option("--true-count", metavar="COUNT", help="The Hi-Lo play and values at this true count.")
@rule_options
@json_option
def command(
    typed: tuple[str, ...],
    seen: tuple[str, ...],
    true_count: str | None,
    rules: Rules | None,
    as_json: bool,
) -> None:
    """Work out the exact value of each legal play, per unit bet.

    HAND is your cards, or a total such as 16 or "soft 18". UP is the dealer's up card. Suits
    do not matter, and T is any ten-value card. Where the dealer peeks, the peek has found no
    natural. With no hole card, the values include the chance that she draws one.

    \b
    Examples:
      cardtable advise T6 T
      cardtable advise 16 vs 10
      cardtable advise A,7 9 --table downtown
      cardtable advise 88 T --decks 1 --seen "5 5 4 K"
      cardtable advise 12 3 --true-count +2
    """
    if true_count is not None and seen:
        raise InputError("Choose one of --seen and --true-count: the cards seen fix the count.")
    given = None if true_count is None else parse_true_count(true_count)
    described = read_position(rules or Rules(), typed, seen)
    view = described.view
    advice = ask.advise(view) if given is None else ask.advise_at(view, given)
    if as_json:
        count = count_of(view).true if given is None else given
        print(json.dumps(position_json(described, advice, count)))
        return
    if described.from_total:
        hand = hand_to_play(view)
        cards = " ".join(map(rank_label, hand.cards))
        print(f"Taking {cards} as a typical {total_words(score_of(hand.cards))}.")
    if given is None:
        _show(view, advice)
    else:
        _show_at(view, advice, given)


def _show(view: TableView, advice: Advice) -> None:
    out, true_count = current_output(), true_count_words(count_of(view).true)
    print(f"{_position_words(view)}: {out.strong(advice.best)}.")
    print(advice.reason, end="\n\n")
    _show_values(advice)
    for standard in _dissenting(advice):
        name, play = STANDARD_NAMES[standard], advice.plays[standard]
        print(f"By {name} you would {play}, but these exact cards say {advice.best}.")
    if advice.index and advice.plays[Standard.HILO] is not advice.plays[Standard.BASIC]:
        print(f"Hi-Lo index: {index_words(advice.index).lower()}")
    _show_busts(view, advice)
    print(out.faint(f"{plural(sum(view.unseen), 'card')} unseen, true count {true_count}."))


def _show_at(view: TableView, advice: Advice, true_count: float) -> None:
    out, play = current_output(), advice.plays[Standard.HILO]
    count = true_count_words(true_count).removesuffix(".0")
    print(f"{_position_words(view)}, at a true count of {count}: {out.strong(play)}.")
    print(*_index_sentences(view, advice), sep="\n")
    print(reason_for(view, advice, Standard.HILO, advice.best).words, end="\n\n")
    _show_values(advice)
    _show_busts(view, advice)
    print(out.faint("Values are for an average shoe at that count, half dealt."))


def _index_sentences(view: TableView, advice: Advice) -> Iterator[str]:
    later = governing(index_plays(view.rules), situation_of(view), (Play.HIT, Play.STAND))
    if advice.index:
        yield index_words(advice.index)
    if later and later.after_surrender and Play.SURRENDER in advice.values:
        yield f"If you may not surrender: {index_words(later).lower()}"
    elif not advice.index:
        yield "No index play covers this hand, so Hi-Lo follows the chart."


def _position_words(view: TableView) -> str:
    hand = hand_to_play(view)
    cards = " ".join(map(rank_label, hand.cards))
    return f"{cards} ({held_words(hand)}) against {up_card_words(value_of(view.dealer_shown[0]))}"


def _show_values(advice: Advice) -> None:
    out = current_output()
    print(out.faint(f"{'Play':<10}{'Value':>9}{'On $100':>11}{'Gives up':>11}"))
    for play in advice.best_first:
        line = _row(play, advice)
        print(out.strong(line) if play is advice.best else line)
    print()


def _show_busts(view: TableView, advice: Advice) -> None:
    if hand_to_play(view).total < BLACKJACK:
        print(f"A hit busts {percent(advice.hit_busts, 1)} of the time.", end=" ")
    print(f"The dealer busts {percent(advice.dealer_busts, 1)} of the time.")


def _row(play: Play, advice: Advice) -> str:
    value = advice.values[play]
    loss = "best" if play is advice.best else _money(value - advice.values[advice.best])
    return f"{play.capitalize():<10}{value:>+9.4f}{_money(value):>11}{loss.lstrip('-'):>11}"


def _money(value: float) -> str:
    return signed(round(value * _EXAMPLE_BET), exact=True)


def _dissenting(advice: Advice) -> list[Standard]:
    """Hi-Lo is worth a line only where an index play departs from the chart."""
    standards = [Standard.BASIC]
    if advice.plays[Standard.HILO] is not advice.plays[Standard.BASIC]:
        standards.append(Standard.HILO)
    return [standard for standard in standards if advice.plays[standard] is not advice.best]
