"""Fisher-Yates as `deck.shuffled` does it, a swap at a time, and the riffle and the cut."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cardtable.cards.riffling import cut, riffle
from cardtable.common import entropy
from cardtable.common.text import quoted, tidy
from cardtable.deck import Cards, new_deck, swapped, swaps
from cardtable.tui.art.canvas import Callback, Canvas, Line, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.bindings import OFTEN, RARELY, SELDOM
from cardtable.tui.dialogs.prompt import Prompt
from cardtable.tui.screens.deck import SHUFFLE
from cardtable.tui.screens.deck.riffle_felt import WEAVE_SECONDS, ByHand, paint_by_hand
from cardtable.tui.screens.deck.shuffle_felt import SWAP_SECONDS, ShuffleSoFar, paint_shuffle
from cardtable.tui.screens.views import View
from cardtable.tui.widgets.alarm import Alarm
from cardtable.tui.widgets.canvas_widget import CanvasWidget
from cardtable.tui.widgets.inputs import TextInput
from cardtable.tui.widgets.playback import BEAT_SECONDS

# Short enough to read off the screen and type in again.
_SEED_LENGTH = 8


class ShuffleView(View, CanvasWidget):
    TITLE = SHUFFLE
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "run", "Run"),
        Binding("enter", "run_afresh", "Again"),
        Binding("enter,escape", "pause", "Pause"),
        Binding("space,right", "step(1)", "Step"),
        Binding("left", "step(-1)", "Back", group=RARELY),
        Binding("end", "finish"),
        Binding("r", "riffle", "Riffle"),
        Binding("c", "cut", "Cut"),
        Binding("e", "ask_seed", "Seed", group=OFTEN),
        Binding("x,home", "reset", "Reset", group=SELDOM),
        Binding("j", "toggle_jokers", "Jokers", group=SELDOM),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._by_hand: ByHand | None = None
        self._jokers = False
        self._alarm = Alarm(self)
        self._start(_short_seed())

    @property
    def so_far(self) -> ShuffleSoFar:
        made = self._swaps[: self._made]
        cards = swapped(new_deck(jokers=self._jokers), made)
        return ShuffleSoFar(cards, self._made, made[-1] if made else None)

    @property
    def cards(self) -> Cards:
        return self._by_hand.weave.after if self._by_hand else self.so_far.cards

    def paint(self, canvas: Canvas) -> None:
        time = self.motion.time if self.motion.running else None
        if self._by_hand:
            paint_by_hand(canvas, self._by_hand, time)
        else:
            paint_shuffle(canvas, self.so_far, time, self._go_to)

    def status(self) -> list[Line]:
        seed = Span(quoted(self._seed), on_click=self.action_ask_seed)
        return [[Span("Seed ", Ink.SOFT, on_click=self.action_ask_seed), seed], [seed]]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "run":
                return not self._alarm.is_set and not self._finished
            case "run_afresh":
                return self._finished
            case "pause":
                return self._alarm.is_set
            case _:
                return True

    def key_labels(self) -> dict[str, str]:
        if self._finished:
            return {"step(1)": ""}
        return {} if self._made else {"step(-1)": ""}

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Shuffle from a new seed": self.action_run_afresh,
            "Shuffle from a typed seed": self.action_ask_seed,
            "Riffle the deck": self.action_riffle,
            "Cut the deck": self.action_cut,
            "Put the deck back in order": self.action_reset,
            "Jokers in or out": self.action_toggle_jokers,
        }

    def depart(self) -> None:
        self.action_pause()

    def action_run(self) -> None:
        beat = BEAT_SECONDS[self.motion.speed]
        self.action_step(1 if beat else len(self._swaps))
        if not self._finished:
            self._alarm.set(beat, self.action_run)

    def action_run_afresh(self) -> None:
        self._start(_short_seed())
        self.action_run()

    def action_pause(self) -> None:
        self._alarm.cancel()

    def action_step(self, step: int) -> None:
        is_a_swap = step == 1 and not self._finished
        self._go_to(self._made + step)
        if is_a_swap:
            self.motion.play(SWAP_SECONDS)

    def action_riffle(self) -> None:
        self._weave(is_cut=False)

    def action_cut(self) -> None:
        self._weave(is_cut=True)

    def action_finish(self) -> None:
        self._go_to(len(self._swaps))

    def action_reset(self) -> None:
        self._go_to(0)

    def action_ask_seed(self) -> None:
        self.action_pause()
        question = "The same seed always gives the same shuffle. Leave it empty for a new one."
        self.ask(Prompt("Seed", question, _read_seed, TextInput(self._seed)), self._start)

    def action_toggle_jokers(self) -> None:
        self._jokers = not self._jokers
        self._start(self._seed)

    @property
    def _finished(self) -> bool:
        return self._made == len(self._swaps)

    def _start(self, seed: str) -> None:
        self._seed = seed
        self._swaps = tuple(swaps(len(new_deck(jokers=self._jokers)), seed))
        self._go_to(0)

    def _weave(self, *, is_cut: bool) -> None:
        self.action_pause()
        riffles, cuts = (self._by_hand.riffles, self._by_hand.cuts) if self._by_hand else (0, 0)
        # Number 0 of the seed's streams belongs to Fisher-Yates.
        weave = (cut if is_cut else riffle)(self.cards, self._seed, 1 + riffles + cuts)
        self._by_hand = ByHand(weave, is_cut, riffles + (not is_cut), cuts + is_cut)
        self.motion.play(WEAVE_SECONDS)

    def _go_to(self, made: int) -> None:
        self.action_pause()
        self._by_hand = None
        self._made = max(0, min(made, len(self._swaps)))


def _read_seed(text: str) -> str:
    # Not tidied, so that it gives the same cards as `--seed` does.
    return text.strip() if tidy(text) else _short_seed()


def _short_seed() -> str:
    return entropy.fresh_seed()[:_SEED_LENGTH]
