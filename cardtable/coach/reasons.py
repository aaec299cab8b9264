"""Why the coach advises a play, in one plain line made from the figures for this position.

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
from cardtable.blackjack.words import DOING, doing_words, offer_words, play_names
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
    """Two wordings, with a numbered gap for each figure.

    If it `compares`, its last two figures must be written finely enough to differ.
    """

    words: str
    short: str
    figures: tuple[Figure, ...] = ()
    compares: bool = True


Arguments = Iterator[Argument]


class Contrast(NamedTuple):
    """How often the advised play `wins` or `loses`, then how often its rival does."""

    verb: str
    figures: tuple[Figure, Figure]


class Case:
    """The case for the advised `play` against its `rival`, which it beats by `gain` bets."""

    def __init__(self, view: TableView, advice: Advice, play: Play, rival: Play) -> None:
        self.view, self.advice, self.play, self.rival = view, advice, play, rival
        self.hand, self.is_even_money = hand_to_play(view), is_even_money(view)
        self.gain = advice.values[play] - advice.values[rival]
        self.hit_busts = Figure("hit busts", advice.hit_busts)
        self.dealer_busts = Figure("dealer busts", advice.dealer_busts)
        self.dealer_natural = Figure("dealer natural", advice.dealer_natural)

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
            return Contrast("wins", (self.wins(self.play), self.wins(self.rival)))
        return Contrast("loses", (self.loses(self.play), self.loses(self.rival)))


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
        if argument.compares and written[-2].lstrip("<>") == written[-1].lstrip("<>"):
            continue
        words, short = (text.format(*written) for text in (argument.words, argument.short))
        if len(words) <= WIDTH and len(short) <= SHORT_WIDTH:
            return Reason(case.play, case.rival, words, short, argument.figures)
    return None


def _written(figure: Figure, places: int) -> str:
    if not _is_money(figure):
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
    else:
        yield from _on_hit_or_stand(case)
    yield from _on_average(case)


def _on_hit_or_stand(case: Case) -> Arguments:
    play, rival = DOING[case.play], DOING[case.rival]
    if case.gain < _CLOSE_CALL:
        # Wins alone, or losses alone, would make a near thing look clear.
        yield Argument(
            f"A close call: counting ties as half, {play} wins {{0}} and {rival} {{1}}.",
            f"A close call: {play} is just ahead",
            (_score(case, case.play), _score(case, case.rival)),
        )
    elif contrast := case.contrast:
        plain = Argument(
            f"{play.capitalize()} {contrast.verb} {{0}} of the time, and {rival} {{1}}.",
            f"{play.capitalize()} {contrast.verb} {{0}}, {rival} {{1}}",
            contrast.figures,
        )
        yield from (_for_hit if case.play is Play.HIT else _for_stand)(case, contrast, plain)
        yield plain


def _for_hit(case: Case, contrast: Contrast, plain: Argument) -> Arguments:
    if case.hit_busts.value == 0:
        both = f"hitting {contrast.verb} {{0}} of the time, standing {{1}}"
        yield plain._replace(words=f"One more card cannot bust you: {both}.")
    elif case.hand.total < DEALER_STANDS and contrast.verb == "wins":
        yield Argument(
            "Standing wins only if the dealer busts, {0} of the time; hitting wins {1}.",
            "Hitting wins {1}, standing {0}",
            (case.dealer_busts, case.wins(Play.HIT)),
        )
    elif contrast.verb == "loses":
        yield Argument(
            f"Stand and the {_dealer(case)} beats you {{0}} of the time; hit and you lose {{1}}.",
            "Hitting loses {1}, standing {0}",
            contrast.figures[::-1],
        )


def _for_stand(case: Case, contrast: Contrast, plain: Argument) -> Arguments:
    hand, risk, busts, verb = case.hand, case.hit_busts, case.dealer_busts, contrast.verb
    if hand.soft:
        both = f"standing {verb} {{0}} of the time, hitting {{1}}"
        yield plain._replace(words=f"A hit can spoil soft {hand.total}: {both}.")
        return
    if hand.total < DEALER_STANDS and busts.value > _OFTEN:
        dealer = f"{_dealer(case)} busts"
        if risk.value > busts.value:
            yield Argument(
                f"The {dealer} {{0}} of the time, and a hit would bust you {{1}}.",
                "Dealer busts {0}; a hit busts you {1}",
                (busts, risk),
                compares=False,
            )
        elif verb == "wins":
            words = f"Standing wins when the {dealer}, {{0}} of the time; hitting wins {{1}}."
            yield plain._replace(words=words)
    if risk.value > 0:
        yield Argument(
            f"A hit would bust you {{0}} of the time: standing {verb} {{1}}, hitting {{2}}.",
            f"Standing {verb} {{1}}, hitting {{2}}",
            (risk, *contrast.figures),
        )


def _score(case: Case, play: Play) -> Figure:
    """Its wins, with a push as half of one."""
    return Figure(f"{play} scores", (1 + case.lead(play)) / 2)


def _dealer(case: Case) -> str:
    return f"dealer's {_card_name(case.view.dealer_shown[0])}"


def _on_second_bet(case: Case) -> Arguments:
    """For and against doubling or splitting."""
    yield from _on_a_late_natural(case)
    if case.play is Play.SPLIT:
        yield from _for_split(case)
    elif case.rival is Play.SPLIT:
        yield from _against_split(case)
    elif case.play is Play.DOUBLE:
        yield from _for_double(case)
    else:
        yield from _against_double(case)


def _on_a_late_natural(case: Case) -> Arguments:
    """Where the second bet would be right, if only the dealer's natural did not take it."""
    if case.play not in _SECOND_BETS and case.gain < case.dealer_natural.value:
        yield Argument(
            "The dealer draws a blackjack {0} of the time, and it would take both bets.",
            "Dealer blackjack ({0}) takes both bets",
            (case.dealer_natural,),
            compares=False,
        )


def _for_split(case: Case) -> Arguments:
    card, rival, contrast = _card_name(case.hand.cards[0]), case.rival, case.contrast
    wins, loses = case.wins(Play.SPLIT), case.loses(Play.SPLIT)
    doubles = Figure("split doubles", case.advice.chances[Play.SPLIT].doubles)
    if case.extra_wins < _CLEAR and rival is not Play.DOUBLE:
        if case.lead(Play.SPLIT) > _CLEAR:
            yield Argument(
                f"Split, each {card} wins {{0}} and loses {{1}}: two good bets instead of one.",
                "Two hands: each wins {0}, loses {1}",
                (wins, loses),
            )
        if doubles.value > _WORTH_A_MENTION:
            yield Argument(
                f"Split, each {card} wins {{0}}, and gets a hand to double {{1}} of the time.",
                f"Each {card} may draw a good double ({{1}})",
                (wins, doubles),
                compares=False,
            )
    if contrast:
        verb, kept = contrast.verb, _kept(case.hand, rival)
        yield Argument(
            f"Split, each {card} {verb} {{0}} of the time; {kept} {verb} {{1}}.",
            f"Each {card} {verb} {{0}}, {DOING[rival]} {{1}}",
            contrast.figures,
        )


def _against_split(case: Case) -> Arguments:
    card, play, contrast = _card_name(case.hand.cards[0]), case.play, case.contrast
    if case.lead(Play.SPLIT) < 0 and case.lead(play) < 0 and play is not Play.DOUBLE:
        yield Argument(
            f"Split, each {card} wins {{0}} and loses {{1}}: two weak hands instead of one.",
            "Split hands win {0} and lose {1}",
            (case.wins(Play.SPLIT), case.loses(Play.SPLIT)),
        )
    if contrast:
        verb, kept = contrast.verb, _kept(case.hand, play).capitalize()
        yield Argument(
            f"{kept} {verb} {{0}} of the time; split, each {card} {verb} {{1}}.",
            f"{DOING[play].capitalize()} {verb} {{0}}, a split hand {{1}}",
            contrast.figures,
        )


def _for_double(case: Case) -> Arguments:
    wins, is_favourite = case.wins(Play.DOUBLE), case.lead(Play.DOUBLE) > 0
    if case.rival is Play.STAND:
        both = wins, case.wins(Play.STAND)
        if case.extra_wins > 0 and case.contrast:
            words = "One more card wins {0} of the time, for twice the money; standing wins {1}."
            yield Argument(words, "Doubling wins {0}, standing {1}", both)
        elif case.extra_wins < 0 and is_favourite:
            words = "Doubling wins {0} of the time to standing's {1}, but wins twice as much."
            yield Argument(words, "Doubling wins {0}, at twice the bet", both)
    if is_favourite:
        yield Argument(
            "With one more card you win {0} and lose {1}, so it pays to double the bet.",
            "One card wins {0} and loses {1}",
            (wins, case.loses(Play.DOUBLE)),
        )


def _against_double(case: Case) -> Arguments:
    if case.hit_busts.value > 1 / 2:
        yield Argument(
            "Doubling would bust you {0} of the time, with twice the money at stake.",
            "Doubling busts you {0} of the time",
            (case.hit_busts,),
            compares=False,
        )
    if case.lead(Play.DOUBLE) < 0:
        yield Argument(
            "Held to one card, you win {0} and lose {1}: not a hand to bet more on.",
            "One card wins {0} and loses {1}",
            (case.wins(Play.DOUBLE), case.loses(Play.DOUBLE)),
        )
    if contrast := case.contrast:
        verb = contrast.verb
        yield Argument(
            f"Free to draw again, hitting {verb} {{0}}; held to one card, doubling {verb} {{1}}."
            if case.play is Play.HIT
            else f"Standing {verb} {{0}}, doubling {{1}}: the bigger bet does not make up for it.",
            f"{DOING[case.play].capitalize()} {verb} {{0}}, doubling {{1}}",
            contrast.figures,
        )


def _kept(hand: Hand, play: Play) -> str:
    return doing_words(play, f"{'soft ' * hand.soft}{hand.total}")


def _on_insurance(case: Case) -> Arguments:
    figures = case.dealer_natural, _BREAK_EVEN
    offer = offer_words(case.is_even_money)
    # Even money always wins, but it beats declining only when the dealer has a natural too.
    short = "Even money helps" if case.is_even_money else "Insurance wins"
    for words in (
        f"The dealer gets blackjack {{0}} of the time; {offer} needs {{1}} to pay off.",
        f"A dealer blackjack comes {{0}} of the time; {offer} needs {{1}}.",
    ):
        yield Argument(words, f"{short} {{0}}, needs {{1}}", figures)


def _on_surrender(case: Case) -> Arguments:
    other = case.rival if case.play is Play.SURRENDER else case.play
    if case.worth(Play.SURRENDER).value < _LEAST_CALLED_HALF:
        return
    if other is Play.SPLIT:
        yield from _split_or_surrender(case)
        return
    doing, figures = DOING[other].capitalize(), (case.wins(other), case.loses(other))
    if case.play is Play.SURRENDER:
        words = f"{doing} wins only {{0}} and loses {{1}}, so giving up half the bet costs less."
        yield Argument(words, f"{doing} wins only {{0}}, loses {{1}}", figures)
    elif case.lead(other) > 0:
        record = f"{doing} wins {{0}} and loses {{1}}"
        yield Argument(f"{record}: too good a hand to give up half the bet.", record, figures)


def _split_or_surrender(case: Case) -> Arguments:
    card = _card_name(case.hand.cards[0])
    if case.play is Play.SPLIT and case.worth(Play.SPLIT).value < 0:
        yield Argument(
            f"Two fresh starts from {card}s cost {{0}} of one bet on average; surrender, {{1}}.",
            "Splitting costs {0}, surrender {1}",
            (case.worth(Play.SPLIT), case.worth(Play.SURRENDER)),
        )


def _on_average(case: Case) -> Arguments:
    play, rival = DOING[case.play], DOING[case.rival]
    ours, theirs = case.worth(case.play), case.worth(case.rival)
    short = f"{play.capitalize()} does better on average"
    words = f"On average {play} {_makes(ours)} {{0}} of a bet, and {rival} {_makes(theirs)} {{1}}."
    if _makes(ours) == _makes(theirs):
        both = f"{play.capitalize()} {_makes(ours)} {{0}}, {rival} {{1}}"
        yield Argument(words, both, (ours, theirs))
    yield Argument(words, short, (ours, theirs))
    words = f"On average {play} beats {rival} by {{0}} of a bet."
    yield Argument(words, short, (_margin(case),), compares=False)


def _no_better(case: Case) -> Arguments:
    """The chart and the count go by totals, so the exact cards can overrule them."""
    rival = case.doing(case.rival)
    if case.gain >= -TIE:
        words = f"With these cards, {case.doing(case.play)} and {rival} are worth the same."
        yield Argument(words, f"{rival.capitalize()} is worth the same", compares=False)
        return
    guide = "The chart" if case.play is case.advice.plays[Standard.BASIC] else "Hi-Lo"
    says = f"{guide} says {play_names(case.is_even_money)[case.play].lower()}"
    short = f"These cards favour {rival}"
    for words in (
        f"{says}; these cards favour {rival} by {{0}} of a bet.",
        f"{says}; here {rival} is {{0}} of a bet better.",
    ):
        yield Argument(words, short, (_margin(case),), compares=False)


def _margin(case: Case) -> Figure:
    return Figure("extra worth", abs(case.gain))


def _makes(worth: Figure) -> str:
    return "gains" if worth.value > -TIE else "costs"


def _is_money(figure: Figure) -> bool:
    return figure.name.endswith("worth")


def _card_name(card: Card) -> str:
    return "ace" if value_of(card) == ACE else str(value_of(card))
