"""The rail of a live table: the bet box, the chips, and the button that Enter presses."""

from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from cardtable.blackjack.betting import rack_for
from cardtable.blackjack.view import TableView
from cardtable.blackjack.words import limits_words
from cardtable.common.money import Cents, abridged
from cardtable.common.text import plural
from cardtable.tui.art.chips import clay_of, ink_on
from cardtable.tui.lists import ever_fewer
from cardtable.tui.table.bet_box import BetBox
from cardtable.tui.terminal.key_names import RIGHT_BUTTON
from cardtable.tui.text import GOLD, LINE, SOFT, Wordings, clickable, styled
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.base import shown_first
from cardtable.tui.widgets.inputs import CountInput, Stepper
from cardtable.tui.widgets.words import Words

_CHIPS_IN_RACK = 5
_LEAST_BOX, _WIDEST_BOX = 7, 18
_GAP = Content(" ")


class RailScene(NamedTuple):
    """`enter` is the words and action of what Enter does, and `count_asked` a count's name."""

    view: TableView
    is_betting: bool
    most_spots: int
    enter: tuple[str, str] | None
    count_asked: str = ""
    words: Wordings = ()


class Rack(Words):
    """The limits, the chips and the number of hands, as far as there is room for them.

    A click on a chip adds it to the bet, and a right click takes one back.
    """

    TAKES_RIGHT_CLICK = True

    def __init__(self, box: BetBox) -> None:
        super().__init__()
        self._box = box

    def show(self, view: TableView, most_spots: int) -> None:
        chips = [self._chip(cents) for cents in _chips_for(view)]
        hands = [self._hands(most_spots)] if most_spots > 1 else []
        whole = _GAP.join(chips + hands)
        limits = limits_words(view.rules)
        told = styled(SOFT, f"Bets {limits}  ", f"{limits}  ") if limits else []
        fullest = [each + whole for each in told]
        if cost := view.side_cost(len(self._box.stakes) or 1):
            side = clickable(Content.styled(f"+{abridged(cost)} side  ", GOLD), "screen.side_bets")
            racks = *([*kept, *hands] for kept in ever_fewer(chips, least=3)), chips
            fullest = [side + _GAP.join(rack) for rack in racks]
        self.say(*fullest, whole, *map(_GAP.join, ever_fewer(chips, least=2)), Content())

    def on_click(self, event: events.Click) -> None:
        if event.button == RIGHT_BUTTON:
            event.prevent_default().stop()
            if cents := event.style.meta.get("chip"):
                attempt(self, lambda: self._box.take_back(cents))

    def _chip(self, cents: Cents) -> Content:
        """It is dimmed while the table would refuse the bet that it makes."""
        clay = clay_of(cents)
        style = f"$button-text-style {ink_on(clay).variable} on {clay.variable}"
        figure = abridged(cents).removeprefix("$")
        chip = Content.styled(f" {figure} ", LINE if self._box.why_not_add(cents) else style)
        return clickable(chip, f"screen.add_chip({cents})").stylize(
            Style.from_meta({"chip": cents})
        )

    def _hands(self, most: int) -> Content:
        spots = len(self._box.stakes) or 1
        fewer = Content.styled(" - ", GOLD if spots > 1 else LINE)
        more = Content.styled(" + ", GOLD if spots < most else LINE)
        return Content.assemble(
            clickable(fewer, "screen.change_spots(-1)"),
            (plural(spots, "hand").ljust(len("2 hands")), SOFT),
            clickable(more, "screen.change_spots(1)"),
        )


class Rail(Horizontal):
    """While the count is asked for, the box for that takes the place of the bet's."""

    def __init__(self, bet: BetBox) -> None:
        super().__init__()
        self.bet, self.count = bet, CountInput()
        self._label, self._sign, self._rack = Words(id="label"), Static("$"), Rack(bet)
        self._well, self._stepper = Horizontal(self._sign, bet, classes="well"), Stepper(self.count)
        self._stepper.display = False
        self._enter = ActionButton("", key="Enter", id="enter", classes="primary")

    @property
    def box(self) -> BetBox | CountInput:
        """The one that takes typing."""
        return self.count if self._stepper.display else self.bet

    def compose(self) -> ComposeResult:
        with Horizontal(id="rail"):
            yield from shown_first(self._label, self._well, self._stepper, self._rack, self._enter)

    def show(self, scene: RailScene) -> None:
        view, bet = scene.view, self.bet
        if scene.count_asked and not self._stepper.display:
            self.count.offer("")
        self._stepper.display, self._well.display = bool(scene.count_asked), not scene.count_asked
        if scene.count_asked:
            self._label.say(Content.styled(scene.count_asked, GOLD))
        else:
            is_next = scene.enter is not None and scene.enter[1] == "deal"
            self._label.say(Content.styled("Next bet" if is_next else "Bet", SOFT))
        self._sign.visible = not bet.value.startswith("$")
        bet.styles.width = max(_LEAST_BOX, min(_WIDEST_BOX, len(bet.value) + 1))

        self._enter.visible = scene.enter is not None
        self._enter.display = scene.enter is not None or not scene.words
        if scene.enter:
            self._enter.action = f"screen.{scene.enter[1]}"
            self._enter.offer(scene.enter[0], "Enter")
        if scene.is_betting:
            self._rack.show(view, scene.most_spots)
        else:
            self._rack.say(*scene.words)


def _chips_for(view: TableView) -> list[Cents]:
    """Those that suit the bankroll, and are within the table's maximum."""
    if (most := view.rules.max_bet) is None:
        return rack_for(view.bankroll, _CHIPS_IN_RACK)
    rack = rack_for(min(view.bankroll, 4 * most), _CHIPS_IN_RACK)
    return [cents for cents in rack if cents <= most]
