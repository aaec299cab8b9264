"""A Hold'em deal, a key a street, with each player's exact chance."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Grid
from textual.content import Content

from cardtable.blackjack.view import FACE_DOWN
from cardtable.common import entropy
from cardtable.common.text import percent, plural, series
from cardtable.deck import Card
from cardtable.poker.equity import Equities, equity
from cardtable.poker.holdem import BOARD_SIZE, HOLE_SIZE, HoldemSoFar
from cardtable.tui.art.faces import CardSize
from cardtable.tui.cards.hand import Hand, Way
from cardtable.tui.deck import HOLDEM
from cardtable.tui.deck.chosen import ChosenCards, TypedCards
from cardtable.tui.deck.sorter import name_parts
from cardtable.tui.lists import ever_fewer
from cardtable.tui.services import Services
from cardtable.tui.text import (
    DOT,
    GOLD,
    GOOD,
    SOFT,
    STRONG,
    TEXT,
    Wordings,
    clickable,
    dotted,
    pill,
    small_card,
    stacked,
    styled,
)
from cardtable.tui.views import View
from cardtable.tui.widgets.attempts import Callback, attempt
from cardtable.tui.widgets.motion import paced
from cardtable.tui.widgets.words import Meter, Words

_TOPIC = "hold'em chances"
_HINTS = (
    "Such as AsKs or 10h 9h. What you leave out is dealt.",
    "Such as AsKs. The rest is dealt.",
)
# Seats stand two abreast, and the style sheet sizes them by how many rows they take.
_SEVERAL = (5, 6)
_TURN_SECONDS = 0.35


@dataclass(frozen=True)
class HoldemScene(HoldemSoFar):
    """A deal at one street, and what is said of it.

    `picked` is the seat that the player chose to look at. `equities` is None until worked out.
    """

    jokers: bool
    picked: int | None = None
    equities: Equities | None = None

    @property
    def lit(self) -> int | None:
        """Whose best five are lit: the seat picked, or else the one ahead."""
        return next(iter(self.leaders), None) if self.picked is None else self.picked

    def mark(self, seat: int | None, card: Card) -> str:
        """Cards that play for the lit seat or a winner are lit. Those that do not play are dim."""
        if seat is None or seat not in self.hands:
            return ""
        if card not in self.hands[seat].best:
            return "spent"
        return "marked" if seat == self.lit or seat in self.winners else ""

    def share(self, seat: int) -> float:
        return self.equities.chances[seat].equity if self.equities else 0

    def standing(self, seat: int) -> Content:
        """The result once there is one, and until then the chance."""
        if seat in self.winners:
            return pill("SPLIT" if len(self.winners) > 1 else "WINS")
        if self.jokers or self.winners:
            return Content()
        if self.equities is None:
            return Content.styled("…", SOFT)
        share = self.share(seat)
        style = GOOD if share == max(map(self.share, self.seats)) else TEXT if share else SOFT
        return Content.styled(percent(share, 1), style)

    def caption(self) -> Wordings:
        """The street or the result, and then something about the lit seat or the chances."""
        headlines = styled(GOLD, *self._headlines())
        in_full = (dotted([each, words]) for each in headlines for words in self._details())
        return [*in_full, *headlines]

    def _headlines(self) -> tuple[str, ...]:
        if not self.winners:
            return (f"The {self.street.name.lower()}" if self.board else "Before the flop",)
        who = series(str(seat + 1) for seat in self.winners)
        if len(self.winners) == 1:
            return (f"Player {who} wins",)
        return f"Players {who} split the pot", f"{len(self.winners)} players split the pot"

    def _details(self) -> Wordings:
        if (seat := self.lit) is None:
            return styled(SOFT, *self._about_chances())
        who = Content.styled("" if self.winners == [seat] else f"Player {seat + 1}: ", SOFT)
        chances = self._chances(seat)
        if (hand := self.hands.get(seat)) is None:
            return [who + words for words in chances]
        names = [who + name for name in styled(STRONG, hand.name, hand.short_name)]
        return [*(name + DOT + words for name in names for words in chances), *names]

    def _about_chances(self) -> tuple[str, ...]:
        if self.jokers:
            return "jokers are wild, so no chances are shown", "jokers are wild"
        if self.equities is None:
            return ("working out the chances…",)
        boards = plural(self.equities.boards, "board")
        return f"each share of the pot is exact, over {boards}", f"exact over {boards}"

    def _chances(self, seat: int) -> Wordings:
        if self.equities is None or self.winners:
            return []
        chance, boards = self.equities.chances[seat], self.equities.boards
        ties = f", ties {chance.ties:,}" if chance.ties else ""
        return styled(SOFT, f"wins {chance.wins:,}{ties} of {plural(boards, 'board')}")


class HoldemSeat(Container):
    """One player's two cards, chance, best five, and their name."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat, self._hole, self._meter = seat, Hand(HOLE_SIZE), Meter()
        self._player, self._standing = Words(classes="player"), Words(classes="standing")
        self._best, self._hand_name = Words(classes="best"), Words(classes="hand-name")

    def compose(self) -> ComposeResult:
        yield from (self._hole, self._player, self._standing, self._meter)
        yield from (self._hand_name, self._best)

    def show(self, scene: HoldemScene) -> None:
        seat, hand = self.seat, scene.hands.get(self.seat)
        hole = scene.deal.holes[seat]
        self._hole.show(hole, [scene.mark(seat, card) for card in hole])
        pointer, style = ("▸", GOLD) if seat == scene.lit else (" ", TEXT)
        self._player.say(*styled(style, f"{pointer}Player {seat + 1}", f"{pointer}P{seat + 1}"))
        self._meter.share, self._meter.visible = scene.share(seat), not scene.jokers
        self._standing.say(scene.standing(seat))
        best = [small_card(card) for card in (hand.best if hand else ())]
        # As wide as a 10, so that one seat's cards line up with the next's.
        even = (card.extend_right(CardSize.LINE.width - len(card)) for card in best)
        self._best.say(Content(" ").join(even), Content(" ").join(best))
        kind, *details = name_parts(hand) if hand else [""]
        title = Content.styled(kind, GOLD if seat in scene.winners else STRONG)
        self._hand_name.say(
            *([stacked([title, Content.styled(", ".join(details), SOFT)])] if details else []),
            *(
                Content.styled(", ", SOFT).join(parts)
                for parts in ever_fewer([title, *styled(SOFT, *details)])
            ),
        )


class HoldemView(View):
    TITLE = HOLDEM
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "go_on", "Deal"),
        Binding("e", "edit", "Cards"),
        Binding("x", "reset", "Reset"),
        Binding("plus,equals_sign", "seat(1)", "More", key_display="+"),
        Binding("minus", "seat(-1)", "Fewer", key_display="-"),
        Binding("j", "toggle_jokers", "Jokers"),
        Binding("right,down", "move(1)", "Player", key_display="←→", show=False),
        Binding("left,up", "move(-1)"),
        Binding("escape", "pick(None)"),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._board, self._caption, self._grid = Hand(id="board"), Words(id="caption"), Grid()
        self._seats: list[HoldemSeat] = []
        self._chosen = ChosenCards()
        self.scene = _dealt(self._chosen)

    def compose(self) -> ComposeResult:
        yield from (self._board, self._caption, self._grid)

    def update_scene(self) -> None:
        scene = self.scene
        self._show_board()
        self._caption.say(*scene.caption())
        if more := [HoldemSeat(seat) for seat in scene.seats[len(self._seats) :]]:
            self._seats += more
            self._grid.mount(*more)
        self._grid.set_class(len(scene.seats) in _SEVERAL, "several")
        self._grid.set_class(len(scene.seats) > max(_SEVERAL), "many")
        for seat in self._seats:
            seat.display = seat.seat in scene.seats
            if seat.display:
                seat.show(scene)

    def status(self) -> Wordings:
        chosen = self._chosen
        facts = [plural(len(chosen.holes), "player")]
        facts += [f"{plural(len(chosen.cards), 'card')} chosen"] if chosen.cards else []
        facts += ["jokers wild"] if chosen.jokers else []
        wordings = (" · ".join(facts[first:]) for first in range(len(facts)))
        return [clickable(words, "focused.edit") for words in styled(SOFT, *wordings)]

    def key_labels(self) -> dict[str, str]:
        street = self.scene.next_street
        labels = {"go_on": street.name.title()} if street else {}
        return labels if self._chosen.cards or self._chosen.jokers else labels | {"reset": ""}

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Deal again": partial(self._deal, self._chosen),
            "Choose the hole cards or the board": self.action_edit,
            "Forget the chosen cards": self.action_reset,
            "One player more": partial(self.action_seat, 1),
            "One player fewer": partial(self.action_seat, -1),
            "Jokers in or out": self.action_toggle_jokers,
        }

    def arrive(self) -> None:
        if self.scene.equities is None:
            self._ask_chances()

    def depart(self) -> None:
        self._services.slow_worker.forget(_TOPIC)

    def on_click(self, event: events.Click) -> None:
        """A click on a seat lights it, and one on a card still to come deals the next street."""
        clicked = event.widget.ancestors_with_self if event.widget else []
        if seat := next((each for each in self._seats if each in clicked), None):
            attempt(self, partial(self.action_pick, seat.seat))
        elif event.widget in self._board.cards[self.scene.street :]:
            attempt(self, self.action_go_on)

    def action_go_on(self) -> None:
        shown, street = self.scene.street, self.scene.next_street
        if street is None:
            self._deal(self._chosen)
            return
        self._change_cards(replace(self.scene, street=street))
        self._show_board()
        for card in self._board.cards[shown:street]:
            card.go(Way.TURNED, paced(_TURN_SECONDS, self._services.settings.speed))

    def action_seat(self, more: int) -> None:
        self._deal(self._chosen.with_players(len(self._chosen.holes) + more))

    def action_toggle_jokers(self) -> None:
        self._deal(self._chosen.with_jokers(not self._chosen.jokers))

    def action_edit(self) -> None:
        chosen = self._chosen
        boxes = {f"Player {seat}": hole for seat, hole in enumerate(chosen.holes, 1)}
        dialog = TypedCards(
            boxes | {"Board": chosen.board},
            lambda groups: chosen.with_cards(groups[:-1], groups[-1]),
            _HINTS,
            first=self.scene.picked or 0,
        )
        self.ask(dialog, self._deal)

    def action_reset(self) -> None:
        self._deal(ChosenCards().with_players(len(self._chosen.holes)))

    def action_pick(self, seat: int | None) -> None:
        self.scene = replace(self.scene, picked=seat)
        self._follow_lit_seat()

    def action_move(self, step: int) -> None:
        lit, players = self.scene.lit, len(self.scene.seats)
        self.action_pick((min(step, 0) if lit is None else lit + step) % players)

    def _show_board(self) -> None:
        scene, to_come = self.scene, BOARD_SIZE - self.scene.street
        marks = [scene.mark(scene.lit, card) for card in scene.board]
        self._board.show([*scene.board, *[FACE_DOWN] * to_come], marks + [""] * to_come)

    def _follow_lit_seat(self) -> None:
        self._grid.call_after_refresh(
            lambda: self._seats[self.scene.lit or 0].scroll_visible(animate=False, immediate=True)
        )

    def _deal(self, chosen: ChosenCards) -> None:
        self._change_cards(_dealt(chosen))
        self._chosen = chosen

    def _change_cards(self, scene: HoldemScene) -> None:
        """The one way that the cards change, so that chances never outlive their cards."""
        self.scene = replace(scene, equities=None)
        self._ask_chances()
        self._follow_lit_seat()

    def _ask_chances(self) -> None:
        worker, scene = self._services.slow_worker, self.scene
        if scene.jokers:
            worker.forget(_TOPIC)
        else:
            worker.ask(_TOPIC, equity, scene.deal.holes, scene.board, then=self._keep_chances)

    def _keep_chances(self, equities: Equities) -> None:
        self.scene = replace(self.scene, equities=equities)


def _dealt(chosen: ChosenCards) -> HoldemScene:
    return HoldemScene(chosen.dealt(entropy.fresh_seed()), chosen.first_street, chosen.jokers)
