"""Basic strategy from a full shoe. Each function gives one cell for each up card asked about."""

import numpy as np

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, score_from
from cardtable.blackjack.rules import Rules
from cardtable.coach.cards_left import full_shoe, less
from cardtable.coach.chart import HARD_TOTALS, LETTERS, ROW_NAMES, SOFT_TOTALS, Rows, value_of_key
from cardtable.coach.engine import sets
from cardtable.coach.engine.hands import (
    SURRENDERED,
    Draws,
    Returns,
    Unsplit,
    may_surrender,
    solve,
    values_of,
)
from cardtable.coach.engine.sets import CONTENTS, SIZES, Floats
from cardtable.coach.engine.splits import Split

_TWO_UNLIKE_CARDS = ((SIZES == 2) & (CONTENTS.max(axis=1) == 1))[:, None]
_SCORES = [(total, False) for total in HARD_TOTALS] + [(total, True) for total in SOFT_TOTALS]
_SOFT = sets.by_score(lambda _total, soft: soft)
_SETS_IN_ROW = np.array(
    [(sets.totals_with(()) == total) & (soft == _SOFT) for total, soft in _SCORES], dtype=float
)


def all_rows(rules: Rules, ups: tuple[int, ...]) -> dict[str, Rows]:
    """The pairs are among the hands that the totals weigh, so only their splits are extra."""
    draws = Draws(rules, full_shoe(rules), ups, ())
    returns = solve(draws)
    pairs = {}
    for key in ROW_NAMES["pairs"]:
        pair = value_of_key(key)
        unsplit = values_of(draws, returns, sets.set_of(pair, pair))
        pairs[key] = _pair_row(rules, ups, pair, unsplit)
    return _total_rows(rules, ups, draws, returns) | {"pairs": pairs}


def total_rows(rules: Rules, ups: tuple[int, ...]) -> dict[str, Rows]:
    draws = Draws(rules, full_shoe(rules), ups, ())
    return _total_rows(rules, ups, draws, solve(draws))


def pair_row(rules: Rules, ups: tuple[int, ...], pair: int) -> tuple[str, ...]:
    shoe = less(full_shoe(rules), (pair, pair))
    return _pair_row(rules, ups, pair, Unsplit(rules, shoe, ups, (pair, pair)).values())


def _total_rows(
    rules: Rules, ups: tuple[int, ...], draws: Draws, returns: Returns
) -> dict[str, Rows]:
    """Each cell weighs the hands that make its total by how often hitting leads to them."""
    starts = np.zeros_like(draws.chance)
    starts[0] = 1
    reached = sets.orders_from(starts, returns.hits | (SIZES < 2)[:, None])
    reached *= _TWO_UNLIKE_CARDS | (SIZES > 2)[:, None]
    hits = _SETS_IN_ROW @ (reached * (returns.hit - returns.stand)) > 0
    # Only two cards may double or surrender, so only they have a say in that.
    hit, stand, double, chance = (
        _SETS_IN_ROW @ (figure * _TWO_UNLIKE_CARDS)
        for figure in (returns.hit, returns.stand, returns.double, draws.chance)
    )
    played = np.where(hits, hit, stand)
    surrendering = ((1 + SURRENDERED) * chance - played) * may_surrender(rules, ups)
    sections: dict[str, Rows] = {"hard": {}, "soft": {}}
    for row, (total, soft) in enumerate(_SCORES):
        gains = {}
        if rules.double.allows(total, soft):
            gains[Play.DOUBLE] = double[row] - played[row]
        gains[Play.SURRENDER] = surrendering[row]
        sections["soft" if soft else "hard"][str(total)] = _cells(gains, hits[row])
    return sections


def _pair_row(
    rules: Rules, ups: tuple[int, ...], pair: int, values: dict[Play, Floats]
) -> tuple[str, ...]:
    hit, stand = values.pop(Play.HIT), values.pop(Play.STAND)
    if not rules.double.allows(*score_from(2 * pair, pair == ACE)):
        del values[Play.DOUBLE]
    played = np.maximum(hit, stand)
    gains = {play: value - played for play, value in values.items()}
    gains[Play.SURRENDER] *= may_surrender(rules, ups)
    if rules.max_hands > 1:
        rival = played + np.max(list(gains.values()), axis=0, initial=0)
        split = Split(rules, less(full_shoe(rules), (pair, pair)), ups, pair)
        gains[Play.SPLIT] = split.value_against(rival) - played
    return _cells(gains, hit > stand)


def _cells(gains: dict[Play, Floats], hits: sets.Flags) -> tuple[str, ...]:
    """`gains` is what each optional play makes over hitting or standing."""
    cells = []
    for column, hit in enumerate(hits):
        ranked = sorted(gains, key=lambda play: -gains[play][column])
        plays = [play for play in ranked if gains[play][column] > 0]
        if Play.SPLIT in plays:
            # A pair that cannot be split is looked up again by its total.
            del plays[plays.index(Play.SPLIT) + 1 :]
        plays.append(Play.HIT if hit else Play.STAND)
        cells.append("".join(LETTERS[play] for play in plays).capitalize())
    return tuple(cells)
