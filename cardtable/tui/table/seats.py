"""A seat: one hand's cards, with its total, its chips and what came of them."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from textual.app import ComposeResult, RenderResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.widgets import Digits

from cardtable.blackjack import events as ev
from cardtable.blackjack import hand as held
from cardtable.blackjack.hand import BLACKJACK, DEAD, Outcome, score_of
from cardtable.blackjack.side_bets import Side, SideBet
from cardtable.common.money import Cents, abridged, dollars, signed_abridged
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.chips import draw_chips
from cardtable.tui.art.faces import Drawn
from cardtable.tui.art.look import look_of
from cardtable.tui.cards.hand import Hand
from cardtable.tui.pictures.chips import circle_picture, moving_chip_pictures
from cardtable.tui.pictures.placed import Placed
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.side_spots import OnTheSide, SideSpots, on_the_side
from cardtable.tui.text import (
    BAD,
    GOLD,
    GOOD,
    SOFT,
    STRONG,
    Wordings,
    money_style,
    pill,
    stacked,
    styled,
)
from cardtable.tui.widgets.base import PlainWidget, Pool
from cardtable.tui.widgets.motion import chips_in_motion
from cardtable.tui.widgets.prop import Prop
from cardtable.tui.widgets.words import Words

_DIGITS_HEIGHT = 3
_STAKE = "$ink-gold"
_LETTERS = {Outcome.BLACKJACK: "★", Outcome.WIN: "W", Outcome.PUSH: "P", Outcome.SURRENDER: "R"}
_FATES = {
    Outcome.BLACKJACK: "blackjack",
    Outcome.WIN: "wins",
    Outcome.PUSH: "pushes",
    Outcome.LOSE: "loses",
    Outcome.BUST: "busts",
    Outcome.SURRENDER: "gave up",
}


class Seated(NamedTuple):
    """What a seat shows. The style sheet picks `total` and `facts`, or else the `badge`."""

    cards: Sequence[Drawn] = ()
    total: str = ""
    facts: Wordings = ()
    badge: Wordings = ()
    chips: Cents = 0
    has_turn: bool = False
    marks: Sequence[str] = ()
    side: OnTheSide = OnTheSide()


class Total(Digits):
    """In large figures, where the terminal can draw them and there are the rows."""

    def render(self) -> RenderResult:
        if self.size.height >= _DIGITS_HEIGHT and not look_of(self.app.current_theme).ascii:
            return super().render()
        total = self.value.strip()
        return _plate(total, self.has_class("-turn")) if total else ""


class ChipStack(Prop):
    """Chips that add up to `cents`. In motion, `change` is paid to them or taken from them."""

    cents: reactive[Cents] = reactive(0)
    change: Cents = 0

    def paint(self, canvas: Canvas) -> None:
        if not self.is_pictured:
            for cents, away in chips_in_motion(self.cents, self.change, self.progress):
                draw_chips(canvas, cents, lift=round(canvas.height * away))

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        yield circle_picture(box, cell, self.look)
        sums = chips_in_motion(self.cents, self.change, self.progress)
        yield from moving_chip_pictures(sums, box, self.screen.size, cell, self.look)


class Seat(Horizontal, PlainWidget):
    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.chips, self.hand, self.total = ChipStack(), Hand(least=2), Total()
        self.sides = SideSpots()
        self._facts, self._badge = Words(), Words(classes="badge")

    def compose(self) -> ComposeResult:
        yield from (self.sides, self.chips, self.hand)
        yield Vertical(self.total, self._facts, classes="facts")
        yield self._badge

    def show(self, seated: Seated) -> None:
        self.hand.show(seated.cards, seated.marks)
        self.sides.show(seated.side.sums, is_staked=bool(seated.side.figure))
        # Figures of one width need no new layout.
        if self.total.value != (total := seated.total.ljust(2)):
            self.total.update(total)
        self.total.set_class(seated.has_turn, "-turn")
        if self.chips.cents != seated.chips:
            self.chips.come_to_rest()
            self.chips.cents = seated.chips
        self._facts.say(*seated.facts)
        self._badge.say(*seated.badge)


class Seats(Pool[Seat]):
    """The player's own hands, or those of the other players on one side."""

    def __init__(self, id: str) -> None:
        super().__init__(Seat, id=id)

    def show(self, seats: Sequence[Seated]) -> None:
        for seat, seated in zip(self.use(len(seats)), seats, strict=True):
            seat.show(seated)
            if seat.has_class("-turn") != (has_turn := seated.has_turn and len(seats) > 1):
                # It changes only the seat's width, so what the seat holds is spared a restyling.
                seat.set_class(has_turn, "-turn", update=False)
                self.app.stylesheet.apply(seat)


def dealer_seated(scene: Scene) -> Seated:
    view, cards = scene.view, scene.laid.dealer
    if not cards or not view.dealer or scene.is_sweeping:
        return Seated(cards)
    score, note = score_of(view.dealer_shown), _dealer_note(scene)
    total = "A" if view.dealer_score is None and score.soft else str(score.total)
    is_winning = (won := _side_win(scene)) and won.name is Side.THREE_CARDS
    marks = ["marked", ""] if is_winning else ()
    return Seated(
        cards,
        "" if scene.is_bare else total,
        [stacked([Content.styled("Dealer", SOFT), note]), note],
        marks=marks,
    )


def _side_win(scene: Scene) -> SideBet | None:
    """The one being paid, whose cards are picked out meanwhile."""
    if isinstance(event := scene.event, ev.SideBetSettled) and event.returned:
        return scene.laid.side_bets[event.index]
    return None


def _dealer_note(scene: Scene) -> Content:
    view, score = scene.view, scene.view.dealer_score
    if isinstance(scene.event, ev.Peeked):
        return Content.styled("peeks", GOLD)
    if score is None:
        return Content.styled("showing", SOFT)
    if score.total > BLACKJACK:
        return Content.styled("bust", GOOD)
    if view.rules.is_dealer_natural(view.dealer_shown):
        return Content.styled("blackjack", BAD)
    is_soft = score.soft and score.total < BLACKJACK and not scene.is_bare
    return Content.styled("soft" if is_soft else "", SOFT)


def spot_seated(scene: Scene, number: int) -> list[Seated]:
    """The hands on one of the table's spots."""
    spot, landed = scene.laid.spots[number], scene.view.spots[number].hands
    if scene.is_sweeping:
        return [Seated(hand.cards) for hand in spot.hands]
    if len(landed) != len(spot.hands):
        # A pair is being split, and both its cards are already known.
        landed = spot.hands
    seats = []
    for index, (laid, hand) in enumerate(zip(spot.hands, landed, strict=True)):
        has_turn = scene.view.turn == (number, index) and hand.outcome is None
        mark = "spent" if hand.outcome in DEAD else ""
        if spot.is_yours:
            side = on_the_side(scene.view, hand.spot, scene.has_side_bets)
            seated = _yours(hand, has_turn, OnTheSide() if index else side, scene.is_bare)
            mark = "marked" if (won := _side_win(scene)) and won.spot == hand.spot else mark
        else:
            seated = _other(scene, hand, has_turn)
        marks = [mark] * len(laid.cards)
        seats.append(seated._replace(cards=laid.cards, has_turn=has_turn, marks=marks))
    return seats


def _yours(hand: held.Hand, has_turn: bool, side: OnTheSide, is_bare: bool) -> Seated:
    """Beside a settled hand is what was staked on it, and what came of it."""
    note, results = _note(hand, is_bare), _results(hand)
    stakes = styled(_STAKE, f"Bet {dollars(hand.bet)}", f"Bet {abridged(hand.bet)}")
    money = [*product(stakes, results)] if results else [(stake,) for stake in stakes]
    heading = note or Content.styled(*(("▸ You", GOLD) if is_bare and has_turn else ("You", SOFT)))
    aside = styled(SOFT, side.figure) if side.figure else []
    facts = [stacked([heading, *rows, *last]) for last in (aside, []) for rows in money]
    facts += map(stacked, money)

    in_full = Content(" ").join(money[0])
    in_brief = results or [*stakes, *styled(_STAKE, abridged(hand.bet))]
    noted = [in_full + " " + each for each in aside] + ([note + " " + in_full] if note else [])
    return Seated(
        total=str(hand.total) if hand.cards and not is_bare else "",
        facts=facts,
        badge=_badges(hand, has_turn, [*noted, in_full, *in_brief], is_bare),
        chips=hand.returned if hand.outcome else hand.bet,
        side=side,
    )


def empty_seat(number: int) -> Seated:
    """Another player's, before the deal."""
    return Seated(badge=_seat_names(number))


def _other(scene: Scene, hand: held.Hand, has_turn: bool) -> Seated:
    words = _seat_names(hand.spot)
    if has_turn and isinstance(scene.event, ev.OtherPlayed):
        words = styled(GOLD, f"{scene.event.play}s")
    elif hand.outcome:
        fate = Content.styled(_FATES[hand.outcome], SOFT)
        # With no total before it, a space keeps it off the cards of a listed hand.
        words = [words[0] + " " + fate, fate.pad_left(scene.is_bare)]
    instead = words[-1:] if hand.outcome in (Outcome.BLACKJACK, Outcome.SURRENDER) else ()
    return Seated(badge=_badges(hand, has_turn, words, scene.is_bare, instead))


def _seat_names(number: int) -> Wordings:
    return styled(SOFT, f"Seat {number + 1}", f"#{number + 1}")


def _badges(
    hand: held.Hand, has_turn: bool, words: Wordings, is_bare: bool, instead: Wordings = ()
) -> Wordings:
    """The total with each of `words`, anything to say `instead`, and then the total alone."""
    letter = _LETTERS.get(hand.outcome, "L") if hand.outcome else ""
    if is_bare and has_turn:
        return [*(pill("▲") + " " + each for each in words), *words, pill("▲")]
    if is_bare:
        return [*words, Content.styled(letter, SOFT)]
    if not hand.cards:
        return words
    plate = _plate(f"▲ {hand.total}" if has_turn else str(hand.total), has_turn)
    style = GOLD if has_turn else money_style(hand.net if hand.outcome else 0)
    figure = Content.styled(str(hand.total), style)
    alone = figure + Content.styled(letter, style) if letter else plate
    pairs = list(product((plate, figure), words))
    if not has_turn:
        # With no mark of the turn to keep, the plate gives way before the words.
        pairs = [(total, each) for each in words for total in (plate, figure)]
    return [*(total + " " + each for total, each in pairs), *instead, alone, figure]


def _plate(total: str, has_turn: bool) -> Content:
    return pill(total) if has_turn else Content.styled(f" {total} ", f"{STRONG} on $ink-panel")


def _note(hand: held.Hand, is_bare: bool) -> Content:
    if hand.took_even_money:
        return Content.styled("even money", SOFT)
    if hand.is_natural:
        return Content.styled("blackjack", GOLD)
    if hand.outcome in DEAD:
        return Content.styled("bust" if hand.outcome is Outcome.BUST else "surrendered", BAD)
    # Soft matters only while the hand may still draw.
    if hand.soft and hand.outcome is None and hand.total < BLACKJACK and not is_bare:
        return Content.styled("soft", SOFT)
    return Content.styled("doubled" if hand.doubled else "", SOFT)


def _results(hand: held.Hand) -> Wordings:
    if hand.outcome is None:
        return []
    if not hand.net:
        return styled(STRONG, "Push")
    word, size = "Won" if hand.net > 0 else "Lost", abs(hand.net)
    wordings = f"{word} {dollars(size)}", f"{word} {abridged(size)}", signed_abridged(hand.net)
    return styled(money_style(hand.net), *wordings)
