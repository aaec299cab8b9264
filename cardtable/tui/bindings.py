"""What the screens' bindings share: the player's keymap, and each one's claim on the key bar."""

from textual.binding import Binding

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.store.keymap import DEFAULT_KEYS

# How often a binding is wanted. A short key bar keeps those in no group, and then these in order.
OFTEN = Binding.Group("often")
SOMETIMES = Binding.Group("sometimes")
SELDOM = Binding.Group("seldom")
RARELY = Binding.Group("rarely")


def remappable(
    command: str, action: str, description: str = "", group: Binding.Group | None = None
) -> Binding:
    """A binding that `[keys]` can move. It has priority, so it outranks a widget's own keys."""
    keys = ",".join(DEFAULT_KEYS[command])
    return Binding(keys, action, description, priority=True, id=command, group=group)


def play_action(play: Play) -> str:
    return f"play('{play}')"


PLAYS = [remappable(play, play_action(play), PLAY_NAMES[play]) for play in Play]
SCROLL_KEYS = [
    Binding("down", "scroll_rows(1)", "Scroll", key_display="↑↓"),
    Binding("up", "scroll_rows(-1)"),
]
QUIT = remappable("quit", "app.quit", "Quit", OFTEN)
HELP = remappable("help", "app.help", "Help")
PALETTE = Binding("ctrl+p", "app.command_palette", "Palette", priority=True, group=RARELY)


def unlisted_plays(view: TableView) -> dict[str, str]:
    """An illegal play leaves the key bar, but keeps its key so that it can say why."""
    legal = legal_plays(view)
    return {play_action(play): "" for play in Play if play not in legal}
