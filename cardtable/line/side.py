"""Line mode at a side game: the same table, with the game's own words around it."""

from collections.abc import Sequence

from cardtable.blackjack.events import Event, RoundSettled, RulesSet
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.money import Cents
from cardtable.game.side.game import SideGame, from_the_deal
from cardtable.line.objects import JsonVoice
from cardtable.line.plain import PlainVoice, say, wrapped
from cardtable.store.settings import Settings


class SideVoice(PlainVoice):
    _game: SideGame

    def greet(self) -> None:
        if not self._game.is_over:
            say(self._game.introduction(), "Type help for the commands.")
            self._say_open_round()
            self._say_remark()

    def narrate(self, before: TableView, events: Sequence[Event]) -> None:
        before, dealt = from_the_deal(before, events)
        # The game tells of these in its own words.
        told = (RulesSet, RoundSettled) if self._game.REMARKS_ON_RESULTS else (RulesSet,)
        super().narrate(before, [event for event in dealt if not isinstance(event, told)])
        self._say_remark()

    def repeat_table(self) -> None:
        super().repeat_table()
        if reminder := self._game.reminder():
            say(reminder)

    def part(self) -> None:
        game = self._game
        for line in game.closing_lines() if game.is_over else game.parting_lines():
            print(wrapped(line))

    def _say_net(self, net: Cents) -> None:
        if not self._game.REMARKS_ON_RESULTS:
            super()._say_net(net)

    def _say_remark(self) -> None:
        if remark := self._game.remark():
            say(remark)

    def _prompt(self) -> str:
        game = self._game
        if game.view.phase is not Phase.BET:
            return super()._prompt()
        asking = "Type deal (empty to quit): " if game.FIXED_BET else super()._prompt()
        standing = game.standing(game.view)
        return f"{standing[0].upper()}{standing[1:]}. {asking}"


class SideJsonVoice(JsonVoice):
    _game: SideGame

    def __init__(self, game: SideGame, settings: Settings) -> None:
        super().__init__(game, settings)
        self._ascii_only = settings.ascii

    def _answer(self, **extra: object) -> None:
        game = self._game
        extra |= game.standing_json()
        if game.is_over:
            extra |= {"legal": [], **game.closing_json(ascii_only=self._ascii_only)}
        elif game.FIXED_BET and game.view.phase is Phase.BET:
            extra["legal"] = ["deal"]
        if remark := game.remark():
            extra["remark"] = remark
        super()._answer(**extra)
