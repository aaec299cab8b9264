"""The list of drills, each with a line about it and where the player stands."""

from functools import partial

from textual.geometry import Region

from cardtable.blackjack.view import FACE_DOWN
from cardtable.cards.notation import parse_cards
from cardtable.common.text import plural
from cardtable.game.trainer import Trainer
from cardtable.training import scores
from cardtable.training.drills import Drill, why_not_drill
from cardtable.training.schedule import Mastery
from cardtable.training.words import ABOUT, NAMES
from cardtable.tui.art.canvas import Canvas, Line, Span, first_that_fits, wrapped
from cardtable.tui.art.faces import Drawn
from cardtable.tui.art.hands import centred_hand, draw_hand
from cardtable.tui.art.ink import Ink
from cardtable.tui.art.rows import paint_rows, said
from cardtable.tui.screens.train import DRILLS, words
from cardtable.tui.screens.train.hand_layout import largest_cards
from cardtable.tui.screens.train.view import DrillList

_LIST_WIDTH = 48
_LEAST_SHOWCASE = 24
_EMBLEMS = {
    Drill.BASIC: "AS KH",
    Drill.HARD: "TC 6D",
    Drill.SOFT: "AH 7C",
    Drill.PAIRS: "8S 8D",
    Drill.SURRENDER: "9H 7S",
    Drill.COUNTDOWN: "5D 8C QH",
    Drill.TRUE_COUNT: "",
    Drill.INDICES: "QS JD",
    Drill.TABLE_COUNT: "4C AD KS",
}


class MenuView(DrillList):
    TITLE = DRILLS

    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer)
        self._recent: dict[Drill, scores.Answers] = {}

    def arrive(self) -> None:
        self._recent = {drill: self.trainer.answers(drill, scores.RECENT) for drill in Drill}

    def paint(self, canvas: Canvas) -> None:
        area = canvas.region
        beside = min(area.width - _LIST_WIDTH - 4, 56)
        beside = beside if beside >= _LEAST_SHOWCASE and area.height >= 13 else 0
        width = min(area.width - 2, _LIST_WIDTH)
        left = (area.width - width - beside - 2 * bool(beside)) // 2
        self._paint_list(canvas, Region(left, area.y, width, area.height))
        if beside:
            self._paint_showcase(canvas, Region(left + width + 2, area.y, beside, area.height))

    def _paint_list(self, canvas: Canvas, area: Region) -> None:
        """Short of height, only the chosen drill has its line, at the foot of the list."""
        each = max(1, min(3, area.height // len(Drill)))
        shown = min(len(Drill), area.height - 1)
        height = shown * each + {1: 1, 2: 0, 3: -1}[each]
        top = area.y + (area.height - height + 1) // 2
        for row, drill in enumerate(self.drills_in_sight(shown)):
            entry = Region(area.x, top + row * each, area.width, min(each, 2))
            self._paint_entry(canvas, entry, drill)
        if each == 1:
            canvas.centred(top + shown, [self._about(self.chosen)], area)

    def _paint_entry(self, canvas: Canvas, entry: Region, drill: Drill) -> None:
        chosen = drill is self.chosen
        suits = why_not_drill(drill, self.trainer.rules) is None
        if chosen:
            canvas.fill(entry, Ink.PANEL)
        ink = Ink.GOLD if chosen else Ink.TEXT if suits else Ink.SOFT
        name = f"{'▸' if chosen else ' '} {NAMES[drill]}"
        end = canvas.text(entry.x, entry.y, name, ink, suits)
        standing = self._standing(drill) if suits else said("not at this table", "not here")
        canvas.right(entry.right - 1, entry.y, first_that_fits(entry.right - end - 2, *standing))
        if entry.height > 1:
            line = first_that_fits(entry.width - 3, [self._about(drill)])
            canvas.line(entry.x + 2, entry.y + 1, line)
        canvas.clickable(entry, partial(self._start, drill))

    def _paint_showcase(self, canvas: Canvas, area: Region) -> None:
        drill = self.chosen
        cards: tuple[Drawn, ...] = parse_cards(_EMBLEMS[drill]) or (FACE_DOWN,) * 3
        size = largest_cards(area.width + 2, area.height - 8, 2)
        top = area.y + (area.height - size.height - 6) // 2
        place = centred_hand(len(cards), size, area, top, margin=1)
        draw_hand(canvas, place, cards, size)
        canvas.clickable(place, self.action_start)
        below = Region(area.x, place.bottom + 1, area.width, 5)
        if reason := why_not_drill(drill, self.trainer.rules):
            paint_rows(canvas, below, [said(text) for text in wrapped(reason, area.width - 2)])
            return
        rows: list[list[Line]] = []
        if tally := self.trainer.tally_of(drill):
            rows += [[words.mastery_bar(tally, min(area.width - 4, 30))]]
            rows += [said(words.mastered_words(tally), ink=Ink.TEXT)]
        if recent := self._recent.get(drill):
            right = words.percent_words(scores.accuracy(recent))
            rows += [said(f"{right} of your last {len(recent)}")]
            if speed := scores.speed(recent):
                rows += [said(f"{words.seconds_words(speed)} each")]
        paint_rows(canvas, below, rows or [said("Not tried yet")])

    def _about(self, drill: Drill) -> Span:
        return Span(why_not_drill(drill, self.trainer.rules) or ABOUT[drill], Ink.SOFT)

    def _standing(self, drill: Drill) -> list[Line]:
        if slips := self.trainer.slips_in(drill):
            return said(plural(slips, "table mistake"), f"{slips} to fix", ink=Ink.BAD)
        tally, recent = self.trainer.tally_of(drill), self._recent.get(drill)
        if tally[Mastery.MASTERED]:
            brief = f"{tally[Mastery.MASTERED]} of {tally.total()}"
            return said(words.mastered_words(tally), brief, ink=Ink.GOOD)
        if met := tally.total() - tally[Mastery.NEW]:
            return said(f"{met} of {tally.total()} met", ink=Ink.TEXT)
        if not recent:
            return said("new")
        right = f"{words.percent_words(scores.accuracy(recent))} right"
        speed = scores.speed(recent)
        timed = [f"{right} · {words.seconds_words(speed)}"] if speed else []
        return said(*timed, right, ink=Ink.TEXT)

    def _start(self, drill: Drill) -> None:
        self.choose(drill)
        self.action_start()
