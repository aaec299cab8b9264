"""The keys and clicks that change the next bet, before it is dealt."""

from functools import partial

from textual.binding import Binding

from cardtable.blackjack.view import TableView
from cardtable.common.money import Cents
from cardtable.tui.bindings import OFTEN, SELDOM, SOMETIMES, remappable
from cardtable.tui.screens.felt_screen import FeltScreen
from cardtable.tui.services import Services
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.buttons import Buttons
from cardtable.tui.widgets.felt.felt import Felt
from cardtable.tui.widgets.rail import Rail

BET_KEYS = [
    Binding("up", "raise_bet", "Bet", key_display="↑↓", priority=True, group=OFTEN),
    Binding("down", "lower_bet", priority=True),
    remappable("all_in", "all_in", "All in", SOMETIMES),
    remappable("double_bet", "double_bet", "Double it", SELDOM),
    remappable("halve_bet", "halve_bet", "Halve it", SELDOM),
    remappable("add_spot", "change_spots(1)", "Spot", SOMETIMES),
    remappable("drop_spot", "change_spots(-1)", "Spot", SOMETIMES),
    Binding("escape", "reset_bet", "Undo", priority=True, group=SELDOM),
]


class BettingScreen(FeltScreen):
    """The felt, with the bet box on its rail. A subclass puts `BET_KEYS` among its bindings."""

    def __init__(self, services: Services, view: TableView, fixed_bet: Cents | None) -> None:
        self.rail, self.buttons = Rail(view, fixed_bet), Buttons()
        super().__init__(services, view, self.rail, self.buttons)
        self.bet = self.rail.bet

    @property
    def is_betting(self) -> bool:
        """Whether the bet can be changed now."""
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        bet = self.bet
        match action:
            case "raise_bet" | "lower_bet" | "all_in":
                return self.is_betting
            case "double_bet" | "halve_bet":
                return self.is_betting and not bet.is_begun
            case "change_spots":
                # Mid-amount, plus joins two stakes. With one spot, minus starts a negative amount.
                can_change = parameters == (1,) or len(bet.stakes) > 1
                return self.is_betting and not bet.is_begun and can_change
            case "reset_bet":
                return self.is_betting and not bet.is_as_offered
            case _:
                return True

    def on_felt_spots_changed(self, clicked: Felt.SpotsChanged) -> None:
        attempt(self, partial(self.bet.change_spots, clicked.change))

    def on_felt_chip_taken_back(self) -> None:
        attempt(self, self.bet.take_back)

    def action_raise_bet(self) -> None:
        self.bet.raise_by_chip()

    def action_lower_bet(self) -> None:
        self.bet.lower_by_chip()

    def action_double_bet(self) -> None:
        self.bet.double()

    def action_halve_bet(self) -> None:
        self.bet.halve()

    def action_all_in(self) -> None:
        self.bet.all_in(self.services.settings.keymap["all_in"][0])

    def action_change_spots(self, change: int) -> None:
        self.bet.change_spots(change)

    def action_reset_bet(self) -> None:
        self.bet.reset()
