"""The side bets: what each pays, what it costs, and how much goes on it."""

from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from cardtable.blackjack.actions import SetSideBets
from cardtable.blackjack.betting import chip_above, chip_below
from cardtable.blackjack.side_bets import (
    ABOUT,
    Side,
    SideStakes,
    parse_side_stake,
    pays_words,
    price_words,
)
from cardtable.common.errors import InputError
from cardtable.common.money import dollars
from cardtable.tui.dialogs.boxes import BoxesDialog
from cardtable.tui.text import GOLD, SOFT, TEXT, styled
from cardtable.tui.widgets.inputs import SteppedInput, Stepper
from cardtable.tui.widgets.words import Words

_EXAMPLE_STAKE = 5_00


class SideBets(BoxesDialog[SetSideBets]):
    """`edges` are for the cards left if the player `is_counting`, and else for a full shoe."""

    # The arrows step the amount.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "move(1)", "Other bet")]

    def __init__(self, stakes: SideStakes, edges: dict[Side, float], is_counting: bool) -> None:
        self._box_of = {name: SteppedInput(_stepped, "0") for name in Side}
        super().__init__("Side bets, on each spot at each deal", [*self._box_of.values()])
        self._stakes, self._edges = stakes, edges
        self._when = "with the cards left" if is_counting else "on average"
        self._names, self._prices = ({name: Words() for name in Side} for _ in range(2))

    def compose_panel(self) -> ComposeResult:
        for name, box in self._box_of.items():
            yield HorizontalGroup(self._names[name], Stepper(box), self._prices[name])
            yield Static(f"{ABOUT[name]}\nPays, to 1: {pays_words(name)}.", classes="soft")

    def on_mount(self) -> None:
        for box, cents in zip(self.boxes, self._stakes, strict=True):
            box.offer(dollars(cents))

    def update_scene(self) -> None:
        for name, box in self._box_of.items():
            self._names[name].say(Content.styled(name.full_name, GOLD if box.has_focus else TEXT))
            stake = 0
            with suppress(InputError):
                stake = parse_side_stake(box.value)
            priced, edge = stake or _EXAMPLE_STAKE, self._edges[name]
            said = f"{dollars(priced)} {price_words(priced, edge)}"
            wordings = f"{said} {self._when}", said, f"{-edge:+.1%}"
            self._prices[name].say(*styled(TEXT if stake else SOFT, *wordings))
        super().update_scene()

    def action_submit(self) -> None:
        pairs, three_cards = (self.read(box, parse_side_stake) for box in self.boxes)
        self.dismiss(SetSideBets((pairs, three_cards)))


def _stepped(text: str, step: int) -> str:
    stake = parse_side_stake(text)
    lower = chip_below(stake)
    return dollars(chip_above(stake) if step > 0 else lower if lower < stake else 0)
