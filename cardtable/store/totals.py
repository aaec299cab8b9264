"""A profile's running totals. They are saved with each round, so reading them scans nothing."""

from dataclasses import KW_ONLY, fields, replace
from typing import Self

from cardtable.blackjack.events import Result, RoundSettled
from cardtable.common.frozen import frozen
from cardtable.common.money import Cents
from cardtable.store.codec import whole
from cardtable.store.shapes import Field, Json, Shape

_IN_EVERY_SAVE = (
    *("won", "lost", "pushed", "naturals", "wagered", "net"),
    *("run", "best_run", "worst_run", "buy_ins", "cash_outs"),
)


@frozen
class Totals:
    """A round is won, lost or pushed by its net. `wagered` sums the opening bets.

    A run is rounds won, or lost, in a row; a push neither ends one nor adds to it.
    `run` is the one under way, negative when losing.
    """

    _: KW_ONLY
    won: int = 0
    lost: int = 0
    pushed: int = 0
    naturals: int = 0
    wagered: Cents = 0
    net: Cents = 0
    run: int = 0
    best_run: int = 0
    worst_run: int = 0
    buy_ins: Cents = 0
    cash_outs: Cents = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.pushed

    def with_round(self, bet: Cents, settled: RoundSettled, naturals: int) -> Self:
        net, run = settled.net, self.run
        if net:
            run = max(run, 0) + 1 if net > 0 else min(run, 0) - 1
        return replace(
            self,
            won=self.won + (net > 0),
            lost=self.lost + (net < 0),
            pushed=self.pushed + (settled.result is Result.PUSH),
            naturals=self.naturals + naturals,
            wagered=self.wagered + bet,
            net=self.net + net,
            run=run,
            best_run=max(self.best_run, run),
            worst_run=max(self.worst_run, -run),
        )

    def with_transfer(self, change: Cents) -> Self:
        if change > 0:
            return replace(self, buy_ins=self.buy_ins + change)
        return replace(self, cash_outs=self.cash_outs - change)

    def to_json(self) -> Json:
        return _SHAPE.to_object(self)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(**_SHAPE.from_object(data))


_SHAPE = Shape(
    *(Field(each.name, whole, added=each.name not in _IN_EVERY_SAVE) for each in fields(Totals))
)
