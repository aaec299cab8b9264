"""The side bets on the felt: their two small circles beside a spot, and what is said of them."""

from collections.abc import Iterator
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive

from cardtable.blackjack.side_bets import Side, SideStakes, price_words, settled_words
from cardtable.blackjack.view import Phase, TableView
from cardtable.common.money import Cents, abridged, dollars, signed, signed_abridged
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.colours import Ink
from cardtable.tui.lists import ever_fewer
from cardtable.tui.pictures.chips import circle_picture, moving_chip_pictures
from cardtable.tui.pictures.placed import Placed, in_pixels
from cardtable.tui.table.words import WIDE_DOT
from cardtable.tui.terminal.key_names import RIGHT_BUTTON
from cardtable.tui.text import GOLD, GOOD, SOFT, Wordings, dotted, money_style, small_cards, stacked
from cardtable.tui.widgets.motion import chips_in_motion
from cardtable.tui.widgets.prop import Prop

_ROWS = 3


class SideSpots(Prop):
    """`sums` lie on them. In motion, `change` is paid to one of them or taken from it.

    A click adds a chip to that bet, and a right click takes the bet off.
    """

    TAKES_RIGHT_CLICK = True

    sums: reactive[tuple[Cents, ...]] = reactive(())
    change: tuple[Side, Cents] = (Side.PAIRS, 0)

    def show(self, sums: tuple[Cents, ...], *, is_staked: bool) -> None:
        """With no sums, the table has no side bets."""
        if sums != self.sums:
            self.come_to_rest()
            self.sums = sums
        self.set_class(is_staked, "-staked")

    def paint(self, canvas: Canvas) -> None:
        for name, cents, place in self._spots():
            canvas.text(
                0, place.bottom - 1, name.label.center(place.width), Ink.SOFT if cents else Ink.LINE
            )
            if not self.is_pictured:
                figure = abridged(cents) if cents else "  "
                ring = f"({figure})" if len(figure) + 2 <= place.width else figure
                ink = Ink.GOLD if cents else Ink.LINE
                canvas.text(0, place.y + 1, ring.center(place.width), ink, bold=bool(cents))

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        for name, cents, place in self._spots():
            ring = in_pixels(place._replace(height=_ROWS - 1), cell).translate(box.offset)
            yield circle_picture(ring, cell, self.look, Ink.GOLD if cents else Ink.LINE)
            change = self.change[1] if name is self.change[0] else 0
            sums = chips_in_motion(cents, change, self.progress)
            yield from moving_chip_pictures(sums, ring, self.screen.size, cell, self.look)

    async def on_click(self, event: events.Click) -> None:
        for name, _, place in self._spots():
            if place.translate(self.content_region.offset).contains_point(event.screen_offset):
                is_adding = event.button != RIGHT_BUTTON
                await self.run_action(f"screen.side_chip('{name}', {is_adding})")

    def _spots(self) -> Iterator[tuple[Side, Cents, Region]]:
        width, height = self.size
        top = (height - _ROWS * len(Side)) // 2
        for at, (name, cents) in enumerate(zip(Side, self.sums, strict=False)):
            yield name, cents, Region(0, top + at * _ROWS, width, _ROWS)


class OnTheSide(NamedTuple):
    """What lies beside one spot in a round, and its `figure` for where that does not show."""

    sums: tuple[Cents, ...] = ()
    figure: str = ""


def on_the_side(view: TableView, spot: int, is_offered: bool) -> OnTheSide:
    bets = {bet.name: bet for bet in view.side_bets if bet.spot == spot}
    is_open = is_offered and view.phase is Phase.BET
    lying = {name: bet.returned if bet.kind else bet.bet for name, bet in bets.items()}
    sums = tuple(lying.get(name, 0) for name in Side) if bets or is_open else ()
    if not bets:
        return OnTheSide(sums)
    if all(bet.kind for bet in bets.values()):
        return OnTheSide(sums, f"Side {signed_abridged(sum(bet.net for bet in bets.values()))}")
    return OnTheSide(sums, f"Side {abridged(sum(bet.bet for bet in bets.values()))}")


def win_words(view: TableView) -> Wordings:
    """Each win with the cards that made it, or as many as fit, the largest first."""
    wins = sorted((bet for bet in view.side_bets if bet.net > 0), key=lambda bet: -bet.net)
    told = [Content.styled(settled_words(bet, len(view.bets)), GOOD) for bet in wins]
    shown = [each + "  " + small_cards(bet.cards) for each, bet in zip(told, wins, strict=True)]
    brief = [
        Content.styled(f"{bet.name.label} +{abridged(bet.net)} ", GOOD) + small_cards(bet.cards)
        for bet in wins
    ]
    shortened = zip(ever_fewer(shown), ever_fewer(brief), strict=True)
    in_a_row = [dotted(kept, WIDE_DOT) for either in shortened for kept in either]
    return [stacked(shown), *in_a_row] if wins else ()


def price_news(name: Side, stake: Cents, edge: float, key: str) -> str:
    said = f"{dollars(stake)} on {name.label} {price_words(stake, edge)} on average"
    return f"{said}. {key} shows what it pays." if key else said


def exact_prices(stakes: SideStakes, edges: dict[Side, float]) -> Wordings:
    """For the corner between rounds: a counter's edge on each, and what that is worth."""
    brief = [
        Content.assemble((f"{name.label:<6}", SOFT), (f"{-edge:+z.2%}", money_style(-edge)))
        for name, edge in edges.items()
    ]
    in_full = [
        line + f"  {signed(round(-edge * cents), exact=True)}" * bool(cents)
        for line, edge, cents in zip(brief, edges.values(), stakes, strict=True)
    ]
    heading = [Content.styled("SIDE BETS", GOLD), Content.styled("With the cards left", SOFT)]
    return [*map(stacked, ([*heading, *in_full], [heading[0], *brief], brief))]
