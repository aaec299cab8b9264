"""The list of drills, and the chosen one: what it is, and where the player stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardtable.blackjack.view import FACE_DOWN
from cardtable.blackjack.words import table_name
from cardtable.cards.notation import parse_cards
from cardtable.common.text import plural
from cardtable.training import scores
from cardtable.training.drills import ABOUT, NAMES, Drill, why_not_drill
from cardtable.training.schedule import Mastery
from cardtable.training.trainer import Trainer
from cardtable.tui.cards.hand import Hand
from cardtable.tui.lists import next_after
from cardtable.tui.text import BAD, GOLD, GOOD, SOFT, TEXT, Wordings, stacked, styled
from cardtable.tui.train import DRILLS
from cardtable.tui.train.drill import percent_words, seconds_words
from cardtable.tui.views import View
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.attempts import attempt
from cardtable.tui.widgets.words import Meter, Words

NAME_WIDTH = 20

_STANDING_WIDTH = 13
_HEADINGS = {Drill.BASIC: "THE CHART", Drill.COUNTDOWN: "THE COUNT"}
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
    Drill.CASINO: "AS JS",
}


class TrainView(View):
    """Its screen hands it a new `trainer` when the table changes."""

    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self.trainer = trainer

    def status(self) -> Wordings:
        name = table_name(self.trainer.rules)
        return styled(SOFT, f"For the {name} table", name)


class DrillList(OptionList, can_focus=False):
    """A row for each drill: its name, and then some figures."""

    def __init__(self, headings: dict[Drill, str]) -> None:
        options: list[Option] = []
        for drill in Drill:
            if drill in headings:
                gap = "\n" if options else ""
                options.append(Option(Content(f"{gap}  {headings[drill]}"), disabled=True))
            options.append(Option(Content(NAMES[drill]), id=drill))
        super().__init__(*options)

    def show(self, chosen: Drill, figures: Mapping[Drill, Content]) -> None:
        for drill in Drill:
            lead, style = ("▸", GOLD) if drill is chosen else (" ", TEXT)
            name = Content.styled(f"{lead} {NAMES[drill]}".ljust(NAME_WIDTH), style)
            # Contents are equal when their letters are, and here the style goes with those.
            if (row := name + figures[drill]) != self.get_option(drill).prompt:
                self.replace_option_prompt(drill, row)
        self.highlighted = self.get_option_index(chosen)


class DrillChooser(TrainView):
    """A view with a list of the drills, of which one is `chosen`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start"),
        Binding("down", "move(1)", "Choose", key_display="↑↓"),
        Binding("up", "move(-1)"),
    ]

    @dataclass
    class Started(Message):
        drill: Drill

    chosen = Drill.BASIC

    def click_on(self, drill: Drill) -> None:
        self.chosen = drill

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        attempt(self, lambda: self.click_on(Drill(selected.option_id or self.chosen)))

    def action_move(self, step: int) -> None:
        self.chosen = next_after(Drill, self.chosen, step)

    def action_start(self) -> None:
        self.post_message(self.Started(self.chosen))


class MenuView(DrillChooser):
    TITLE = DRILLS

    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer)
        self._recent: dict[Drill, scores.Answers] = {}
        self._standings = dict.fromkeys(Drill, Content())
        self._list, self._hand, self._meter = DrillList(_HEADINGS), Hand(), Meter()
        self._about, self._record = Words(classes="about"), Words(classes="record")
        self._start = ActionButton("focused.start", "Start", "Enter", classes="primary")

    def compose(self) -> ComposeResult:
        self._meter.ink = GOOD
        chosen = self._hand, self._about, self._meter, self._record, Center(self._start)
        yield Horizontal(
            Vertical(self._list, classes="drills"), Vertical(*chosen, classes="chosen-drill")
        )

    def arrive(self) -> None:
        self._recent = {drill: self.trainer.answers(drill, scores.RECENT) for drill in Drill}
        self._standings = {drill: self._standing(drill) for drill in Drill}

    def click_on(self, drill: Drill) -> None:
        self.chosen = drill
        self.action_start()

    @on(events.Click, "PlayingCard")
    def start_at_a_click(self) -> None:
        self.action_start()

    def update_scene(self) -> None:
        drill = self.chosen
        why_not, tally = why_not_drill(drill, self.trainer.rules), self.trainer.tally_of(drill)
        self._list.show(drill, self._standings)
        self._hand.show(parse_cards(_EMBLEMS[drill]) or (FACE_DOWN,) * 3)
        about = Content(why_not or ABOUT[drill])
        self._about.say(stacked([Content.styled(NAMES[drill], GOLD), about]), about)
        self._meter.visible = bool(tally) and not why_not
        self._meter.share = tally[Mastery.MASTERED] / max(1, tally.total())
        self._record.say(Content() if why_not else self._record_of(drill))
        self._start.disabled = why_not is not None

    def _record_of(self, drill: Drill) -> Content:
        lines = []
        if tally := self.trainer.tally_of(drill):
            lines.append(f"{tally[Mastery.MASTERED]} of {tally.total()} mastered")
        if (recent := self._recent.get(drill)) and drill is Drill.CASINO:
            lines.append(f"Passed {sum(each.right for each in recent)} of {len(recent)}")
        elif recent:
            speed = scores.speed(recent)
            right = f"{percent_words(scores.accuracy(recent))} of your last {len(recent)}"
            lines.append(f"{right} · {seconds_words(speed)}" if speed else right)
        return Content("\n".join(lines) or "Not tried yet")

    def _standing(self, drill: Drill) -> Content:
        tally, recent = self.trainer.tally_of(drill), self._recent.get(drill)
        if why_not_drill(drill, self.trainer.rules):
            words, style = "not here", SOFT
        elif made := self.trainer.mistakes_in(drill):
            words, style = plural(made, "mistake"), BAD
        elif mastered := tally[Mastery.MASTERED]:
            words, style = f"✓ {mastered} of {tally.total()}", GOOD
        elif met := tally.total() - tally[Mastery.NEW]:
            words, style = f"{met} tried", SOFT
        elif recent and drill is Drill.CASINO:
            words, style = ("✓ passed", GOOD) if recent[-1].right else ("not passed", SOFT)
        elif recent:
            words, style = f"{percent_words(scores.accuracy(recent))} right", SOFT
        else:
            words, style = "", SOFT
        return Content.styled(words.rjust(_STANDING_WIDTH), style)
