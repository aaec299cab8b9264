"""Fisher-Yates as `deck.shuffled` does it, a swap at a time, and the riffle and the cut."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import NULL_SPACING, Spacing
from textual.timer import Timer

from cardtable.cards.riffling import Weave, cut, riffle, rising_sequences
from cardtable.common import entropy
from cardtable.common.text import plural, quoted, tidy
from cardtable.deck import SUITS, Cards, new_deck, swapped, swaps
from cardtable.tui.cards.spread import Lie, Move, Pile, Spread
from cardtable.tui.deck import SHUFFLE
from cardtable.tui.dialogs.prompt import Prompt
from cardtable.tui.services import Services
from cardtable.tui.text import GOLD, SOFT, Wordings, clickable, small_card, styled
from cardtable.tui.views import View
from cardtable.tui.widgets.attempts import Callback, attempt
from cardtable.tui.widgets.inputs import TextInput
from cardtable.tui.widgets.motion import paced
from cardtable.tui.widgets.words import Meter, Words

# Short enough to read off the screen and type in again.
_SEED_LENGTH = 8
_STEP_SECONDS, _RUN_SECONDS = 0.35, 0.17
# Bayer and Diaconis, "Trailing the dovetail shuffle to its lair", 1992.
_ENOUGH_RIFFLES = 7


class Measure(NamedTuple):
    """How full the bar is, and the words before it and after it."""

    before: str
    share: float
    after: str


@dataclass(frozen=True)
class Swapping:
    """A new deck after the first `made` swaps of its seed's shuffle."""

    seed: str
    jokers: bool = False
    made: int = 0

    @cached_property
    def swaps(self) -> list[tuple[int, int]]:
        return list(swaps(len(new_deck(jokers=self.jokers)), self.seed))

    @cached_property
    def cards(self) -> Cards:
        return swapped(new_deck(jokers=self.jokers), self.swaps[: self.made])

    @property
    def is_finished(self) -> bool:
        return self.made == len(self.swaps)

    @property
    def settled(self) -> int:
        """The last card has nowhere else to go, so the last swap settles two."""
        return self.made + self.is_finished

    def piles(self) -> list[Pile]:
        if not self.made or self.is_finished:
            return _in_rows(self.cards, [""] * len(self.cards), settled=self.settled)
        swap = self.swaps[self.made - 1]
        marks = [
            "marked" if at in swap else "" if at < self.made else "spent"
            for at in range(len(self.cards))
        ]
        return _in_rows(self.cards, marks, swap, self.settled)

    def headlines(self) -> Wordings:
        if not self.made:
            return styled(GOLD, "A new deck, in order")
        if self.is_finished:
            return styled(GOLD, f"Shuffled in {self.made} swaps")
        here, there = self.swaps[self.made - 1]
        taken, given = small_card(self.cards[here]), small_card(self.cards[there])
        said = partial(Content.assemble, (f"Swap {self.made} of {len(self.swaps)}  ", GOLD), taken)
        if here == there:
            return [said(f" stays in place {here}")]
        return [
            said(f" settles in place {here}, and ", given, f" goes to {there}"),
            said(f" to {here}, ", given, f" to {there}"),
        ]

    def explanations(self) -> tuple[str, ...]:
        if not self.made:
            return (
                "Fisher-Yates: each place in turn swaps with a random one from there on.",
                "Each place swaps with one from there on",
            )
        if self.is_finished:
            return (
                "Each place drew evenly from the cards left, so no order is favoured.",
                "No order is favoured",
            )
        (here, there), last = self.swaps[self.made - 1], len(self.swaps)
        return (
            f"Place {there} was drawn at random from the places {here} to {last}.",
            f"{there} was drawn from {here} to {last}",
        )

    def measure(self) -> Measure:
        to_go = len(self.cards) - self.settled
        return Measure(f"{self.settled} settled", self.made / len(self.swaps), f"{to_go} to go")


@dataclass(frozen=True)
class ByHand:
    """A deck after a riffle or a cut, and how many of each there have been."""

    weave: Weave
    is_cut: bool
    riffles: int
    cuts: int

    @property
    def cards(self) -> Cards:
        return self.weave.after

    def piles(self) -> list[Pile]:
        return _in_rows(self.cards, self._marks(self.cards))

    def moves(self) -> list[Move]:
        """The deck parts into two packets, they join, and it is spread again."""
        top, bottom = self.weave.packets
        parted = [Pile(top, self._marks(top), lie=Lie.UPPER), Pile(bottom, lie=Lie.LOWER)]
        joined = [Pile(self.cards, self._marks(self.cards), lie=Lie.MIDDLE)]
        return [
            *(Move(parted, 0.45), Move(parted, 0.15)),
            *(Move(joined, 0.9, share=1 if self.is_cut else 0.25), Move(joined, 0.15)),
            Move(self.piles(), 0.55, share=0.55),
        ]

    def headlines(self) -> Wordings:
        top, bottom = map(len, self.weave.packets)
        name = f"Cut {self.cuts}" if self.is_cut else f"Riffle {self.riffles}"
        way = "go under" if self.is_cut else "fall among"
        wordings = (f"the top {top} cards, lit, {way} the other {bottom}", f"{top} {way} {bottom}")
        return [Content.assemble((f"{name}  ", GOLD), words) for words in wordings]

    def explanations(self) -> tuple[str, ...]:
        if self.is_cut:
            return "A cut moves the top of the deck, and mixes nothing.", "A cut mixes nothing"
        return (
            f"Each packet keeps its order, so about {_ENOUGH_RIFFLES} riffles mix a deck.",
            f"About {_ENOUGH_RIFFLES} riffles mix a deck",
        )

    def measure(self) -> Measure:
        """The bar is full at the number of rising sequences that a random deck averages."""
        count, usual = rising_sequences(self.cards), (len(self.cards) + 1) // 2
        return Measure(plural(count, "rising sequence"), count / usual, f"about {usual} if random")

    def _marks(self, cards: Cards) -> list[str]:
        top, _ = self.weave.packets
        return ["marked" if card in top else "" for card in cards]


class ShuffleView(View):
    TITLE = SHUFFLE
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "run", "Run"),
        Binding("escape", "pause"),
        Binding("right,space", "step(1)", "Step", key_display="←→"),
        Binding("left", "step(-1)"),
        Binding("end", "finish"),
        Binding("r", "riffle", "Riffle"),
        Binding("c", "cut", "Cut"),
        Binding("e", "ask_seed", "Seed"),
        Binding("x,home", "reset", "Reset", show=False),
        Binding("j", "toggle_jokers", "Jokers", show=False),
    ]

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._spread = Spread(Spacing(bottom=1), NULL_SPACING)
        self._headline, self._explanation = Words(), Words()
        self._before, self._bar, self._after = Words(id="before"), Meter(), Words(id="after")
        self.swapping = Swapping(_short_seed())
        self._by_hand: ByHand | None = None
        self._timer: Timer | None = None

    @property
    def deck(self) -> Swapping | ByHand:
        return self._by_hand or self.swapping

    def compose(self) -> ComposeResult:
        yield from (self._spread, self._headline, self._explanation)
        yield Horizontal(self._before, self._bar, self._after)

    def update_scene(self) -> None:
        self._spread.show(self.deck.piles())
        self._headline.say(*self.deck.headlines())
        self._explanation.say(*styled(SOFT, *self.deck.explanations()))
        before, self._bar.share, after = self.deck.measure()
        self._before.say(Content(before))
        self._after.say(*styled(SOFT, after))

    def status(self) -> Wordings:
        seed = Content(quoted(self.swapping.seed))
        wordings = Content.assemble(("Seed ", SOFT), seed), seed
        return [clickable(words, "focused.ask_seed") for words in wordings]

    def key_labels(self) -> dict[str, str]:
        return {"run": "Pause" if self._timer else "Again" if self.swapping.is_finished else "Run"}

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Shuffle from a new seed": self._run_afresh,
            "Shuffle from a typed seed": self.action_ask_seed,
            "Riffle the deck": self.action_riffle,
            "Cut the deck": self.action_cut,
            "Put the deck back in order": self.action_reset,
            "Jokers in or out": self.action_toggle_jokers,
        }

    def depart(self) -> None:
        self.action_pause()

    def on_click(self, event: events.Click) -> None:
        """A click on the bar goes to that point in the shuffle."""
        if (at := event.get_content_offset(self._bar)) is not None and not self._by_hand:
            share = at.x / max(1, self._bar.size.width - 1)
            attempt(self, partial(self._go_to, round(share * len(self.swapping.swaps))))

    def action_run(self) -> None:
        if self._timer:
            self.action_pause()
        elif self.swapping.is_finished:
            self._run_afresh()
        elif seconds := paced(_RUN_SECONDS, self._services.settings.speed):
            self._timer = self.set_interval(seconds, partial(attempt, self, self._run_on))
            self._run_on()
        else:
            self.action_finish()

    def action_pause(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def action_step(self, step: int) -> None:
        self.action_pause()
        self._swap(step, _STEP_SECONDS)

    def action_finish(self) -> None:
        self._go_to(len(self.swapping.swaps))

    def action_reset(self) -> None:
        self._go_to(0)

    def action_riffle(self) -> None:
        self._weave(is_cut=False)

    def action_cut(self) -> None:
        self._weave(is_cut=True)

    def action_ask_seed(self) -> None:
        self.action_pause()
        question = "The same seed always gives the same shuffle. Leave it empty for a new one."
        self.ask(Prompt("Seed", question, _read_seed, TextInput(self.swapping.seed)), self._start)

    def action_toggle_jokers(self) -> None:
        self.swapping = replace(self.swapping, jokers=not self.swapping.jokers)
        self._go_to(0)

    def _start(self, seed: str) -> None:
        self.swapping = replace(self.swapping, seed=seed)
        self._go_to(0)

    def _run_afresh(self) -> None:
        self._start(_short_seed())
        self.action_run()

    def _run_on(self) -> None:
        # A tick can already be on its way when a key pauses the run.
        if self._timer:
            self._swap(1, _RUN_SECONDS)
        if self.swapping.is_finished:
            self.action_pause()

    def _go_to(self, made: int) -> None:
        self.action_pause()
        self._spread.come_to_rest()
        self.swapping, self._by_hand = replace(self.swapping, made=made), None

    def _swap(self, step: int, seconds: float) -> None:
        before, made = self.deck.piles(), self.swapping.made + step
        made = max(0, min(made, len(self.swapping.swaps)))
        self.swapping, self._by_hand = replace(self.swapping, made=made), None
        self._spread.play(before, [Move(self.deck.piles(), seconds)], self._services.settings.speed)

    def _weave(self, *, is_cut: bool) -> None:
        self.action_pause()
        before = self.deck
        riffles, cuts = (self._by_hand.riffles, self._by_hand.cuts) if self._by_hand else (0, 0)
        # Number 0 of the seed's streams belongs to Fisher-Yates.
        weave = (cut if is_cut else riffle)(before.cards, self.swapping.seed, 1 + riffles + cuts)
        self._by_hand = ByHand(weave, is_cut, riffles + (not is_cut), cuts + is_cut)
        self._spread.play(before.piles(), self._by_hand.moves(), self._services.settings.speed)


def _in_rows(
    cards: Cards, marks: Sequence[str], pointed: Sequence[int] = (), settled: int = 0
) -> list[Pile]:
    across = -(-len(cards) // len(SUITS))
    return [
        Pile(
            row := cards[first : first + across],
            marks[first : first + across],
            pointers={at - first: f"▲{at}" for at in pointed if 0 <= at - first < len(row)},
            underlined=min(len(row), settled - first),
        )
        for first in range(0, len(cards), across)
    ]


def _read_seed(text: str) -> str:
    # Not tidied, so that it gives the same cards as `--seed` does.
    return text.strip() if tidy(text) else _short_seed()


def _short_seed() -> str:
    return entropy.fresh_seed()[:_SEED_LENGTH]
