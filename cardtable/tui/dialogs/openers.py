"""Opens each shared dialog. Its module is imported only then, to keep the start quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardtable.blackjack.actions import SetBankroll
from cardtable.blackjack.view import TableView
from cardtable.money import DEFAULT_BANKROLL, MAX_BANKROLL, dollars, parse_amount

if TYPE_CHECKING:
    from cardtable.tui.app import CardtableApp

Act = Callable[..., None]


def take_a_seat(host: "CardtableApp", act: Act) -> None:
    from cardtable.tui.dialogs.seat import TakeASeat

    host.open(TakeASeat(host, act))


def bankroll(host: "CardtableApp", act: Act) -> None:
    from cardtable.tui.dialogs.prompt import Prompt

    def accept(text: str) -> None:
        act(SetBankroll(parse_amount(text)))

    held = host.game.view.bankroll
    question = "How much do you want in front of you? A buy-in never counts as winnings."
    offered = dollars(min(held, MAX_BANKROLL) or DEFAULT_BANKROLL).removeprefix("$")
    title = "Bankroll" if held else "New bankroll"
    host.open(Prompt(host, title, question, accept, offered, money=True))


def rules(host: "CardtableApp", act: Act) -> None:
    from cardtable.tui.dialogs.rules import TableRules

    host.open(TableRules(host, act))


def confirm_leaving(host: "CardtableApp") -> None:
    from cardtable.tui.dialogs.leaving import ConfirmLeaving

    host.open(ConfirmLeaving(host))


def trouble(host: "CardtableApp", message: str) -> None:
    from cardtable.tui.dialogs.trouble import Trouble

    if not isinstance(host.dialog, Trouble):
        host.open(Trouble(host, message))


def options(host: "CardtableApp") -> None:
    from cardtable.tui.dialogs.options import Options

    host.open(Options(host))


def chart(host: "CardtableApp", view: TableView) -> None:
    from cardtable.tui.dialogs.chart import StrategyChart

    host.open(StrategyChart(host, view))


def manual(host: "CardtableApp", page: str | None = None) -> None:
    from cardtable.tui.dialogs.manual import Manual

    host.open(Manual(host, page or host.room.MANUAL_PAGE))


def palette(host: "CardtableApp") -> None:
    from cardtable.tui.dialogs.palette import Palette

    host.open(Palette(host))
