"""What a screen or line mode needs of any game of blackjack."""

from typing import Protocol

from cardtable.blackjack.actions import Action
from cardtable.blackjack.events import Event
from cardtable.blackjack.view import TableView


class Playable(Protocol):
    """Ordinary play, or a side game."""

    @property
    def view(self) -> TableView: ...

    def act(self, *actions: Action) -> tuple[Event, ...]:
        """Take all of these actions and save them, or raise and take none."""
