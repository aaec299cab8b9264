"""The band between the dealer's cards and the player's, where everything is said and asked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Digits

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import PLAY_NAMES, insurance_words
from cardtable.common.money import Cents, signed, signed_abridged
from cardtable.tui.art.colours import Ink
from cardtable.tui.art.look import look_of
from cardtable.tui.keys import ANSWERS, caption_for, play_action
from cardtable.tui.pictures.placed import Pictured, Placed, in_pixels
from cardtable.tui.table import words
from cardtable.tui.table.corners import worths_in_a_line
from cardtable.tui.table.guide import Guide
from cardtable.tui.table.scene import Scene
from cardtable.tui.table.side_spots import win_words
from cardtable.tui.table.words import WIDE_DOT, Question, Triumph
from cardtable.tui.text import BAD, GOLD, GOOD, LINE, SOFT, Wordings, stacked, styled
from cardtable.tui.vector.table import Plaque, Printing
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.base import PlainWidget, Pool, shown_first
from cardtable.tui.widgets.motion import Mover, eased
from cardtable.tui.widgets.words import Words

_LEAST_ARC_ROWS = 3
_LONGEST_FIGURE = len("+1,000.50")
_ORNAMENT = Content.assemble(("─" * 12, LINE), ("  ♠ ♥ ♦ ♣  ", SOFT), ("─" * 12, LINE))
_TITLES = {
    Triumph.BLACKJACK: Content.styled("★  B L A C K J A C K  ★", GOLD),
    Triumph.BIG_WIN: Content.styled("B I G   W I N", GOOD),
}


class Remark(NamedTuple):
    """One thing to say. It may run on over so many `rows`, and rows go by `rank`, lowest first."""

    wordings: Wordings
    rank: int
    rows: int = 1


class Remarks(PlainWidget):
    """Several remarks, one under another, each as fully as the rows left to it allow."""

    remarks: reactive[Sequence[Remark]] = reactive(())

    @property
    def rows_said(self) -> int:
        return sum(rows for _, rows in self._said())

    def render(self) -> Content:
        return stacked(words for words, _ in self._said())

    def _said(self) -> list[tuple[Content, int]]:
        width, rows_left = self.size
        said: dict[int, tuple[Content, int]] = {}
        for at, remark in sorted(enumerate(self.remarks), key=lambda each: each[1].rank):
            if remark.wordings and rows_left > 0 and width:
                said[at] = _, rows = _fitted(remark.wordings, width, min(remark.rows, rows_left))
                rows_left -= rows
        return [said[at] for at in sorted(said)]


class Takings(Digits, Mover):
    """What the round won or lost, in large figures that count up."""

    cents: reactive[Cents] = reactive(0)

    def watch_cents(self, cents: Cents) -> None:
        self.set_class(cents > 0, "-won")
        self.update(_figure(cents) if cents else "")

    def watch_progress(self, progress: float) -> None:
        whole = _figure(self.cents) if self.cents else ""
        so_far = int(self.cents * eased(progress) / 100) * 100
        counted = _figure(so_far) if so_far else ""
        self.update(counted.rjust(len(whole)) if progress < 1 else whole)


class Band(Vertical, Pictured):
    """It has a page for talk and the plays, and one each for a question, the result and a guide.

    The answers and the plays are on different rows, so that no cell is both.
    """

    def __init__(self) -> None:
        super().__init__()
        self._plays = {
            play: ActionButton(f"screen.{play_action(play)}", classes=play)
            for play in Play
            if play not in ANSWERS
        }
        self._talk, self._worths = Remarks(), Words(id="worths")
        self._play_row = Horizontal(*self._plays.values(), classes="buttons")
        self._question, self._explanation = Words(), Words()
        self._answers = ActionButton("", classes="yes"), ActionButton("", classes="no")
        answers = Horizontal(*self._answers, classes="buttons")
        self._result, self._takings = Remarks(), Takings()
        self._guides = Pool(Guide, id="guides")
        self._page, self._printing = "talk", words.printing_for(Rules())
        self._pages: dict[str, Widget] = {
            "talk": Vertical(self._talk, self._worths, self._play_row, id="talk"),
            "question": Vertical(self._question, answers, self._explanation, id="question"),
            "result": Horizontal(self._takings, self._result, id="result"),
            "guide": self._guides,
        }

    def compose(self) -> ComposeResult:
        talk, *others = self._pages.values()
        yield from (talk, *shown_first(*others))

    def show(self, scene: Scene) -> None:
        motion, view = scene.motion, scene.view
        if motion and isinstance(
            motion.event, ev.RoundSettled | ev.RoundOpened | ev.SideBetSettled
        ):
            view = motion.after
        if scene.question:
            self._ask(scene, scene.question)
        elif scene.guidance:
            self._turn_to("guide")
            self._guides.use(1)[0].show(scene, scene.guidance)
        elif offer := words.offer_in(view):
            self._ask(scene, offer)
        elif view.net is None:
            self._show_talk(scene, view)
        else:
            self._show_result(scene, view)

    def start(self, event: ev.Event, seconds: float) -> None:
        if isinstance(event, ev.RoundSettled):
            self._takings.move(seconds)

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        inks, page = look_of(self.app.current_theme).picture_colours, self._pages[self._page]
        if self._page == "talk":
            rows = self.size.height * 3 // 5
            headline, *terms = self._printing
            colours = inks[Ink.GOLD], inks[Ink.SOFT]
            printing = Printing(headline, tuple(terms), *colours, rows < _LEAST_ARC_ROWS)
            # It makes way for any words that need its rows.
            if self._talk.region.bottom - self._talk.rows_said >= self.region.y + rows:
                yield Placed(printing, box._replace(height=rows * cell.height))
        elif self._page != "guide":
            rim = Ink.GOLD if page.has_class("-blackjack") else Ink.LINE
            rim = Ink.GOOD if page.has_class("-big-win") else rim
            margin = min(cell.height * 2 // 3, page.styles.gutter.top * cell.height)
            place = in_pixels(page.content_region, cell).grow((margin, cell.width * 3 // 2) * 2)
            yield Placed(Plaque(inks[Ink.PANEL], inks[rim]), place)

    def _turn_to(self, page: str) -> None:
        self._page = page
        for name, each in self._pages.items():
            each.display = name == page

    def _show_talk(self, scene: Scene, view: TableView) -> None:
        self._turn_to("talk")
        remarks = [
            Remark(scene.coaching, 2, rows=2),
            Remark(win_words(view), 3, rows=2),
            Remark(scene.aside, 3),
            Remark(scene.prompt or _insurance_result(view), 1),
            _notice(scene),
        ]
        if not look_of(self.app.current_theme).has_pictures:
            ornament = Remark([_ORNAMENT] if view.phase is Phase.BET else (), 6)
            # The print keeps to the row that it has above one remark.
            said = remarks if _says_anything(remarks) else [Remark([Content(" ")], 5)]
            remarks = [ornament, Remark(words.printed_rules(view.rules, scene.room), 4), *said]
        self._talk.remarks, self._printing = remarks, words.printing_for(view.rules, scene.room)
        self._worths.set_class(scene.advice is not None, "-told")
        self._worths.say(*worths_in_a_line(view, scene.advice) if scene.advice else ())
        self._offer_plays(scene, view)

    def _offer_plays(self, scene: Scene, view: TableView) -> None:
        is_asking = view.phase is Phase.PLAY
        # The buttons stay as they were while a card that was asked for is on its way.
        is_waiting = self._play_row.visible and view.active is not None
        self._play_row.visible = is_asking or is_waiting
        self._play_row.display = view.phase is not Phase.BET
        if is_asking:
            legal = legal_plays(view)
            for play, button in self._plays.items():
                button.offer(
                    PLAY_NAMES[play], caption_for(play, scene.keymap), enabled=play in legal
                )

    def _ask(self, scene: Scene, question: Question) -> None:
        self._turn_to("question")
        self._question.say(*question.words)
        said = _notice(scene).wordings or scene.coaching or scene.prompt or question.explanation
        self._explanation.say(*said)
        legal = ANSWERS if scene.question else legal_plays(scene.view)
        answers = zip(self._answers, ANSWERS, (question.yes, question.no), strict=True)
        for button, play, (label, action) in answers:
            button.action = f"screen.{action}"
            button.offer(label, caption_for(play, scene.keymap), enabled=play in legal)

    def _show_result(self, scene: Scene, view: TableView) -> None:
        assert view.net is not None
        self._turn_to("result")
        others = [Remark(win_words(view), 4), Remark(scene.coaching, 3, rows=2)]
        others += [Remark(scene.aside, 4), _notice(scene)]
        self._result.remarks = [*_result_and_prompt(scene, view), *others]
        self._takings.cents = view.net
        is_wordy = bool(view.insurance or view.side_bets or scene.prompt)
        page, triumph = self._pages["result"], words.triumph_of(view)
        page.set_class(triumph is Triumph.BLACKJACK, "-blackjack")
        page.set_class(triumph is Triumph.BIG_WIN, "-big-win")
        page.set_class(is_wordy or _says_anything(others), "-wordy")
        page.set_class(not view.net or look_of(self.app.current_theme).ascii, "-no-figure")


def _result_and_prompt(scene: Scene, view: TableView) -> list[Remark]:
    """They share a row when the coach needs the other two."""
    results, rows = words.result_words(view), 1
    if triumph := words.triumph_of(view):
        between, rows = ("  ", 1) if scene.coaching else ("\n", 2)
        results = [*(_TITLES[triumph] + between + each for each in results), *results]
    if scene.coaching and scene.prompt:
        joined = (each + WIDE_DOT + prompt for prompt in scene.prompt for each in results)
        return [Remark([*joined, *scene.prompt], 1)]
    return [Remark(results, 2, rows), Remark(scene.prompt, 1, rows=2)]


def _insurance_result(view: TableView) -> Wordings:
    told = insurance_words(view.spots)
    return styled(SOFT, told) if told else ()


def _says_anything(remarks: Sequence[Remark]) -> bool:
    return any(remark.wordings for remark in remarks)


def _fitted(wordings: Wordings, width: int, rows: int) -> tuple[Content, int]:
    for each in wordings:
        if (height := each.get_height({}, width)) <= rows:
            return each, height
    lines = [line.truncate(width, ellipsis=True) for line in wordings[-1].wrap(width)]
    return stacked(lines[:rows]), rows


def _notice(scene: Scene) -> Remark:
    return Remark(styled(BAD, scene.notice) if scene.notice else (), 0, rows=3)


def _figure(cents: Cents) -> str:
    figure = signed(cents).replace("$", "")
    return figure if len(figure) <= _LONGEST_FIGURE else signed_abridged(cents).replace("$", "")
