"""The list of drills, each with a line about it and where the player stands."""

from functools import partial

from textual.geometry import Region

from cardtable.blackjack.view import FACE_DOWN
from cardtable.coach.verdicts import Situation
from cardtable.notation import parse_cards
from cardtable.text import plural
from cardtable.training import scores
from cardtable.training.cells import cells_of
from cardtable.training.deviations import index_lessons
from cardtable.training.drills import Drill, why_not_drill
from cardtable.training.schedule import Mastery
from cardtable.tui.keys import Command
from cardtable.tui.lists import first_in_sight
from cardtable.tui.paint.canvas import Canvas, Line, Span, first_that_fits, wrapped
from cardtable.tui.paint.faces import Drawn
from cardtable.tui.paint.hands import draw_hand, hand_width
from cardtable.tui.paint.ink import Ink
from cardtable.tui.rooms.room import Room
from cardtable.tui.rooms.train import words
from cardtable.tui.rooms.train.drill import largest_cards, paint_rows, said
from cardtable.tui.rooms.train.view import TrainView

_DRILLS = tuple(Drill)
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


class MenuView(TrainView):
    TITLE = "Drills"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._chosen = 0
        self._recent: dict[Drill, scores.Answers] = {}

    def arrive(self) -> None:
        self._recent = {drill: self.trainer.answers(drill, scores.RECENT) for drill in Drill}

    def commands(self) -> list[Command]:
        return [
            Command(("enter",), partial(self._start, self._chosen), "Start"),
            Command(("down",), partial(self._move, 1), "Choose", spare=1, caption="↑↓"),
            Command(("up",), partial(self._move, -1)),
        ]

    def paint(self, canvas: Canvas, area: Region) -> None:
        beside = min(area.width - _LIST_WIDTH - 4, 56)
        beside = beside if beside >= _LEAST_SHOWCASE and area.height >= 13 else 0
        width = min(area.width - 2, _LIST_WIDTH)
        left = (area.width - width - beside - 2 * bool(beside)) // 2
        self._paint_list(canvas, Region(left, area.y, width, area.height))
        if beside:
            self._paint_showcase(canvas, Region(left + width + 2, area.y, beside, area.height))

    def _paint_list(self, canvas: Canvas, area: Region) -> None:
        """Short of height, only the chosen drill has its line, at the foot of the list."""
        each = max(1, min(3, area.height // len(_DRILLS)))
        shown = min(len(_DRILLS), area.height - 1)
        height = shown * each + {1: 1, 2: 0, 3: -1}[each]
        first = first_in_sight(self._chosen, len(_DRILLS), shown)
        top = area.y + (area.height - height + 1) // 2
        for row, index in enumerate(range(first, first + shown)):
            entry = Region(area.x, top + row * each, area.width, min(each, 2))
            self._paint_entry(canvas, entry, index)
        if each == 1:
            canvas.centred(top + shown, [self._about(_DRILLS[self._chosen])], area)

    def _paint_entry(self, canvas: Canvas, entry: Region, index: int) -> None:
        drill, chosen = _DRILLS[index], index == self._chosen
        suits = why_not_drill(drill, self.trainer.rules) is None
        if chosen:
            canvas.fill(entry, Ink.PANEL)
        ink = Ink.GOLD if chosen else Ink.TEXT if suits else Ink.SOFT
        name = f"{'▸' if chosen else ' '} {words.NAMES[drill]}"
        end = canvas.text(entry.x, entry.y, name, ink, suits)
        standing = self._standing(drill) if suits else said("not at this table", "not here")
        canvas.right(entry.right - 1, entry.y, first_that_fits(entry.right - end - 2, *standing))
        if entry.height > 1:
            line = first_that_fits(entry.width - 3, [self._about(drill)])
            canvas.line(entry.x + 2, entry.y + 1, line)
        canvas.clickable(entry, partial(self._start, index))

    def _paint_showcase(self, canvas: Canvas, area: Region) -> None:
        drill = _DRILLS[self._chosen]
        cards: tuple[Drawn, ...] = parse_cards(_EMBLEMS[drill]) or (FACE_DOWN,) * 3
        size = largest_cards(area.width + 2, area.height - 8, 2)
        top = area.y + (area.height - size.height - 6) // 2
        width = hand_width(len(cards), size, area.width - 1)
        place = Region(area.x + (area.width - width) // 2, top, width, size.height)
        draw_hand(canvas, place, cards, size)
        canvas.clickable(place, partial(self._start, self._chosen))
        below = Region(area.x, place.bottom + 1, area.width, 5)
        if reason := why_not_drill(drill, self.trainer.rules):
            paint_rows(canvas, below, [said(text) for text in wrapped(reason, area.width - 2)])
            return
        rows: list[list[Line]] = []
        if cells := self._cells(drill):
            tally = self.trainer.tally(cells)
            rows += [[words.mastery_bar(tally, min(area.width - 4, 30))]]
            rows += [said(words.mastered_words(tally), ink=Ink.TEXT)]
        if recent := self._recent.get(drill):
            right = words.percent_words(scores.accuracy(recent))
            rows += [said(f"{right} of your last {len(recent)}")]
            if speed := scores.speed(recent):
                rows += [said(f"{words.seconds_words(speed)} each")]
        paint_rows(canvas, below, rows or [said("Not tried yet")])

    def _about(self, drill: Drill) -> Span:
        return Span(why_not_drill(drill, self.trainer.rules) or words.ABOUT[drill], Ink.SOFT)

    def _standing(self, drill: Drill) -> list[Line]:
        cells, recent = self._cells(drill), self._recent.get(drill)
        slipped = self.trainer.slips
        if slips := len(slipped) if drill is Drill.BASIC else sum(c in slipped for c in cells):
            return said(plural(slips, "table mistake"), f"{slips} to fix", ink=Ink.BAD)
        tally = self.trainer.tally(cells)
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

    def _cells(self, drill: Drill) -> tuple[Situation, ...]:
        rules = self.trainer.rules
        return tuple(index_lessons(rules)) if drill is Drill.INDICES else cells_of(drill, rules)

    def _move(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(_DRILLS)

    def _start(self, index: int) -> None:
        self._chosen = index
        self.room.start(_DRILLS[index])
