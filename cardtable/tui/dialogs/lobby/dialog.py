"""The lobby's dialog: a game to choose, and for ordinary play, a table and a first bankroll."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from cardtable.blackjack.actions import Action, SetBankroll, SetTable
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.plain_words import AIM
from cardtable.blackjack.rules import Rules
from cardtable.coach import ask
from cardtable.coach.verdicts import Odds
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import DEFAULT_BANKROLL, dollars
from cardtable.game.side import Kind, open_side_game, status_of
from cardtable.tui.bindings import HELP, PALETTE, SOMETIMES, remappable
from cardtable.tui.dialogs.bankroll import read_bankroll
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.dialogs.lobby.games import NAMES, GameRow, Offered
from cardtable.tui.dialogs.lobby.tables import TableList
from cardtable.tui.lists import beside
from cardtable.tui.services import Services
from cardtable.tui.tabs import Tab
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.inputs import NumberInput
from cardtable.tui.widgets.tab_bar import TabBar

_EDGE_TOPIC = "lobby edge"


class Lobby(Dialog[Kind | tuple[Action, ...]]):
    """Answers with a side game, or with the changes to make before ordinary play.

    With no table behind it, it cannot be cancelled, and waits while the other tabs are shown.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "sit", "Sit down", priority=True),
        Binding("right", "turn(1)", "Game", key_display="←→", priority=True),
        Binding("left", "turn(-1)", priority=True),
        Binding("down,tab", "move(1)", "Table", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
        remappable("lobby", "cancel"),
        remappable("next_screen", "app.turn_tab(1)", "Look around", SOMETIMES),
        remappable("previous_screen", "app.turn_tab(-1)"),
        PALETTE,
        HELP,
    ]
    AUTO_FOCUS = "Input"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (24, "-tall")]  # noqa: RUF012

    def __init__(self, services: Services) -> None:
        super().__init__("Welcome to blackjack" if services.game.needs_seat else "Lobby")
        self._game = game = services.game
        self._worker = services.slow_worker
        self._can_cancel = not game.needs_seat or services.side_game is not None
        self._tab_bar = TabBar(Tab.BLACKJACK, game.profile)
        self._tab_bar.bankroll = game.view.bankroll
        statuses: dict[Offered, str] = {
            kind: status_of(kind, game.record.database) for kind in Kind
        }
        self._games = GameRow(statuses | {None: "Choose a table"})
        self._bankroll = NumberInput(str(DEFAULT_BANKROLL // 100))
        self._tables = TableList(game.view.rules)
        self._play = Vertical(id="play")
        self._about = Static(id="about", markup=False)

    def compose(self) -> ComposeResult:
        yield self._tab_bar
        yield from super().compose()

    def compose_panel(self) -> ComposeResult:
        yield Static(AIM, id="aim")
        yield self._games
        with self._play:
            with Horizontal(id="bankroll"):
                yield Static("Bankroll", id="label", classes="soft")
                if self._game.needs_seat:
                    yield Horizontal(Static("$"), self._bankroll, classes="well")
                else:
                    yield Static(dollars(self._game.view.bankroll), id="held")
                yield Static("of play money", id="unit", classes="soft")
            yield self._tables
        yield self._about

    def on_mount(self) -> None:
        self._ask_edge(self._tables.rules)

    def on_unmount(self) -> None:
        self._worker.forget(_EDGE_TOPIC)

    def on_game_row_clicked(self, clicked: GameRow.Clicked) -> None:
        """A second click on a game sits down at it."""
        is_again = clicked.game is self._games.chosen
        attempt(self, self.action_sit if is_again else partial(self._choose, clicked.game))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "cancel":
                return self._can_cancel
            case "move":
                return self._games.chosen is None
            case "turn":
                # While an amount is being typed, the arrows move through it.
                return not self._bankroll.is_begun or self._games.chosen is not None
            case _:
                return True

    def key_labels(self) -> dict[str, str]:
        return {} if self._games.chosen is None else {"sit": "Start"}

    def action_turn(self, step: int) -> None:
        self._choose(beside(NAMES, self._games.chosen, step))

    def action_move(self, step: int) -> None:
        self._tables.move(step)

    def action_sit(self) -> None:
        view, table = self._game.view, SetTable(self._tables.rules)
        if self._games.chosen:
            self.dismiss(self._games.chosen)
        elif self._game.needs_seat:
            self.dismiss((table, SetBankroll(read_bankroll(self._bankroll.submitted()))))
        elif table.rules == view.rules:
            self.dismiss(())
        elif reason := why_not(view, table):
            raise IllegalActionError(f"You cannot change tables now. {reason}")
        else:
            self.dismiss((table,))

    def _choose(self, game: Offered) -> None:
        if game:
            self._about.update(open_side_game(game, self._game.record.database).invitation())
        self._games.chosen = game
        self._play.display, self._about.display = game is None, game is not None
        self.set_focus(self._bankroll if game is None and self._game.needs_seat else None)

    def _ask_edge(self, rules: Rules) -> None:
        """One at a time, so that leaving the lobby leaves no queue behind."""
        self._worker.ask(_EDGE_TOPIC, ask.odds, rules, then=partial(self._keep_edge, rules))

    def _keep_edge(self, rules: Rules, odds: Odds) -> None:
        edges = self._tables.edges
        edges[rules] = odds.edge
        if waiting := [rules for rules in self._tables.tables.values() if rules not in edges]:
            self._ask_edge(waiting[0])
