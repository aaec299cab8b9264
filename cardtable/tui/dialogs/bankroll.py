"""Asks how much the player wants in front of them."""

from cardtable.blackjack.legality import why_not_bankroll
from cardtable.common.errors import IllegalActionError
from cardtable.common.money import DEFAULT_BANKROLL, MAX_BANKROLL, Cents, dollars, parse_amount
from cardtable.tui.dialogs.prompt import Prompt
from cardtable.tui.widgets.inputs import NumberInput


class BankrollPrompt(Prompt[Cents]):
    def __init__(self, held: Cents) -> None:
        super().__init__(
            "Bankroll" if held else "New bankroll",
            "How much do you want in front of you? A buy-in never counts as winnings.",
            read_bankroll,
            NumberInput(dollars(min(held, MAX_BANKROLL) or DEFAULT_BANKROLL).removeprefix("$")),
            prefix="$",
        )


def read_bankroll(text: str) -> Cents:
    cents = parse_amount(text)
    if reason := why_not_bankroll(cents):
        raise IllegalActionError(reason)
    return cents
