"""The lobby: where a new player is welcomed, and where anyone chooses a table."""

import re
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from cardtable.blackjack.actions import Action, SetBankroll, SetTable
from cardtable.blackjack.legality import why_not
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.view import Phase
from cardtable.blackjack.words import (
    AIM,
    character_of,
    description_of,
    edge_meaning,
    limits_words,
    table_name,
)
from cardtable.cards.notation import parse_cards
from cardtable.coach.edge import chart_edge, is_rough
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import DEFAULT_BANKROLL, Cents, dollars
from cardtable.play.side import Kind
from cardtable.tui.cards.hand import Hand
from cardtable.tui.dialogs.dialog import Dialog
from cardtable.tui.dialogs.prompt import BankrollPrompt, bankroll_box, read_bankroll
from cardtable.tui.dialogs.rules import OTHERS, TableRules
from cardtable.tui.keys import (
    HELP,
    NEXT_TAB,
    OPTIONS,
    PALETTE,
    PREVIOUS_TAB,
    caption_for,
    caption_of,
    remappable,
)
from cardtable.tui.lists import ever_fewer, next_after
from cardtable.tui.places import Tab
from cardtable.tui.services import Services
from cardtable.tui.text import GOLD, SOFT, TEXT, clickable, pill, stacked, styled
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.form import choices
from cardtable.tui.widgets.top_bar import TopBar
from cardtable.tui.widgets.words import Words

_EDGE_TOPIC = "lobby edge"
_BLACKJACK = parse_cards("AS KH")
_LEARN = Binding("n", "learn", "Learn to play", show=False, priority=True)
# A table's name, character, limits and edge. The widest that fits is used.
_COLUMNS = ("{0:14}{1:31}{2:17}{3:>10}", "{0:13}{1:28}{2:14}{3:>10}", "{0:12}{2:14}{4:>8}")
_HEADINGS = ("Table", "", "Bets", "House edge", "Edge")


class Lobby(Dialog[Kind | tuple[Action, ...]]):
    """Answers with Learn, or with the changes to make before ordinary play.

    With no table behind it, it cannot be cancelled, and opens at each visit to the Play tab.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "sit", "Sit down", priority=True),
        Binding("down,tab", "move(1)", "Table", key_display="↑↓"),
        Binding("up,shift+tab", "move(-1)"),
        Binding("right", "turn_others(1)", "Players", key_display="←→", priority=True),
        Binding("left", "turn_others(-1)", priority=True),
        Binding("escape", "cancel", "Back"),
        _LEARN,
        remappable("table", "rules", "All the rules", show=False),
        remappable("bankroll", "bankroll", "Bankroll", show=False),
        remappable("lobby", "cancel"),
        *(OPTIONS, NEXT_TAB, PREVIOUS_TAB, PALETTE, HELP),
    ]
    AUTO_FOCUS = "Input"

    def __init__(self, services: Services) -> None:
        game = services.game
        super().__init__("Lobby" if game.is_begun else "Welcome to blackjack")
        self._services, self._view, self._is_new = services, game.view, not game.is_begun
        self._can_cancel = game.is_begun or services.side_game is not None
        self._tables, self._others = dict(TABLES), game.view.other_players
        self._rules = self._tables[table_name(game.view.rules)] = game.view.rules
        self._bankroll = game.view.bankroll
        self._edges: dict[Rules, float] = {}
        self._top_bar = TopBar(Tab.PLAY, game.save.profile)
        self._box = bankroll_box(DEFAULT_BANKROLL)
        self._held, self._players = Static(id="held"), Words()
        self._list, self._about = Words(id="tables"), Words(id="about")

    def compose(self) -> ComposeResult:
        yield self._top_bar
        yield from super().compose()

    def compose_panel(self) -> ComposeResult:
        cards = Hand()
        cards.show(_BLACKJACK)
        with Horizontal(id="welcome"):
            yield cards
            with Vertical():
                yield Static(self.title or "", id="greeting")
                yield Static(AIM, id="aim")
                with HorizontalGroup(id="learn"):
                    yield Static("New to it?", classes="label")
                    yield ActionButton("screen.learn", _LEARN.description, caption_of(_LEARN.key))
                with HorizontalGroup():
                    yield Static("Bankroll", classes="label")
                    if self._is_new:
                        yield Horizontal(Static("$"), self._box, classes="well")
                        yield Static("of play money", id="unit")
                    else:
                        yield from (self._held, self._button("bankroll", "Change", "bankroll"))
                yield HorizontalGroup(Static(OTHERS.label, classes="label"), self._players)
        yield from (self._list, self._about)

    def compose_buttons(self) -> ComposeResult:
        yield self._button("rules", "All the rules", "table")
        yield from super().compose_buttons()

    def on_mount(self) -> None:
        self.watch(self.panel, "virtual_size", self._scroll_to_chosen)
        self._ask_edge()

    def on_unmount(self) -> None:
        self._services.slow_worker.forget(_EDGE_TOPIC)

    def update_scene(self) -> None:
        self._top_bar.show(self._view.bankroll)
        if self._held.content != (held := dollars(self._bankroll)):
            self._held.update(held)
        self._players.say(
            choices(OTHERS, self._others, "screen.seat_others({})".format, is_lit=True)
        )
        self._list.styles.height = len(self._tables) + 1
        self._list.say(*map(self._listed, _COLUMNS))
        self._about.say(*styled(SOFT, *self._descriptions()))
        super().update_scene()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "cancel":
                return self._can_cancel
            case "bankroll":
                return not self._is_new
            case "turn_others":
                # While an amount is being typed, the arrows move through it.
                return not (self._is_new and self._box.is_begun)
            case _:
                return True

    def action_move(self, step: int) -> None:
        self.action_choose(next_after(self._tables, table_name(self._rules), step))

    def action_choose(self, name: str) -> None:
        self._rules = self._tables[name]
        # An amount half typed is done with, so the arrows are free again.
        if self._is_new:
            self._box.submitted()
        self._scroll_to_chosen()

    def action_turn_others(self, step: int) -> None:
        self._others = next_after(OTHERS.choices, self._others, step)

    def action_seat_others(self, count: int) -> None:
        self._others = count

    def action_rules(self) -> None:
        self.ask(TableRules(self._rules, self._others, self._services.slow_worker), self._set_table)

    def action_bankroll(self) -> None:
        self._require(SetBankroll(DEFAULT_BANKROLL), "the bankroll")
        self.ask(BankrollPrompt(self._bankroll), self._set_bankroll)

    def action_learn(self) -> None:
        self.dismiss(Kind.LEARN)

    def action_sit(self) -> None:
        view, changes = self._view, list[Action]()
        if self._is_new:
            self._bankroll = read_bankroll(self._box.submitted())
        if self._is_new or (self._rules, self._others) != (view.rules, view.other_players):
            changes.append(SetTable(self._rules, others=self._others))
            self._require(changes[0], "tables")
        if self._is_new or self._bankroll != view.bankroll:
            changes.append(SetBankroll(self._bankroll))
        self.dismiss(tuple(changes))

    def _require(self, change: Action, what: str) -> None:
        if reason := why_not(self._view, change):
            is_in_round = self._view.phase is not Phase.BET
            raise IllegalActionError(f"You cannot change {what} now. " * is_in_round + reason)

    def _set_table(self, table: SetTable) -> None:
        self._tables[table_name(table.rules)], self._others = table.rules, table.others or 0
        self.action_choose(table_name(table.rules))
        self._ask_edge()

    def _scroll_to_chosen(self) -> None:
        def scroll() -> None:
            place = list(self._tables).index(table_name(self._rules))
            row = Region(0, self._list.virtual_region.y + 1 + place, 1, 1)
            self.panel.scroll_to_region(row, spacing=self.panel.dock_gutter, animate=False)

        self.call_after_refresh(scroll)

    def _set_bankroll(self, bankroll: Cents) -> None:
        self._bankroll = bankroll

    def _button(self, action: str, label: str, command: str) -> ActionButton:
        key = caption_for(command, self._services.settings.keymap)
        return ActionButton(f"screen.{action}", label, key, id=action, classes="quiet")

    def _listed(self, columns: str) -> Content:
        lines = [Content.styled(f" {columns.format(*_HEADINGS)}", GOLD)]
        for name, rules in self._tables.items():
            edge = self._edges.get(rules)
            figure = "…" if edge is None else f"{'~' * is_rough(rules)}{edge:.2%}"
            limits = limits_words(rules) or "Any bet"
            words = columns.format(name.capitalize(), character_of(rules), limits, figure, figure)
            line = Content.styled(f" {words} ", SOFT).stylize(TEXT, 0, len(name) + 1)
            line = pill(words) if rules == self._rules else line
            lines.append(clickable(line, f"screen.choose({name!r})"))
        return stacked(lines)

    def _descriptions(self) -> list[str]:
        """Of the chosen table: all that there is to say, and then a sentence less each time."""
        sentences = re.split(r"(?<=\.) ", description_of(self._rules))
        if self._rules in self._edges:
            sentences.append(edge_meaning(self._edges[self._rules]))
        return [" ".join(kept) for kept in ever_fewer(sentences, least=0)]

    def _ask_edge(self) -> None:
        """One at a time, the chosen table's first, so that leaving leaves no queue behind."""
        for rules in (self._rules, *self._tables.values()):
            if rules not in self._edges:
                keep = partial(self._keep_edge, rules)
                self._services.slow_worker.ask(_EDGE_TOPIC, chart_edge, rules, then=keep)
                return

    def _keep_edge(self, rules: Rules, edge: float) -> None:
        self._edges[rules] = edge
        self._ask_edge()
