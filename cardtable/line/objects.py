"""Line mode for programs: one JSON object, on one line, in answer to each line."""

import json
from collections.abc import Iterable, Iterator, Sequence

from cardtable.blackjack.events import Event
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import dealer_codes
from cardtable.cards.notation import codes_of
from cardtable.coach.count import count_of
from cardtable.coach.verdicts import Advice
from cardtable.game.playable import Playable
from cardtable.store.settings import CountMode, Settings


def hand_json(hand: Hand) -> dict[str, object]:
    return _cards_json(hand) | {"bet_cents": hand.bet, "outcome": hand.outcome, "spot": hand.spot}


def others_json(others: Iterable[Iterable[Hand]]) -> list[list[dict[str, object]]]:
    return [[_cards_json(hand) | {"outcome": hand.outcome} for hand in hands] for hands in others]


def _cards_json(hand: Hand) -> dict[str, object]:
    return {"cards": codes_of(hand.cards), "total": hand.total, "soft": hand.soft}


class JsonVoice:
    def __init__(self, game: Playable, settings: Settings) -> None:
        self._game = game
        self._show_count = settings.count is CountMode.SHOWN

    def greet(self) -> None:
        self._answer()

    def ask(self, lines: Iterator[str]) -> str | None:
        return next(lines, None)

    def narrate(self, before: TableView, events: Sequence[Event]) -> None:
        self._answer()

    def hint(self, advice: Advice) -> None:
        from cardtable.coach.ask import advice_json

        self._answer(hint=advice_json(advice))

    def repeat_table(self) -> None:
        self._answer()

    def help(self, text: str) -> None:
        self._answer(help=text)

    def refuse(self, reason: str) -> None:
        self._answer(error=reason)

    def part(self) -> None:
        """The last object already says it all."""

    def _answer(self, **extra: object) -> None:
        view = self._game.view
        if self._show_count:
            count = count_of(view)
            extra["count"] = {"running": count.running, "true": count.true}
        print(json.dumps(_table_json(view) | extra), flush=True)


def _table_json(view: TableView) -> dict[str, object]:
    can_bet = view.phase is Phase.BET and not view.is_broke
    return {
        "phase": view.phase,
        "bankroll_cents": view.bankroll,
        "dealer": dealer_codes(view),
        "hands": [hand_json(hand) for hand in view.hands],
        "others": others_json(view.others),
        "active": view.active,
        "legal": ["bet"] if can_bet else legal_plays(view),
        "insurance_cents": view.insurance,
        "net_cents": view.net,
        "shoe": view.undealt,
        **({"shuffled": True} if view.shuffled and view.hands else {}),
        "error": None,
    }
