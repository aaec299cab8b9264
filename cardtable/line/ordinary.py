"""How line mode opens and closes ordinary play."""

from cardtable.blackjack.view import Phase
from cardtable.common.money import dollars
from cardtable.game.live import Game
from cardtable.line.narration import others_words, table_words
from cardtable.line.plain import PlainVoice, say


class OrdinaryVoice(PlainVoice):
    _game: Game

    def greet(self) -> None:
        view, profile = self._game.view, self._game.profile
        whose = "Practice: nothing is saved." if profile is None else f"Profile: {profile}."
        say(table_words(view.rules))
        if view.other_players:
            say(others_words(view.other_players))
        say(f"{whose} Type help for the commands.")
        waiting = ["The options you gave apply once it ends."] * self._game.changes_waiting
        self._say_open_round(*waiting)

    def part(self) -> None:
        view = self._game.view
        if view.phase is Phase.BET:
            print(f"You leave with {dollars(view.bankroll)}.")
        elif self._game.profile is None:
            print("You leave in the middle of a round.")
        else:
            print("Your round is saved, and will be waiting.")
