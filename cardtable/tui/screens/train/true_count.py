"""The true count drill: judge the decks left from the tray, then divide the running count."""

from fractions import Fraction
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region

from cardtable.coach.count import parse_count, signed_count
from cardtable.game.trainer import Trainer
from cardtable.training.drills import Drill
from cardtable.training.tray import Tray, parse_decks
from cardtable.tui.art.canvas import Canvas, Span
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import Rows, paint_rows, said
from cardtable.tui.screens.train.answer_box import box_line, box_region
from cardtable.tui.screens.train.drill import DrillScreen
from cardtable.tui.screens.train.trays import paint_tray
from cardtable.tui.screens.train.words import verdict
from cardtable.tui.services import Services
from cardtable.tui.widgets.inputs import CountInput, SteppedInput

_WIDEST = 100
_TALLEST = 34


class TrueCountDrill(DrillScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", "Answer", priority=True),
        Binding("enter,space", "next_tray", "Next tray"),
    ]

    _estimate: Fraction | None
    _given: int | None

    def __init__(self, services: Services, trainer: Trainer) -> None:
        self._decks_box = SteppedInput(self._stepped_decks, f"{trainer.rules.decks / 2:g}")
        self._count_box = CountInput()
        super().__init__(services, trainer, Drill.TRUE_COUNT, self._decks_box, self._count_box)
        self._deal()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_marked = self._given is not None
        return {"answer": not is_marked, "next_tray": is_marked}.get(action, True)

    def update_widgets(self) -> None:
        super().update_widgets()
        box = self._decks_box if self._estimate is None else self._count_box
        _, beside, rows = self._arranged(self.felt_area)
        self.show_box(box if self._given is None else None, box_region(beside, rows))

    def paint_felt(self, canvas: Canvas) -> None:
        if self._given is not None:
            canvas.clickable(canvas.region, self.action_next_tray)
        tray, beside, rows = self._arranged(canvas.region)
        paint_tray(canvas, tray, self.tray, self._estimate is not None)
        paint_rows(canvas, beside, rows)

    def action_answer(self) -> None:
        if self._estimate is None:
            self._estimate = parse_decks(self._decks_box.submitted(), self.tray.decks)
        else:
            self._given = parse_count(self._count_box.submitted())
            self.score(self.tray.is_right(self._estimate, self._given), self.elapsed)

    def action_next_tray(self) -> None:
        self._decks_box.offer("")
        self._count_box.offer("")
        self._deal()

    def _arranged(self, area: Region) -> tuple[Region, Region, Rows]:
        """Where the tray goes, where the words go, and the words."""
        width = min(area.width, _WIDEST)
        height = min(area.height - (area.height > 12), _TALLEST)
        left, top = (area.width - width) // 2, area.y + (area.height - height + 1) // 2
        across = width * 2 // 5 if width >= 72 else 12
        tray = Region(left + 1 + (across > 12), top, across, height)
        rows = [*self._tray_rows(), [], *self._count_rows()]
        if height > 2 * len(rows):
            rows = [row for each in rows for row in (each, [])][:-1]
        above = max(0, (height - len(rows)) // 2)
        beside = Region(tray.right, top + above, left + width - tray.right, height - above)
        return tray, beside, rows

    def _tray_rows(self) -> Rows:
        tray = self.tray
        asking = said("How many decks are left to deal?", "Decks left?", ink=Ink.TEXT, bold=True)
        if self._estimate is None:
            near = "half" if tray.leeway == Fraction(1, 2) else "a quarter of"
            shoe = f"A full tray is the whole {tray.decks}-deck shoe."
            return [
                asking,
                [box_line(self._decks_box)],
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
            box = [Span("True count? ", bold=True), *box_line(self._count_box)]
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
        self._estimate = self._given = None
        self.start_stopwatch()

    def _stepped_decks(self, text: str, step: int) -> str:
        tray = self.tray
        decks = parse_decks(text, tray.decks) + step * tray.leeway
        return f"{float(min(max(decks, tray.leeway), Fraction(tray.decks))):g}"
