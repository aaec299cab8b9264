"""What `advise`, `chart`, `indices` and `edge` tell a program, as JSON objects and CSV rows."""

from collections.abc import Iterator
from dataclasses import asdict

from cardtable.blackjack.rules import Rules
from cardtable.blackjack.side_bets import side_edges
from cardtable.coach import ask
from cardtable.coach.chart import cell_label, hand_to_play, situations_in
from cardtable.coach.edge import chart_edge, odds
from cardtable.coach.indices import index_cells, index_label, index_plays
from cardtable.coach.position import Described
from cardtable.coach.verdicts import Advice, IndexPlay, Situation
from cardtable.deck import RANKS, rank_of

_INDEX_KEYS = ("hand", "up", "play", "otherwise", "index")


def advice_json(advice: Advice) -> dict[str, object]:
    return {
        "best": str(advice.best),
        "ev": {str(play): value for play, value in advice.values.items()},
        "plays": {str(standard): str(play) for standard, play in advice.plays.items()},
        "hit_busts": advice.hit_busts,
        "dealer_busts": advice.dealer_busts,
        "reason": advice.reason,
        "index": advice.index and index_json(advice.index),
    }


def position_json(described: Described, advice: Advice, true_count: float) -> dict[str, object]:
    """A hint's keys, and what `advise` took the position to be."""
    report = advice_json(advice) | {"true_count": true_count}
    if described.from_total:
        cards = hand_to_play(described.view).cards
        report["typical_hand"] = [RANKS[rank_of(card)] for card in cards]
    return report


def chart_json(rules: Rules, with_indices: bool) -> dict[str, object]:
    return asdict(ask.chart(rules)) | (indices_json(rules) if with_indices else {})


def chart_csv(rules: Rules, with_indices: bool) -> Iterator[list[str]]:
    """The heading, then a row for each hand."""
    chart = ask.chart(rules)
    indexed = index_cells(rules, index_plays(rules) if with_indices else ())

    def text(situation: Situation) -> str:
        label = cell_label(chart.cell(situation))
        numbers = " ".join(map(index_label, filter(None, indexed.get(situation, ()))))
        return f"{label} ({numbers})" if numbers else label

    yield ["section", "hand", *chart.columns]
    for section, rows in chart.sections.items():
        for row in rows:
            yield [section, row, *map(text, situations_in(section, row))]


def index_json(entry: IndexPlay) -> dict[str, object]:
    return {key: getattr(entry, key) for key in _INDEX_KEYS}


def indices_json(rules: Rules) -> dict[str, object]:
    return {"indices": list(map(index_json, index_plays(rules)))}


def indices_csv(rules: Rules) -> Iterator[list[object]]:
    """The heading, then a row for each index."""
    yield list(_INDEX_KEYS)
    for entry in index_plays(rules):
        yield list(index_json(entry).values())


def edge_json(rules: Rules) -> dict[str, object]:
    first = odds(rules)
    edges = {"chart_edge": chart_edge(rules), "side_edges": side_edges(rules.decks)}
    return {"edge": first.edge, "variance": first.variance, **edges}
