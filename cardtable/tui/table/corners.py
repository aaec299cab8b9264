"""What stands to either side of the dealer: the placard or the coach, and the shoe."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Play
from cardtable.blackjack.events import Result
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import limits_words, play_names, table_name
from cardtable.coach.count import count_of, signed_count, true_count_words
from cardtable.coach.grading import worths
from cardtable.coach.verdicts import Advice
from cardtable.common.money import Cents, abridged, signed, signed_abridged
from cardtable.common.text import percent, plural
from cardtable.settings import CountMode
from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.shoe import TRAY_WIDTH, draw_riffle, draw_shoe, draw_tray
from cardtable.tui.lists import ever_fewer
from cardtable.tui.pictures.placed import Placed, in_pixels
from cardtable.tui.pictures.shoe import refilling_pictures, shoe_pictures, tray_pictures
from cardtable.tui.table.scene import Scene
from cardtable.tui.text import (
    BAD,
    GOLD,
    GOOD,
    SOFT,
    STRONG,
    TEXT,
    Wordings,
    bar,
    money_style,
    pill,
    stacked,
    styled,
)
from cardtable.tui.widgets.prop import Prop
from cardtable.tui.widgets.words import Words

# The widths that the style sheet may give a corner.
_COACH_WIDTHS, _SHOE_WIDTHS = (21, 17, 16, 14), (34, 27, 21, 17)
_END_WIDTH = 6
_RECENT_SHOWN = 8
_RESULT_MARKS = {
    Result.BLACKJACK: Content.styled("★", GOLD),
    Result.WIN: Content.styled("W", GOOD),
    Result.PUSH: Content.styled("P", SOFT),
    Result.LOSS: Content.styled("L", BAD),
}


class Placard(Words):
    """The coach's figures while a hand is played with it open, and otherwise what table this is."""

    def show(self, scene: Scene) -> None:
        if scene.advice:
            self.say(*_advice_words(scene.view, scene.advice))
        elif scene.is_coach_open and scene.view.phase is not Phase.BET:
            self.say(Content.styled("Coach", SOFT))
        else:
            self.say(*(scene.corner or _placard_words(scene.view)))


class ShoeAndTray(Prop):
    """The shoe and the discard tray, as shares of all the cards. In motion, it is the shuffle."""

    left = reactive(1.0)
    before_cut = reactive(0.0)
    discarded = reactive(0.0)
    is_tray_alone = reactive(False)
    behind_cut: float | None = None

    def pictures(self, box: Region, cell: Size) -> Iterator[Placed]:
        refilled = self.progress if self.is_moving else 0
        discarded = self.discarded * (1 - refilled)
        if self.is_tray_alone:
            tray = in_pixels(self._lone_tray, cell).shrink((0, cell.width // 2) * 2)
            yield from tray_pictures(tray.translate(box.offset), discarded, self.look)
            return
        shoe, tray = box.split_vertical(box.width * 7 // 10)
        shoe = shoe.shrink((cell.height // 4, cell.width // 2, 0, 0))
        tray = tray.shrink((cell.height // 2, cell.width // 3, cell.height // 3, cell.width // 2))
        left = self.left + refilled * self.discarded
        yield from shoe_pictures(shoe, left, self.behind_cut, self.look)
        yield from tray_pictures(tray, discarded, self.look)
        if self.is_moving:
            yield from refilling_pictures(tray, shoe, self.progress, self.look)

    def paint(self, canvas: Canvas) -> None:
        if self.is_pictured:
            return
        if self.is_moving:
            draw_riffle(canvas, canvas.region, self.progress)
            return
        if self.is_tray_alone:
            tray = self._lone_tray
            draw_tray(canvas, tray.x, 0, tray.height, self.discarded, tray.width)
            return
        draw_shoe(canvas, canvas.width - TRAY_WIDTH - 2, self.left, self.before_cut)
        draw_tray(canvas, canvas.width - TRAY_WIDTH - 1, 0, canvas.height, self.discarded)

    @property
    def _lone_tray(self) -> Region:
        width = min(self.size.width, 2 * self.size.height + 2)
        return Region((self.size.width - width) // 2, 0, width, self.size.height)


class Shoe(Vertical):
    """The shoe and the tray with their labels, and under them the count."""

    def __init__(self) -> None:
        super().__init__()
        self._prop, self._words = ShoeAndTray(), Words(id="shoe-words")
        self._brief = Words(id="shoe-brief")

    def compose(self) -> ComposeResult:
        yield from (self._prop, self._words, self._brief)

    def show(self, scene: Scene) -> None:
        view, prop = scene.view, self._prop
        size = view.rules.shoe_size
        prop.left, prop.discarded = view.undealt / size, view.discards / size
        prop.before_cut = view.before_cut / size
        cut = view.rules.cut_position
        prop.behind_cut = 1 - cut / size if cut else None
        prop.is_tray_alone = scene.is_bare
        self.set_class(scene.count is CountMode.SHOWN, "-counting")
        self.set_class(scene.is_bare, "-bare")
        self._words.say(*(words for width in _SHOE_WIDTHS for words in _shoe_words(scene, width)))
        self._brief.say(*_shoe_in_brief(scene))

    @property
    def mouth(self) -> Region:
        """Where a card leaves the shoe."""
        return (self._prop.region or self._brief.region)._replace(width=_END_WIDTH)

    @property
    def tray(self) -> Region:
        whole = self._prop.region or self._brief.region
        return self.mouth.translate((whole.width - _END_WIDTH, 0))

    def start(self, event: ev.Event, seconds: float) -> None:
        if isinstance(event, ev.Shuffled | ev.DiscardsShuffled):
            self._prop.move(seconds)


def _placard_words(view: TableView) -> Wordings:
    rules = view.rules
    name = Content.styled(table_name(rules).upper(), GOLD)
    decks, limits = plural(rules.decks, "deck"), limits_words(rules)
    marks = Content(" ").join(_RESULT_MARKS[each] for each in view.recent[-_RECENT_SHOWN:])
    recent = [Content(), Content.styled("Last rounds", SOFT), marks] if view.recent else []
    terms = [
        [name, *(Content.styled(words, SOFT) for words in lines if words)]
        for lines in ((decks, limits and f"Bets {limits}"), (decks, limits), (decks,))
    ]
    return [*(stacked([*lines, *recent]) for lines in terms), *map(stacked, terms), name]


def _advice_words(view: TableView, advice: Advice) -> Wordings:
    names, cents = play_names(is_even_money(view)), worths(view, advice)
    best, word = pill(names[advice.best].upper()), Content.styled(names[advice.best], GOLD)
    chances = {"Dealer busts": advice.dealer_busts}
    if view.phase is Phase.INSURANCE:
        chances = {"Dealer blackjack": advice.dealer_natural}
    elif Play.HIT in advice.values:
        chances["A hit busts"] = advice.hit_busts
    per_bet = Content.styled(f"Average per {abridged(view.active_bet)}", SOFT)
    styles = {play: GOLD if play is advice.best else TEXT for play in cents}
    wordings = []
    for width in _COACH_WIDTHS:
        figures = {play: signed(each, exact=True) for play, each in cents.items()}
        # If one figure must be abridged they all are, so that they compare.
        if any(len(f"{names[play]} {figure}") + 1 > width for play, figure in figures.items()):
            figures = {play: signed_abridged(each) for play, each in cents.items()}
        plays = [
            _row(names[play], figure, width, styles[play], styles[play])
            for play, figure in figures.items()
        ]
        risks = [_row(words, percent(each, 0), width, SOFT) for words, each in chances.items()]
        lead = best + " is best" if best.cell_length + len(" is best") <= width else best
        # Short of rows, the best play and its worth share one, and then the last rows go.
        rows = [best + plays[0][best.cell_length :], *plays[1:], *risks[::-1]]
        wordings += [
            stacked([lead, per_bet, *plays, *risks[::-1]]),
            stacked([lead, *plays, *risks[::-1]]),
            *map(stacked, ever_fewer(rows, least=2)),
        ]
    return [*wordings, *(stacked([Content.styled("Best:", SOFT), each]) for each in (best, word))]


def worths_in_a_line(view: TableView, advice: Advice) -> Wordings:
    """For a table whose corner has no room for them: as many plays as fit, the best first."""
    names = play_names(is_even_money(view))
    entries = [
        Content.styled(f"{names[play]} {_brief(cents)}", GOLD if play is advice.best else SOFT)
        for play, cents in worths(view, advice).items()
    ]
    return [Content("  ").join(kept) for kept in ever_fewer(entries)]


def _brief(cents: Cents) -> str:
    exact = signed(cents, exact=True)
    return exact if len(exact) <= len("-$100.00") else signed_abridged(cents)


def _shoe_words(scene: Scene, width: int) -> Wordings:
    view, is_quiz = scene.view, scene.count is CountMode.QUIZ
    labels = Content.styled("Shoe" + "Discards".rjust(width - len("Shoe")), SOFT)
    held = plural(view.rules.decks, "deck") + " in all" if is_quiz else plural(view.undealt, "card")
    heading = [labels, Content(held)]
    news = styled(GOLD, told) if (told := _shoe_news(view)) else []
    if scene.is_bare:
        return [stacked([Content.styled("Discards", SOFT), *(news or styled(SOFT, held))])]
    if is_quiz:
        return [stacked([*heading, *news, _row("Count", "hidden", width)])]
    if scene.count is CountMode.OFF:
        return [stacked([*heading, *news])]
    count, edge = count_of(view), scene.next_edge
    whose = "Your edge" if view.phase is Phase.BET else "Edge dealt"
    rows = [
        _row("Running count", signed_count(count.running), width, GOLD),
        _row("True count", true_count_words(count.true), width, STRONG),
        _row("Decks left", f"{count.decks_left:.1f}", width),
        _row(whose, "…", width)
        if edge is None
        else _row(whose, f"{-edge:+z.2%}", width, money_style(-edge)),
    ]
    above = [*heading, *news], [labels, *news], news or [labels]
    return [stacked([*lines, *rows]) for lines in above]


def _shoe_in_brief(scene: Scene) -> Wordings:
    """For a table with no room to draw the shoe."""
    view = scene.view
    shoe = Content.assemble(("Shoe ", SOFT), str(view.undealt))
    if _shoe_news(view):
        shoe = Content.styled("New shoe" if view.shuffled else "Cut card", GOLD)
    if scene.count is CountMode.OFF:
        return [shoe]
    if scene.count is CountMode.QUIZ:
        # The cards left have to be judged by eye, as at a real table.
        tray = bar(1 - view.undealt / view.rules.shoe_size, len("Discards"), STRONG)
        heading = shoe if _shoe_news(view) else Content.styled("Discards", SOFT)
        decks = Content.styled(plural(view.rules.decks, "deck"), SOFT)
        return [stacked([heading, tray, decks])]
    count = count_of(view)
    running = Content.assemble(("RC ", SOFT), (signed_count(count.running), GOLD))
    return [stacked([shoe, running, Content.assemble(("TC ", SOFT), true_count_words(count.true))])]


def _shoe_news(view: TableView) -> str:
    if not view.rules.cut_position:
        return ""
    if view.shuffled and view.phase is Phase.BET:
        return "Just shuffled"
    return "" if view.before_cut else "Cut card is out"


def _row(
    label: str, figure: str, width: int, style: str = TEXT, label_style: str = SOFT
) -> Content:
    return Content.assemble((label, label_style), (f" {figure}".rjust(width - len(label)), style))
