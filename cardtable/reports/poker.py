"""The JSON that `rank`, `holdem` and `equity` print."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from cardtable.cards.notation import codes_of
from cardtable.deck import Cards
from cardtable.poker.equity import Equities
from cardtable.poker.hands import Ranked
from cardtable.poker.holdem import Holdem
from cardtable.poker.showdowns import Showdown, tally


def rank_json(
    standings: Iterable[Ranked], labels: Sequence[str | None], showdowns: Sequence[Showdown]
) -> Iterator[str]:
    """One object in pieces, so that a long file's answer is never in memory all at once."""
    yield '{"hands": ['
    for at, standing in enumerate(standings):
        fields = _hand_fields(standing, standing.hand.cards)
        if label := labels[standing.index]:
            fields["label"] = label
        yield (", " if at else "") + json.dumps(fields)
    yield "]"
    if showdowns:
        winners = [[at + 1 for at in showdown.winners] for showdown in showdowns]
        scores = [score._asdict() for score in tally(showdowns)]
        yield f', "showdowns": {json.dumps(winners)}, "tally": {json.dumps(scores)}'
    yield "}"


def holdem_json(deal: Holdem) -> str:
    hands = [_hand_fields(standing, deal.holes[standing.index]) for standing in deal.standings()]
    return json.dumps({"board": codes_of(deal.board), "hands": hands})


def equity_json(holes: Sequence[Cards], odds: Equities) -> str:
    hands = [
        {"cards": codes_of(hole), **asdict(chance)}
        for hole, chance in zip(holes, odds.chances, strict=True)
    ]
    return json.dumps({"boards": odds.boards, "hands": hands})


def _hand_fields(standing: Ranked, cards: Cards) -> dict[str, object]:
    return {
        "index": standing.index,
        "cards": codes_of(cards),
        "best": codes_of(standing.hand.best),
        "category": standing.hand.category,
        "name": standing.hand.name,
        "place": standing.place,
    }
