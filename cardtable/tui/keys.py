"""The bindings that screens share, and the names of keys."""

from textual.binding import Binding
from textual.keys import REPLACED_KEYS, key_to_character

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import is_even_money, legal_plays
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES, play_names
from cardtable.settings import DEFAULT_KEYS, Keymap

LAYOUT = "Keys go by their Latin letters. Switch your keyboard to a Latin layout."

_CAPTIONS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


def remappable(command: str, action: str, description: str = "", *, show: bool = True) -> Binding:
    """A binding that `[keys]` can move. It has priority, so it outranks a widget's own keys.

    One that is not to `show` in the key bar is still listed in the palette.
    """
    keys = ",".join(DEFAULT_KEYS[command])
    return Binding(keys, action, description, show=show, priority=True, id=command)


def play_action(play: Play) -> str:
    return f"play('{play}')"


def pressing(key: str) -> str:
    """The action of a click that stands for this key."""
    return f"app.simulate_key({key!r})"


def caption_of(key: str) -> str:
    """What is written on a key, from Textual's name for it."""
    character = key_to_character(REPLACED_KEYS.get(key, key))
    is_visible = character and character.isprintable() and not character.isspace()
    return _CAPTIONS.get(key) or (character if character and is_visible else key).title()


def caption_for(command: str, keymap: Keymap) -> str:
    """Of the first key that a command has."""
    return caption_of(keymap[command][0])


PLAYS = [remappable(play, play_action(play), PLAY_NAMES[play]) for play in Play]
PLAYS_UNLABELLED = dict.fromkeys(map(play_action, Play), "")
"""Key labels for a screen whose buttons name the plays' keys."""
ANSWERS = (Play.YES, Play.NO)

QUIT = remappable("quit", "app.quit", "Quit")
HELP = remappable("help", "app.help", "Help")
OPTIONS = remappable("options", "app.options", "Options")
NEXT_TAB = remappable("next_screen", "app.turn_tab(1)", "Tabs")
PREVIOUS_TAB = remappable("previous_screen", "app.turn_tab(-1)")
PALETTE = Binding("ctrl+p", "app.command_palette", priority=True)


def play_labels(view: TableView) -> dict[str, str]:
    """An illegal play leaves the key bar, but keeps its key so that it can say why."""
    legal, names = legal_plays(view), play_names(is_even_money(view))
    return {play_action(play): names[play] if play in legal else "" for play in Play}
