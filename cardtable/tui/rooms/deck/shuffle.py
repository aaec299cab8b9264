"""Fisher-Yates, a swap at a time. The swaps are the ones that `deck.shuffled` makes."""

from functools import partial

from textual.geometry import Region

from cardtable import entropy
from cardtable.deck import new_deck, swapped, swaps
from cardtable.text import quoted, tidy
from cardtable.tui.alarm import Alarm
from cardtable.tui.dialogs.prompt import Prompt
from cardtable.tui.keys import Command
from cardtable.tui.paint.canvas import Callback, Canvas, Line, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.playback import BEAT_SECONDS
from cardtable.tui.rooms.deck.shuffle_felt import Progress, paint_shuffle
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.views import View

# Short enough to read off the screen and type in again.
_SEED_LENGTH = 8


class ShuffleView(View):
    TITLE = "Shuffle"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._jokers = False
        self._alarm = Alarm(room)
        self._start(_short_seed())

    @property
    def progress(self) -> Progress:
        made = self._swaps[: self._made]
        cards = swapped(new_deck(jokers=self._jokers), made)
        return Progress(cards, self._made, made[-1] if made else None)

    def status(self) -> list[Line]:
        seed = Span(quoted(self._seed), on_click=self._ask_seed)
        return [[Span("Seed ", Ink.SOFT, on_click=self._ask_seed), seed], [seed]]

    def commands(self) -> list[Command]:
        if self._alarm.is_set:
            enter = Command(("enter",), self._alarm.cancel, "Pause")
        elif self._finished:
            enter = Command(("enter",), self._run_afresh, "Again")
        else:
            enter = Command(("enter",), self._run, "Run")
        return [
            enter,
            Command(("space", "right"), partial(self._step, 1), "" if self._finished else "Step"),
            Command(("left",), partial(self._step, -1), "Back" if self._made else "", spare=5),
            Command(("end",), partial(self._go_to, len(self._swaps))),
            Command(("escape",), self._alarm.cancel),
            Command(("e",), self._ask_seed, "Seed"),
            Command(("x", "home"), partial(self._go_to, 0), "Reset", spare=2),
            Command(("j",), self._toggle_jokers, "Jokers", spare=4),
        ]

    def shortcuts(self) -> dict[str, Callback]:
        return {
            "Shuffle from a new seed": self._run_afresh,
            "Shuffle from a typed seed": self._ask_seed,
            "Put the deck back in order": partial(self._go_to, 0),
            "Jokers in or out": self._toggle_jokers,
        }

    def depart(self) -> None:
        self._alarm.cancel()

    def paint(self, canvas: Canvas, area: Region) -> None:
        paint_shuffle(canvas, area, self.progress, self._go_to)

    @property
    def _finished(self) -> bool:
        return self._made == len(self._swaps)

    def _start(self, seed: str) -> None:
        self._seed = seed
        self._swaps = tuple(swaps(len(new_deck(jokers=self._jokers)), seed))
        self._go_to(0)

    def _go_to(self, made: int) -> None:
        self._alarm.cancel()
        self._made = max(0, min(made, len(self._swaps)))

    def _step(self, step: int) -> None:
        self._go_to(self._made + step)

    def _run(self) -> None:
        beat = BEAT_SECONDS[self.host.settings.speed]
        self._step(1 if beat else len(self._swaps))
        if not self._finished:
            self._alarm.set(beat, self._run)

    def _run_afresh(self) -> None:
        self._start(_short_seed())
        self._run()

    def _ask_seed(self) -> None:
        self._alarm.cancel()
        question = "The same seed always gives the same shuffle. Leave it empty for a new one."
        self.host.open(Prompt(self.host, "Seed", question, self._take_seed, self._seed))

    def _take_seed(self, text: str) -> None:
        # Not tidied, so that it gives the same cards as `--seed` does.
        self._start(text.strip() if tidy(text) else _short_seed())

    def _toggle_jokers(self) -> None:
        self._jokers = not self._jokers
        self._start(self._seed)


def _short_seed() -> str:
    return entropy.fresh_seed()[:_SEED_LENGTH]
