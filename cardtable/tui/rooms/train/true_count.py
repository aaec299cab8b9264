"""The true count drill: judge the decks left from the tray, then divide the running count."""

from fractions import Fraction

from textual.geometry import Region

from cardtable.counts import parse_count, signed_count
from cardtable.game.trainer import Trainer
from cardtable.training.drills import Drill
from cardtable.training.tray import Tray, parse_decks
from cardtable.tui.keys import Command, Key
from cardtable.tui.paint.canvas import Canvas, Span
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.train.drill import DrillRoom, Rows, paint_rows, said
from cardtable.tui.rooms.train.trays import paint_tray
from cardtable.tui.rooms.train.words import verdict
from cardtable.tui.widgets.dial import Dial, count_dial

_WIDEST = 100
_TALLEST = 34


class TrueCountDrill(DrillRoom):
    """A question has two steps, and is right when both are."""

    def __init__(self, trainer: Trainer) -> None:
        super().__init__(Drill.TRUE_COUNT, trainer)
        self._deal()

    def drill_commands(self) -> list[Command]:
        if self._given is not None:
            return [Command(("enter", "space"), self._deal, "Next tray")]
        return [Command(("enter",), self._submit, "Answer"), *self._field.commands()]

    def take_key(self, key: Key) -> None:
        if self._given is None:
            self._field.press(key)

    def take_paste(self, text: str) -> None:
        if self._given is None:
            self._field.paste(text)

    def paint_felt(self, canvas: Canvas, area: Region) -> None:
        if self._given is not None:
            canvas.clickable(area, self._deal)
        width = min(area.width, _WIDEST)
        height = min(area.height - (area.height > 12), _TALLEST)
        left, top = (area.width - width) // 2, area.y + (area.height - height + 1) // 2
        across = width * 2 // 5 if width >= 72 else 12
        tray = Region(left + 1 + (across > 12), top, across, height)
        paint_tray(canvas, tray, self.tray, self._estimate is not None)
        rows = [*self._tray_rows(), [], *self._count_rows()]
        if height > 2 * len(rows):
            rows = [row for each in rows for row in (each, [])][:-1]
        above = max(0, (height - len(rows)) // 2)
        paint_rows(
            canvas, Region(tray.right, top + above, left + width - tray.right, height - above), rows
        )

    def _tray_rows(self) -> Rows:
        tray = self.tray
        asking = said("How many decks are left to deal?", "Decks left?", ink=Ink.TEXT, bold=True)
        if self._estimate is None:
            near = "half" if tray.leeway == Fraction(1, 2) else "a quarter of"
            shoe = f"A full tray is the whole {tray.decks}-deck shoe."
            return [
                asking,
                [self._field.dial()],
                said(shoe, f"Of a {tray.decks}-deck shoe."),
                said(f"Within {near} a deck is right.", f"Within {float(tray.leeway):g} is right."),
            ]
        close, left = tray.is_close(self._estimate), f"{float(tray.decks_left):.2f}"
        yours = f"{float(self._estimate):g} is {'close enough' if close else 'too far out'}"
        cards = f"{tray.discards} cards are gone, so {left} decks are left."
        return [asking, [[verdict(close, yours)]], said(cards, f"{left} decks are left."), []]

    def _count_rows(self) -> Rows:
        tray = self.tray
        if self._estimate is None:
            return [[]] * 3
        divisor, running = tray.divisor(self._estimate), signed_count(tray.running)
        decks = f"{float(divisor):g}"
        facts = said(
            f"Running count {running}, decks left {decks}",
            f"Running {running}, decks {decks}",
            ink=Ink.GOLD,
            bold=True,
        )
        if self._given is None:
            box = [Span("True count? ", bold=True), *self._field.dial()]
            rounding = said("Round down: +2.8 is +2, and -1.2 is -2.", "Round down: -1.2 is -2.")
            return [facts, [box], rounding]
        right, true = tray.accepts(self._given, self._estimate), tray.true_count(divisor)
        answer, given = signed_count(true), signed_count(self._given)
        if self._given == true:
            leads = [f"The true count is {answer}"]
        elif right:
            leads = [f"{given} is right by the exact cards", f"{given} is right too"]
        else:
            leads = [f"The true count is {answer}, not {given}", f"It is {answer}, not {given}"]
        quotient = tray.running / divisor
        sums = (
            f"{running} ÷ {decks} = {signed_count(float(quotient), 0 if quotient == true else 2)}"
        )
        working = said(sums) if quotient == true else said(f"{sums}, rounded down.", sums)
        return [facts, [[verdict(right, lead)] for lead in leads], working]

    def _deal(self) -> None:
        self.tray = Tray.dealt(self.trainer.rules, self.stream)
        self._estimate: Fraction | None = None
        self._given: int | None = None
        self._field = _decks_dial(self.tray)
        self.start_stopwatch()

    def _submit(self) -> None:
        self._field.offered = True
        if self._estimate is None:
            self._estimate = parse_decks(self._field.text, self.tray.decks)
            self._field = count_dial()
        else:
            self._given = parse_count(self._field.text)
            right = self.tray.accepts(self._given, self._estimate)
            self.score(right and self.tray.is_close(self._estimate), self.elapsed)


def _decks_dial(tray: Tray) -> Dial:
    def stepped(text: str, step: int) -> str:
        decks = float(parse_decks(text, tray.decks) + step * tray.leeway)
        return f"{min(max(decks, float(tray.leeway)), tray.decks):g}"

    return Dial(stepped, f"{tray.decks / 2:g}")
