"""Keys, and the commands they run."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from textual import events

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.store.keymap import Keymap

_ALIASES = {"ctrl+j": "enter", "ctrl+h": "backspace", "shift+backspace": "backspace"}
_CAPTIONS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


class Key(NamedTuple):
    """`name` ignores letter case: `h`, `?`, `enter`. `text` is what the key types, if anything."""

    name: str
    text: str = ""

    @classmethod
    def of(cls, event: events.Key) -> "Key":
        if event.is_printable and event.character and not event.key.startswith(("ctrl+", "alt+")):
            name = "space" if event.character == " " else event.character.lower()
            return cls(name, event.character)
        name = event.key.removeprefix("shift+")
        return (
            cls(name, name.upper()) if len(name) == 1 else cls(_ALIASES.get(event.key, event.key))
        )


@dataclass(frozen=True)
class Command:
    """What some keys do. With a label it also shows in the key bar, where it can be clicked.

    When the bar is short of room, the entries with the highest `spare` go first.
    """

    keys: tuple[str, ...]
    run: Callable[[], object]
    label: str = ""
    spare: int = 0
    caption: str = ""
    at_right: bool = False

    @property
    def key_caption(self) -> str:
        return self.caption or caption_of(self.keys[0])


def unshadowed(commands: list[Command], first: list[Command]) -> list[Command]:
    """A key that the player has given to one of `first` does only that, on every screen."""
    taken = {key for command in first for key in command.keys}
    return [
        command if taken.isdisjoint(command.keys) else replace(command, keys=free, caption="")
        for command in commands
        if (free := tuple(key for key in command.keys if key not in taken))
    ]


def keys_in(caption: str) -> list[str]:
    """The keys of a caption such as `↑↓`, one a column. Empty for any other caption."""
    keys = {symbol: key for key, symbol in _CAPTIONS.items()} | {"+": "+", "-": "-"}
    return [keys[symbol] for symbol in caption] if set(caption) <= set(keys) else []


def caption_of(key: str) -> str:
    return _CAPTIONS.get(key, key.title())


def play_commands(keymap: Keymap, view: TableView, run: Callable[[Play], object]) -> list[Command]:
    """Every play has its key, so that an illegal one can say why. Only legal ones are shown."""
    legal = legal_plays(view)
    return [
        Command(keymap[play], partial(run, play), PLAY_NAMES[play] if play in legal else "")
        for play in Play
    ]
