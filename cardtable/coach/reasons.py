"""Why the coach advises a play, in one plain line made from the figures for this position.

Each names what to do and the one thing about the hand that decides it, for a beginner to keep.
An argument is offered only where the figures bear out its words. Depleted shoes make odd plays
right, so none rests on what is usually so. The last one offered always holds.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import ACE, DEALER_STANDS, Hand, value_of
from cardtable.blackjack.legality import is_even_money
from cardtable.blackjack.settling import INSURANCE_ODDS
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import DOING, offer_words, play_names
from cardtable.coach.chart import hand_to_play
from cardtable.coach.verdicts import TIE, Advice, Figure, Reason, Standard
from cardtable.common.text import percent
from cardtable.deck import Card

WIDTH, SHORT_WIDTH = 76, 38

_MOST_PLACES = 2
# A double that falls further short than this, in bets, tempts nobody.
_TEMPTING = 0.05
_OPPOSITES = {Play.HIT: Play.STAND, Play.STAND: Play.HIT}
_SECOND_BETS = frozenset({Play.DOUBLE, Play.SPLIT})
# A smaller difference in how often hands win would persuade nobody.
_CLEAR = 0.03
_WORTH_A_MENTION = 0.1
_CLOSE_CALL = 0.01
_OFTEN = 1 / 3
_BREAK_EVEN = Figure("break even", 1 / (INSURANCE_ODDS + 1))
# A refund rounds down, so that of a bet of a few cents is well short of half.
_LEAST_CALLED_HALF = -0.505


class Argument(NamedTuple):
    """Two wordings, with a numbered gap for each figure. Two figures are there to be compared."""

    words: str
    short: str
    figures: tuple[Figure, ...] = ()


Arguments = Iterator[Argument]


class Contrast(NamedTuple):
    """How often the advised play would `win` or `lose`, then how often its rival would."""

    verb: str
    figures: tuple[Figure, Figure]


class Case:
    """The case for the advised `play` against its `rival`, which it beats by `gain` bets."""

    def __init__(self, view: TableView, advice: Advice, play: Play, rival: Play) -> None:
        self.view, self.advice, self.play, self.rival = view, advice, play, rival
        self.hand, self.is_even_money = hand_to_play(view), is_even_money(view)
        self.gain = advice.values[play] - advice.values[rival]
        self.total = f"{'soft ' * self.hand.soft}{self.hand.total}"
        self.dealer = f"dealer's {_card_name(view.dealer_shown[0])}"
        self.hit_busts = Figure("hit busts", advice.hit_busts)
        self.dealer_busts = Figure("dealer busts", advice.dealer_busts)
        self.dealer_natural = Figure("dealer natural", advice.dealer_natural)
        self.margin = Figure("extra worth", abs(self.gain))

    def doing(self, play: Play) -> str:
        return "even money" if self.is_even_money and play is Play.YES else DOING[play]

    def wins(self, play: Play) -> Figure:
        return Figure(f"{play} wins", self.advice.chances[play].wins)

    def loses(self, play: Play) -> Figure:
        return Figure(f"{play} loses", self.advice.chances[play].loses)

    def worth(self, play: Play) -> Figure:
        return Figure(f"{play} worth", self.advice.values[play])

    def lead(self, play: Play) -> float:
        """How much more often it wins than loses."""
        return self.wins(play).value - self.loses(play).value

    @property
    def extra_wins(self) -> float:
        return self.wins(self.play).value - self.wins(self.rival).value

    @property
    def contrast(self) -> Contrast | None:
        """None unless the advised play does better hand for hand, whatever is bet."""
        advantage = self.lead(self.play) - self.lead(self.rival)
        if advantage <= TIE:
            return None
        # Wins are easier to picture, so they need tell only a fair part of the story.
        if self.extra_wins >= advantage / 3:
            return Contrast("win", (self.wins(self.play), self.wins(self.rival)))
        return Contrast("lose", (self.loses(self.play), self.loses(self.rival)))


def reason_for(
    view: TableView, advice: Advice, standard: Standard = Standard.BASIC, played: Play | None = None
) -> Reason:
    """Why the standard's play beats the one `played`, or else the likeliest other.

    If with these cards it does not, the reason says that instead.
    """
    play = advice.plays[standard]
    rival = played if played not in (None, play) else _likeliest_rival(advice, play)
    if rival is None:
        return Reason(play, None, *_forced_words(hand_to_play(view)))
    case = Case(view, advice, play, rival)
    return next(filter(None, (_worded(case, each) for each in _arguments_for(case))))


def _likeliest_rival(advice: Advice, play: Play) -> Play | None:
    others = [other for other in advice.best_first if other is not play]
    if not others:
        return None
    second = others[0]
    gap = advice.values[play] - advice.values[second]
    tempts = gap <= 0 or second is Play.SPLIT or (second is Play.DOUBLE and gap < _TEMPTING)
    return second if tempts or _OPPOSITES.get(play) not in others else _OPPOSITES[play]


def _forced_words(hand: Hand) -> tuple[str, str]:
    if hand.is_natural:
        return "A blackjack is the best hand there is.", "Nothing beats a blackjack"
    if hand.is_split_ace:
        return "Split aces get one card each, so you can only stand.", "Split aces get one card"
    return "No card can improve on 21.", "No card can improve on 21"


def _worded(case: Case, argument: Argument) -> Reason | None:
    """None if it does not fit, or if the figures that it compares would read the same."""
    for places in range(_MOST_PLACES + 1):
        written = [_written(figure, places) for figure in argument.figures]
        if len({each.lstrip("<>") for each in written}) < len(written):
            continue
        words, short = (text.format(*written) for text in (argument.words, argument.short))
        if len(words) <= WIDTH and len(short) <= SHORT_WIDTH:
            return Reason(case.play, case.rival, words, short, argument.figures)
    return None


def _written(figure: Figure, places: int) -> str:
    if not figure.name.endswith("worth"):
        return percent(figure.value, places)
    # The words say whether it is won or lost. It may be a sliver, or more than the whole bet.
    share = abs(figure.value)
    if share < 0.01:
        return percent(share, _MOST_PLACES)
    return percent(share, places) if share < 1 else f"{share:.{places}%}"


def _arguments_for(case: Case) -> Arguments:
    """What can be said for one play against another, the most telling first."""
    plays = {case.play, case.rival}
    if case.gain <= TIE:
        yield from _no_better(case)
        return
    if case.view.phase is Phase.INSURANCE:
        yield from _on_insurance(case)
    elif Play.SURRENDER in plays:
        yield from _on_surrender(case)
    elif plays & _SECOND_BETS:
        yield from _on_second_bet(case)
    elif case.gain >= _CLOSE_CALL:
        yield from (_for_hit if case.play is Play.HIT else _for_stand)(case)
    yield from _on_average(case)


def _for_hit(case: Case) -> Arguments:
    risk, loses = case.hit_busts, case.loses(Play.STAND)
    if risk.value == 0 and case.lead(Play.STAND) < 0:
        yield Argument(
            f"Standing on {case.total} loses {{0}} of the time. A card cannot bust you: take one.",
            "A card cannot bust you, so take one",
            (loses,),
        )
    elif case.hand.total < DEALER_STANDS and case.dealer_busts.value < _OFTEN:
        yield Argument(
            f"The {case.dealer} busts only {{0}} of the time, so {case.total} is too low: "
            "risk a card.",
            "Dealer busts only {0}: risk a card",
            (case.dealer_busts,),
        )
    elif 0 < risk.value < _OFTEN < loses.value:
        yield Argument(
            f"Only {{0}} of cards bust your {case.total}, and standing loses {{1}}: risk a card.",
            "Only {0} of cards bust you: take one",
            (risk, loses),
        )


def _for_stand(case: Case) -> Arguments:
    total, risk = case.total, case.hit_busts
    if risk.value > 0 and case.hand.total < DEALER_STANDS and case.dealer_busts.value > _OFTEN:
        yield Argument(
            f"The {case.dealer} busts {{0}} of the time, so stand and take no risk.",
            "Dealer busts {0}, so take no risk",
            (case.dealer_busts,),
        )
    elif risk.value > _OFTEN:
        words = f"A hit would bust you {{0}} of the time, so keep your {total}."
        yield Argument(words, f"A hit busts you {{0}}: keep your {total}", (risk,))
    elif contrast := case.contrast:
        yield Argument(
            f"A card tends to spoil {total}. Keep it: you {contrast.verb} {{0}} of the time, "
            "not {1}.",
            f"A card tends to spoil {total}: keep it",
            contrast.figures,
        )


def _on_second_bet(case: Case) -> Arguments:
    """For and against doubling or splitting."""
    if case.play not in _SECOND_BETS and case.gain < case.dealer_natural.value:
        # The second bet would be right, if only the dealer's natural did not take it.
        yield Argument(
            "Add no second bet: a dealer blackjack comes {0} of the time, and takes both.",
            "Dealer blackjack ({0}) takes both bets",
            (case.dealer_natural,),
        )
    if case.play is Play.SPLIT:
        yield from _for_split(case)
    elif case.rival is Play.SPLIT:
        yield from _against_split(case)
    elif case.play is Play.DOUBLE:
        yield from _for_double(case)
    else:
        yield from _against_double(case)


def _for_split(case: Case) -> Arguments:
    card, contrast = _card_name(case.hand.cards[0]), case.contrast
    doubles = Figure("split doubles", case.advice.chances[Play.SPLIT].doubles)
    if contrast and case.lead(case.rival) < 0 and not case.hand.soft:
        ours, theirs = contrast.figures
        if abs(ours.value - theirs.value) > _CLEAR:
            yield Argument(
                f"{case.total} is weak here. Split for a fresh start from each {card}: "
                f"you {contrast.verb} {{0}}, not {{1}}.",
                f"{case.total} is weak here: split, start afresh",
                contrast.figures,
            )
    if case.lead(Play.SPLIT) > (0 if case.hand.soft else _CLEAR):
        yield Argument(
            f"Split to make two good hands: each {card} wins {{0}} of the time and loses {{1}}.",
            "Split to make two good hands",
            (case.wins(Play.SPLIT), case.loses(Play.SPLIT)),
        )
    if case.dealer_busts.value > _OFTEN:
        yield Argument(
            f"The {case.dealer} busts {{0}} of the time: split, and get two bets against it.",
            "Dealer busts {0}: play two hands",
            (case.dealer_busts,),
        )
    if doubles.value > _WORTH_A_MENTION:
        yield Argument(
            f"Split, and hope to double next: {{0}} of cards give each {card} a strong total.",
            "Split, then double on a good card",
            (doubles,),
        )


def _against_split(case: Case) -> Arguments:
    card, play = _card_name(case.hand.cards[0]), case.play
    if case.lead(Play.SPLIT) < 0 and case.lead(play) < 0 and play is not Play.DOUBLE:
        yield Argument(
            f"Do not pay for a second weak hand: split, each {card} wins {{0}} and loses {{1}}.",
            "Do not pay for a second weak hand",
            (case.wins(Play.SPLIT), case.loses(Play.SPLIT)),
        )
    if contrast := case.contrast:
        yield Argument(
            f"Keep your {case.total} together: you {contrast.verb} {{0}} of the time, "
            "against {1} if you split.",
            f"Your {case.total} is better kept together",
            contrast.figures,
        )


def _for_double(case: Case) -> Arguments:
    if case.lead(Play.DOUBLE) <= 0:
        return
    if case.hand.soft and case.dealer_busts.value > _OFTEN:
        yield Argument(
            f"The {case.dealer} busts {{0}} of the time and a card cannot bust you: bet more.",
            "Dealer busts {0}, so bet more",
            (case.dealer_busts,),
        )
    yield Argument(
        "Bet more when the odds are yours: with one card you win {0} and lose {1}.",
        "The odds are yours, so bet more",
        (case.wins(Play.DOUBLE), case.loses(Play.DOUBLE)),
    )


def _against_double(case: Case) -> Arguments:
    if case.hit_busts.value > 1 / 2:
        yield Argument(
            "One card would bust you {0} of the time, so do not double your bet on it.",
            "A card busts you {0}: do not double",
            (case.hit_busts,),
        )
    if case.lead(Play.DOUBLE) < 0:
        yield Argument(
            "Double only when the odds are yours: with one card you win {0} and lose {1}.",
            "A double loses {1}: do not bet more",
            (case.wins(Play.DOUBLE), case.loses(Play.DOUBLE)),
        )
    if case.play is Play.STAND:
        yield from _for_stand(case)
    elif case.contrast:
        yield Argument(
            "A double gets only one card, and loses {0}. Hit, so that you can draw again.",
            "Hit, and stay free to draw again",
            (case.loses(Play.DOUBLE),),
        )


def _on_insurance(case: Case) -> Arguments:
    say, offer = f"Say {case.play}", offer_words(case.is_even_money)
    short = f"{say}: it pays {'more' if case.play is Play.YES else 'less'} in the long run"
    for words in (
        f"{say}: {offer} needs a dealer blackjack {{0}} of the time, and gets {{1}}.",
        f"{say}: {offer} needs {{0}} dealer blackjacks, and gets {{1}}.",
    ):
        yield Argument(words, short, (_BREAK_EVEN, case.dealer_natural))


def _on_surrender(case: Case) -> Arguments:
    ours, rival = case.worth(case.play), case.rival
    if case.play is Play.SURRENDER:
        if ours.value >= _LEAST_CALLED_HALF and rival is not Play.SPLIT:
            loses = f"{DOING[rival].capitalize()} loses {{0}}"
            words = f"{loses} of the time, so give up and save half your bet."
            yield Argument(words, f"{loses}: save half the bet", (case.loses(rival),))
    elif ours.value > 0:
        words = f"Too good a hand to give up: on average, {DOING[case.play]} gains {{0}} of a bet."
        yield Argument(words, "Too good a hand to give up", (ours,))
    else:
        yield Argument(
            f"Play on: {DOING[case.play]} costs {{0}} of a bet on average, "
            "and giving up costs {1}.",
            "Play on: it costs less than giving up",
            (ours, case.worth(rival)),
        )


def _on_average(case: Case) -> Arguments:
    play, rival = DOING[case.play], DOING[case.rival]
    if case.gain < _CLOSE_CALL:
        # Wins alone, or losses alone, would make a near thing look clear.
        words = f"A close call, so just remember it: {play} is better by {{0}} of a bet."
        yield Argument(words, f"A close call: {play} is just ahead", (case.margin,))
    words = f"Think of the long run: {play} beats {rival} by {{0}} of a bet."
    yield Argument(words, f"{play.capitalize()} does better on average", (case.margin,))


def _no_better(case: Case) -> Arguments:
    """The chart and the count go by totals, so the exact cards can overrule them."""
    rival = case.doing(case.rival)
    if case.gain >= -TIE:
        words = f"With these cards, {case.doing(case.play)} and {rival} are worth the same."
        yield Argument(words, f"{rival.capitalize()} is worth the same")
        return
    guide = "The chart" if case.play is case.advice.plays[Standard.BASIC] else "Hi-Lo"
    says = f"{guide} says {play_names(case.is_even_money)[case.play].lower()}"
    short = f"These cards favour {rival}"
    for words in (
        f"{says}; these cards favour {rival} by {{0}} of a bet.",
        f"{says}; here {rival} is {{0}} of a bet better.",
    ):
        yield Argument(words, short, (case.margin,))


def _card_name(card: Card) -> str:
    return "ace" if value_of(card) == ACE else str(value_of(card))
