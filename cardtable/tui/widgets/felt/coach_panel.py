"""What each play is worth, in dollars, and what a mistake cost."""

from functools import partial

from textual.geometry import Region
from textual.message import Message

from cardtable.blackjack.actions import Play
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import PLAY_NAMES
from cardtable.coach.count import signed_count, true_count_words
from cardtable.coach.grading import habit_words
from cardtable.coach.verdicts import Advice, Mistake, Reason, Standard
from cardtable.common.money import abridged, cost_words, signed, signed_abridged
from cardtable.common.text import percent
from cardtable.tui.art.canvas import Canvas, Line, Span, wrapped
from cardtable.tui.art.ink import Ink
from cardtable.tui.widgets.felt.scene import SceneWidget

_NAME_WIDTH = 13
_LINE_FIGURE = 8
_SAYS = {Standard.BASIC: "The chart", Standard.HILO: "Hi-Lo", Standard.PERFECT: "Perfect play"}


class CoachPanel(SceneWidget):
    SURFACE = Ink.PANEL

    class Chosen(Message):
        """A play in the list was clicked."""

        def __init__(self, play: Play) -> None:
            super().__init__()
            self.play = play

    def paint(self, canvas: Canvas) -> None:
        scene, end = self.scene, canvas.width - 1
        canvas.text(1, 0, "Average" if scene.advice else "Coach", Ink.SOFT)
        if scene.advice is None:
            if scene.view.phase is Phase.BET:
                for y, text in enumerate(
                    wrapped("Deal, and each play's worth shows here.", end - 1), 2
                ):
                    canvas.text(1, y, text, Ink.SOFT)
            return
        canvas.right(end, 0, [Span(f"per {abridged(scene.view.active_bet)}", Ink.SOFT)])
        worths = _worths(scene.view, scene.advice, end - _NAME_WIDTH)
        for y, (play, worth) in enumerate(worths.items(), 1):
            best = play is scene.advice.best
            ink = Ink.GOLD if best else Ink.TEXT
            canvas.text(1, y, f"{'▸' if best else ' '} {PLAY_NAMES[play]}", ink, best)
            canvas.right(end, y, [Span(worth, ink, best)])
            canvas.clickable(Region(0, y, canvas.width, 1), partial(self._choose, play))
        chances = [("Dealer busts", scene.advice.dealer_busts)]
        if Play.HIT in scene.advice.values:
            chances.append(("A hit busts", scene.advice.hit_busts))
        for y, (label, chance) in zip(range(canvas.height - 1, 0, -1), chances, strict=False):
            canvas.text(1, y, label, Ink.SOFT)
            canvas.right(end, y, [Span(percent(chance, 0), Ink.SOFT)])

    def _choose(self, play: Play) -> None:
        self.post_message(self.Chosen(play))


def advice_lines(view: TableView, advice: Advice) -> list[Line]:
    """The panel in one line, with as many plays as fit."""
    entries = [
        Span(f"{PLAY_NAMES[play]} {worth}", Ink.SOFT)
        for play, worth in _worths(view, advice, _LINE_FIGURE).items()
    ]
    best = Span(f"▸ {entries[0].text}", Ink.GOLD, True)
    others = [span for entry in entries[1:] for span in (Span("  "), entry)]
    return [[best, *others[:kept]] for kept in range(len(others), -1, -2)]


def difference_lines(view: TableView, advice: Advice, standard: Standard) -> list[Line]:
    """Nothing when the player's standard and perfect play agree."""
    compared = Standard.BASIC if standard is Standard.PERFECT else standard
    theirs = advice.plays[compared]
    if theirs is advice.best:
        return []
    gain = cost_words((advice.values[advice.best] - advice.values[theirs]) * view.active_bet)
    says, best = f"{_SAYS[compared]} says {PLAY_NAMES[theirs].lower()}", PLAY_NAMES[advice.best]
    return [
        [Span(f"{says}; with the cards seen, {best.lower()} is worth {gain} more.", Ink.GOLD)],
        [Span(f"{says}; exact: {best.lower()}", Ink.GOLD)],
    ]


def mistake_lines(mistake: Mistake) -> list[Line]:
    better, cost = PLAY_NAMES[mistake.better], cost_words(mistake.cost)
    habit = habit_words(mistake.situation, mistake.played)
    lead = [Span("Coach: ", Ink.SOFT), Span(f"{better} was better", Ink.GOLD, True)]
    if entry := mistake.index:
        from cardtable.coach.index_words import threshold_words  # Only a counter needs it.

        index, count = signed_count(entry.index), true_count_words(mistake.true_count)
        told = f"{threshold_words(entry)}; the count was {count}."
        return [
            [*lead, Span(f". {told} It costs {cost} on average.")],
            [*lead, Span(f", by {cost}. {told}")],
            [*lead, Span(f", by {cost}: index {index}, true count {count}.")],
            [lead[1], Span(f": index {index}, count {count}")],
            [Span(better, Ink.GOLD, True), Span(f": index {index}, count {count}")],
        ]
    return [
        [*lead, Span(f". {habit[0].upper()}{habit[1:]} costs {cost} on average.")],
        [*lead, Span(f", by {cost} on average.")],
        [lead[1], Span(f" by {cost} on average")],
        [Span(better, Ink.GOLD, True), Span(f": +{cost} on average")],
    ]


def reason_lines(reason: Reason | None) -> list[Line]:
    return [[Span(words, Ink.SOFT)] for words in (reason.words, reason.short)] if reason else []


def _worths(view: TableView, advice: Advice, room: int) -> dict[Play, str]:
    """Best first. If one figure must be abridged they all are, so that they compare."""
    cents = {play: round(advice.values[play] * view.active_bet) for play in advice.best_first}
    exact = {play: signed(each, exact=True) for play, each in cents.items()}
    if max(map(len, exact.values())) <= room:
        return exact
    return {play: signed_abridged(each) for play, each in cents.items()}
