"""Line mode for programs: one JSON object, on one line, in answer to each line."""

import json
from collections.abc import Iterator, Sequence

from cardtable.blackjack.events import Event
from cardtable.blackjack.view import Phase, TableView
from cardtable.coach.verdicts import Advice
from cardtable.play.game import Game
from cardtable.play.side import SideGame
from cardtable.reports.coach import advice_json
from cardtable.reports.side_games import closing_json, standing_json
from cardtable.reports.table import count_json, table_json
from cardtable.settings import CountMode, Settings


class JsonVoice:
    def __init__(self, game: Game, settings: Settings) -> None:
        self._game = game
        self._show_count = settings.count is CountMode.SHOWN
        self._ascii_only = settings.ascii

    def greet(self) -> None:
        self._answer()

    def ask(self, lines: Iterator[str]) -> str | None:
        return next(lines, None)

    def narrate(self, before: TableView, events: Sequence[Event]) -> None:
        self._answer()

    def hint(self, advice: Advice) -> None:
        self._answer(hint=advice_json(advice))

    def repeat_table(self) -> None:
        self._answer()

    def help(self, text: str) -> None:
        self._answer(help=text)

    def refuse(self, reason: str) -> None:
        self._answer(error=reason)

    def say_goodbye(self) -> None:
        """The last object already says it all."""

    def _answer(self, **extra: object) -> None:
        game = self._game
        answer = table_json(game.view) | extra
        if isinstance(game, SideGame):
            answer |= self._side_game_keys(game)
        if self._show_count:
            answer |= count_json(game.view) | {"side_edges": game.side_edges}
        print(json.dumps(answer), flush=True)

    def _side_game_keys(self, game: SideGame) -> dict[str, object]:
        keys = standing_json(game)
        if game.is_over:
            keys |= {"legal": [], **closing_json(game, ascii_only=self._ascii_only)}
        elif game.FIXED_BET and game.view.phase is Phase.BET:
            keys["legal"] = ["deal", *game.plays_offered]
        if remark := game.remark():
            keys["remark"] = remark
        return keys
