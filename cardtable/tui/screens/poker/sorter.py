"""Five-card hands from one deck, each sorted and named, best first."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtable.common import entropy
from cardtable.common.text import plural
from cardtable.poker.chosen_hands import ChosenHands
from cardtable.poker.hands import MAX_DEALT_HANDS, ranked
from cardtable.tui.art.canvas import Callback, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, SELDOM, SOMETIMES
from cardtable.tui.dialogs.typed_cards import TypedCards
from cardtable.tui.screens.poker import SORTER
from cardtable.tui.screens.poker.sorter_felt import SORT_SECONDS, RankedHands, lay_out_sorter
from cardtable.tui.screens.scrolling import ScrollingView

_HINTS = (
    "Such as AsKsQsJsTs. A short hand is filled up.",
    "Such as As Ks Qs Js 10s",
)


class SorterView(ScrollingView):
    TITLE = SORTER
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "deal", "Deal"),
        *ScrollingView.BINDINGS,
        Binding("e", "edit", "Cards"),
        Binding("plus,equals_sign", "add(1)", "More", key_display="+", group=SOMETIMES),
        Binding("minus", "add(-1)", "Fewer", key_display="-", group=SOMETIMES),
        Binding("j", "toggle_jokers", "Jokers", group=OFTEN),
        Binding("x", "reset", "Reset", group=SELDOM),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._ranked_hands = RankedHands(self.motion)
        self._chosen = ChosenHands()
        self._is_unseen = True
        self.standings = ranked(self._chosen.dealt(entropy.fresh_seed()))

    def compose(self) -> ComposeResult:
        yield self._ranked_hands

    def update_widgets(self) -> None:
        hands = self._ranked_hands
        hands.standings, hands.area = self.standings, self.area
        hands.styles.height = self.extent()[0]

    def arrive(self) -> None:
        if self._is_unseen:
            self._is_unseen = False
            self.motion.play(SORT_SECONDS)

    def extent(self) -> tuple[int, int]:
        layout = lay_out_sorter(len(self.standings), self.area)
        return layout.height, layout.fan.pitch

    def status(self) -> list[Line]:
        hands = plural(len(self.standings), "hand")
        wild = " · jokers wild" if self._chosen.jokers else ""
        count = len(self._chosen.cards)
        source = f", {plural(count, 'card')} chosen" if count else " from one deck"
        wordings = (f"{hands}{source}, best first{wild}", f"{hands}{wild}", hands)
        return [[Span(words, Ink.SOFT, on_click=self.action_edit)] for words in wordings]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": self.action_deal,
            "Type the hands to sort": self.action_edit,
            "One hand more": partial(self.action_add, 1),
            "One hand fewer": partial(self.action_add, -1),
            "Jokers in or out": self.action_toggle_jokers,
        }

    def action_deal(self) -> None:
        self._deal(self._chosen)

    def action_add(self, more: int) -> None:
        self._deal(self._chosen.with_count(len(self._chosen.hands) + more))

    def action_toggle_jokers(self) -> None:
        self._deal(self._chosen.with_jokers(not self._chosen.jokers))

    def action_edit(self) -> None:
        hands = self._chosen.with_count(MAX_DEALT_HANDS).hands
        boxes = {f"Hand {number}": cards for number, cards in enumerate(hands, 1)}
        self.ask(TypedCards(boxes, self._chosen.with_cards, _HINTS, blank=""), self._deal)

    def action_reset(self) -> None:
        self._deal(ChosenHands())

    def _deal(self, chosen: ChosenHands) -> None:
        self.standings, self._chosen = ranked(chosen.dealt(entropy.fresh_seed())), chosen
        self.action_scroll_home()
        self.motion.play(SORT_SECONDS)
