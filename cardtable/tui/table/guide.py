"""The panel in which Learn's guide speaks. It has the band to itself."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from cardtable.blackjack.actions import Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.view import Phase
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.tui.keys import ANSWERS, caption_for, play_action, pressing
from cardtable.tui.table.scene import Guidance, Scene
from cardtable.tui.text import BAD
from cardtable.tui.widgets.action_button import ActionButton
from cardtable.tui.widgets.words import Words


class Guide(Vertical):
    """Its words, over a row of buttons of which only the one to press is lit."""

    BORDER_TITLE = "Guide"

    def __init__(self) -> None:
        super().__init__(id="guide")
        self._words = Words(id="speech")
        self._plays = {play: ActionButton(f"screen.{play_action(play)}", id=play) for play in Play}
        self._go_on = ActionButton(pressing("enter"), "Go on", "Enter", classes="primary")
        self._move_on = ActionButton(f"screen.{play_action(Play.NO)}", classes="quiet")
        self._buttons = Horizontal(*self._plays.values(), self._go_on, self._move_on, id="choices")

    def compose(self) -> ComposeResult:
        yield from (self._words, self._buttons)

    def show(self, scene: Scene, guidance: Guidance) -> None:
        wordings = guidance.words
        if scene.notice:
            refusal = Content.styled(scene.notice, BAD)
            wordings = [*(refusal + "\n" + each for each in wordings), refusal]
        self._words.say(*wordings)
        self._buttons.visible = bool(guidance.words)
        if guidance.words:
            self._offer(scene, guidance)

    def _offer(self, scene: Scene, guidance: Guidance) -> None:
        phase, legal, suggested = scene.view.phase, legal_plays(scene.view), guidance.play
        self._go_on.display = phase is Phase.BET
        self._move_on.display = is_missed = phase is Phase.BET and Play.NO in guidance.offered
        self._go_on.offer("Try again" if is_missed else "Go on", "Enter")
        self._move_on.offer("Move on", caption_for(Play.NO, scene.keymap))
        for play, button in self._plays.items():
            is_due = phase is (Phase.INSURANCE if play in ANSWERS else Phase.PLAY)
            button.display = is_due and play in guidance.offered
            button.set_class(play is suggested, "primary")
            button.set_class(play is not suggested, "quiet")
            name = PLAY_NAMES[play].upper() if play is suggested else PLAY_NAMES[play]
            button.offer(name, caption_for(play, scene.keymap), enabled=play in legal)
