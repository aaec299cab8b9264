"""Five-card hands from one deck, each sorted and named, best first."""

import re
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Spacing

from cardtable.cards.notation import RANK_NAMES
from cardtable.common import entropy
from cardtable.common.text import plural
from cardtable.deck import RANKS
from cardtable.poker.hands import MAX_DEALT_HANDS, PokerHand, Ranked, ranked
from cardtable.poker.strength import HAND_SIZE
from cardtable.tui.cards.spread import Lie, Move, Pile, Spread
from cardtable.tui.deck.chosen import ChosenHands, TypedCards
from cardtable.tui.places import SORTER
from cardtable.tui.services import Services
from cardtable.tui.text import GOLD, SOFT, STRONG, Wordings, clickable, stacked, styled
from cardtable.tui.views import View
from cardtable.tui.widgets.attempts import Callback

_HINTS = ("Such as AsKsQsJsTs. A short hand is filled up.", "Such as As Ks Qs Js 10s")
_LABEL = Spacing(right=len(" 10 queens and sevens"))
_PAUSE = 0.35


class SorterView(View, VerticalScroll):
    TITLE = SORTER
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "deal", "Deal"),
        Binding("e", "edit", "Cards"),
        Binding("plus,equals_sign", "add(1)", "More", key_display="+"),
        Binding("minus", "add(-1)", "Fewer", key_display="-"),
        Binding("j", "toggle_jokers", "Jokers"),
        Binding("x", "reset", "Reset", show=False),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._spread = Spread(_LABEL, columns=3)
        self._chosen = ChosenHands()
        self.standings: tuple[Ranked, ...] = ()

    def compose(self) -> ComposeResult:
        yield self._spread

    def update_scene(self) -> None:
        self._spread.show([_in_place(entry) for entry in self.standings])

    def arrive(self) -> None:
        if not self.standings:
            self.action_deal()

    def status(self) -> Wordings:
        hands = plural(len(self._chosen.hands), "hand")
        wild = " · jokers wild" if self._chosen.jokers else ""
        count = len(self._chosen.cards)
        source = f", {plural(count, 'card')} chosen" if count else " from one deck"
        wordings = (
            f"{hands}{source}, best first{wild}",
            f"{hands}{source}{wild}",
            hands + wild,
            hands,
        )
        return [clickable(words, "focused.edit") for words in styled(SOFT, *wordings)]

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
        """The hands open as they were dealt, sort themselves, are named, and change places."""
        hands = chosen.dealt(entropy.fresh_seed())
        self.standings, self._chosen = ranked(hands), chosen
        dealt = [Pile(hand.cards) for hand in hands]
        moves = [
            *(Move(dealt, 0.7, share=0.5), Move(dealt, _PAUSE)),
            Move([Pile(hand.best) for hand in hands], 0.6, share=0.5),
            Move([Pile(hand.best, label=_label("", hand)) for hand in hands], 2 * _PAUSE),
            Move([Pile(entry.hand.best) for entry in self.standings], 0.65),
        ]
        closed = [pile.face_down(Lie.SQUARED) for pile in dealt]
        self._spread.play(closed, moves, self._services.settings.speed)
        self.scroll_home(animate=False)


def name_parts(hand: PokerHand) -> list[str]:
    """A hand's name in short phrases, its kind first. A run of ranks is written as on the cards."""

    def figures(run: re.Match[str]) -> str:
        ranks = (RANKS[RANK_NAMES.index(word)] for word in run[0].split("-"))
        return "-".join(ranks).replace("T", "10")

    return re.sub(r"\w+(-\w+)+", figures, hand.name).split(", ")


def _in_place(entry: Ranked) -> Pile:
    place, is_best = f"{'=' if entry.tied else ''}{entry.place}", entry.place == 1
    label = _label(place, entry.hand, GOLD if is_best else STRONG)
    return Pile(entry.hand.best, ["marked" if is_best else ""] * HAND_SIZE, label)


def _label(place: str, hand: PokerHand, style: str = STRONG) -> Wordings:
    kind, *details = name_parts(hand)
    title = Content.assemble((f"{place:>2} ", GOLD), (kind, style))
    return [stacked([title, *styled(SOFT, *(f"   {words}" for words in details))]), title]
