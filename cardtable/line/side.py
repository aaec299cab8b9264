"""Line mode at a side game: the same table, with the game's own words around it."""

from collections.abc import Sequence

from cardtable.blackjack.events import Event, RoundSettled, RulesSet
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.money import Cents
from cardtable.line.plain import PlainVoice, play_prompt, say, wrapped
from cardtable.play.side import SideGame, from_the_deal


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

    def say_goodbye(self) -> None:
        game = self._game
        for line in game.closing_lines() if game.is_over else game.leaving_lines():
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
            return play_prompt(game.view, game.plays_offered)
        if game.plays_offered:
            return "Try that hand again? yes (y), or no (n) to move on: "
        asking = "Type deal (empty to quit): " if game.FIXED_BET else super()._prompt()
        standing = game.progress()
        return f"{standing[0].upper()}{standing[1:]}. {asking}"
