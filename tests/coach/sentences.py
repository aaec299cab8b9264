"""Reads a reason as a player would: what each number means, and what the words claim.

`<hit wins>` is a figure. P is the advised play and R its rival, and VERB is `wins` or `loses`.
A claim is a function of the `Facts`, which come from the advice and never from the reason.
"""

import re
from functools import cached_property

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import value_of
from cardtable.blackjack.rules import Payout
from cardtable.coach.verdicts import TIE, Standard

DOING = {"hit": "hitting", "stand": "standing", "double": "doubling", "split": "splitting"}
DOING |= {"surrender": "surrendering", "yes": "insuring", "no": "declining"}
FIGURE = r"[<>]?\d+(?:\.\d+)?%"


class Facts:
    def __init__(self, view, advice, play, rival, verb):
        self.view, self.advice, self.hand = view, advice, view.active_hand
        self.play, self.rival, self.verb = play, rival, verb
        self.gain = advice.values[play] - advice.values.get(rival, -9)

    def __getitem__(self, name):
        advice = self.advice
        whole = {
            "hit busts": advice.hit_busts,
            "dealer busts": advice.dealer_busts,
            "natural": advice.dealer_natural,
            "a third": 1 / 3,
            "gap": abs(self.gain),
        }
        if name in whole:
            return whole[name]
        who, what = name.replace("VERB", self.verb).split()
        play = {"P": self.play, "R": self.rival}.get(who) or Play(who)
        if what in ("gains", "costs"):
            return advice.values[play] * (1 if what == "gains" else -1)
        chances = advice.chances[play]
        if what == "scores":
            return chances.wins + (1 - chances.wins - chances.loses) / 2
        return getattr(chances, what)

    def favoured(self, who):
        return self[f"{who} wins"] > self[f"{who} loses"]

    def between(self, play, rival=None):
        return self.play == play and rival in (None, self.rival)

    @property
    def ahead(self):
        """The figures that VERB names favour the advised play, and the rest do not undo that."""
        more = self["P VERB"] - self["R VERB"]
        return (more > 0) == (self.verb == "wins") and self["P scores"] > self["R scores"]

    @cached_property
    def words(self):
        def kept(play):
            on, soft = " on" * (play == "stand"), "soft " * self.hand.soft
            return f"{DOING.get(play)}{on} {soft}{self.hand.total}"

        card, up = (value_of(cards[0]) for cards in (self.hand.cards, self.view.dealer_shown))
        even = self.hand.is_natural and self.view.rules.payout is Payout.THREE_TO_TWO
        doing = DOING | {"yes": "even money"} if even else DOING
        named = {"yes": "even money" if even else "insure", "no": "decline"}
        return {
            "P-ING": doing[self.play],
            "R-ING": doing.get(self.rival),
            "P-KEPT": kept(self.play),
            "R-KEPT": kept(self.rival),
            "SAYS": ("The chart" if self.advice.plays[Standard.BASIC] == self.play else "Hi-Lo")
            + f" says {named.get(self.play, self.play)}",
            "VERB": self.verb,
            "CARD": "ace" if card == 1 else card,
            "UP": "ace" if up == 1 else up,
            "TOTAL": self.hand.total,
            "PAYS": "Even money helps" if even else "Insurance wins",
            "OFFER": "even money" if even else "insurance",
        }

    def spelt(self, sentence):
        return re.sub("|".join(self.words), lambda found: str(self.words[found[0]]), sentence)


def _insurance(f):
    return (f["natural"] > 1 / 3) == (f.play == "yes")


def _beaten(f):
    return f.gain < -TIE


def _late_natural(f):
    second_bet = f.rival in ("double", "split") and f.play in ("hit", "stand")
    return second_bet and not f.view.rules.has_hole_card and f.gain < f["natural"]


def _good_split(f):
    return f.between("split") and f.favoured("P")


def _weak_split(f):
    return f.rival == "split" and not f.favoured("R") and not f.favoured("P")


def _split_doubles(f):
    return f.between("split") and f.view.rules.das and f.view.bankroll >= 2 * f.hand.bet


def _gives_up(f):
    half = abs(f["P costs"] - 0.5) <= 0.005
    return f.between("surrender") and half and f["R wins"] < min(0.4, f["R loses"])


def _plays_on(f):
    return f.rival == "surrender" and f.favoured("P")


def _stiff(f):
    return f.between("stand", "hit") and f.hand.total < 17 and f["hit busts"] > f["dealer busts"]


def _close(f):
    return f.gain < 0.01 and f["P scores"] > f["R scores"]


def _twice(f):
    return f.between("double", "stand") and f.favoured("P")


def _ahead(f):
    return f.ahead


def _better(f):
    return f.gain > TIE


# These say that the advised play is no better, or that there is no choice.
CONCESSIONS = {
    "A blackjack is the best hand there is.": lambda f: f.hand.is_natural,
    "Nothing beats a blackjack": lambda f: f.hand.is_natural,
    "No card can improve on 21.": lambda f: f.hand.total == 21,
    "No card can improve on 21": lambda f: f.hand.total == 21,
    "Split aces get one card each, so you can only stand.": lambda f: f.hand.is_split_ace,
    "Split aces get one card": lambda f: f.hand.is_split_ace,
    "With these cards, P-ING and R-ING are worth the same.": lambda f: abs(f.gain) <= TIE,
    "R-ING is worth the same": lambda f: abs(f.gain) <= TIE,
    "SAYS; these cards favour R-ING by <gap> of a bet.": _beaten,
    "SAYS; here R-ING is <gap> of a bet better.": _beaten,
    "These cards favour R-ING": _beaten,
}
ARGUMENTS = {
    "The dealer gets blackjack <natural> of the time; OFFER needs <a third> to pay off.": (
        _insurance
    ),
    "A dealer blackjack comes <natural> of the time; OFFER needs <a third>.": _insurance,
    "PAYS <natural>, needs <a third>": _insurance,
    "R-ING wins only <R wins> and loses <R loses>, so giving up half the bet costs less.": (
        _gives_up
    ),
    "R-ING wins only <R wins>, loses <R loses>": _gives_up,
    "P-ING wins <P wins> and loses <P loses>: too good a hand to give up half the bet.": _plays_on,
    "P-ING wins <P wins> and loses <P loses>": _plays_on,
    "Two fresh starts from CARDs cost <split costs> of one bet on average; surrender, <R costs>.": (
        lambda f: f.between("split", "surrender")
    ),
    "Splitting costs <P costs>, surrender <R costs>": lambda f: f.between("split", "surrender"),
    "The dealer draws a blackjack <natural> of the time, and it would take both bets.": (
        _late_natural
    ),
    "Dealer blackjack (<natural>) takes both bets": _late_natural,
    "Split, each CARD wins <split wins> and loses <split loses>: two good bets instead of one.": (
        _good_split
    ),
    "Two hands: each wins <split wins>, loses <split loses>": _good_split,
    "Split, each CARD wins <P wins>, and gets a hand to double <P doubles> of the time.": (
        _split_doubles
    ),
    "Each CARD may draw a good double (<split doubles>)": _split_doubles,
    "Split, each CARD VERB <split VERB> of the time; R-KEPT VERB <R VERB>.": _ahead,
    "Each CARD VERB <split VERB>, R-ING <R VERB>": _ahead,
    "Split, each CARD wins <split wins> and loses <split loses>: two weak hands instead of one.": (
        _weak_split
    ),
    "Split hands win <split wins> and lose <split loses>": _weak_split,
    "P-KEPT VERB <P VERB> of the time; split, each CARD VERB <split VERB>.": _ahead,
    "P-ING VERB <P VERB>, a split hand <split VERB>": _ahead,
    "One more card wins <P wins> of the time, for twice the money; standing wins <R wins>.": (
        lambda f: f.between("double", "stand") and f.ahead
    ),
    "Doubling wins <P wins> of the time to standing's <R wins>, but wins twice as much.": (
        lambda f: _twice(f) and f["P wins"] < f["R wins"]
    ),
    "Doubling wins <P wins>, at twice the bet": _twice,
    "With one more card you win <P wins> and lose <P loses>, so it pays to double the bet.": (
        lambda f: f.between("double") and f.favoured("P")
    ),
    "One card wins <double wins> and loses <double loses>": (
        lambda f: f.favoured("double") == (f.play == "double")
    ),
    "Doubling would bust you <hit busts> of the time, with twice the money at stake.": (
        lambda f: f.rival == "double" and f["hit busts"] > 0.5
    ),
    "Doubling busts you <hit busts> of the time": lambda f: f.rival == "double",
    "Held to one card, you win <R wins> and lose <R loses>: not a hand to bet more on.": (
        lambda f: f.rival == "double" and not f.favoured("R")
    ),
    "Free to draw again, hitting VERB <hit VERB>; held to one card, doubling VERB <double VERB>.": (
        _ahead
    ),
    "Standing VERB <stand VERB>, doubling <double VERB>: the bigger bet does not make up for it.": (
        _ahead
    ),
    "A close call: counting ties as half, P-ING wins <P scores> and R-ING <R scores>.": _close,
    "A close call: P-ING is just ahead": _close,
    "P-ING VERB <P VERB> of the time, and R-ING <R VERB>.": _ahead,
    "P-ING VERB <P VERB>, R-ING <R VERB>": _ahead,
    "One more card cannot bust you: hitting VERB <hit VERB> of the time, standing <stand VERB>.": (
        lambda f: f["hit busts"] == 0 and f.ahead
    ),
    "Standing wins only if the dealer busts, <dealer busts> of the time; hitting wins <P wins>.": (
        lambda f: f.between("hit", "stand") and f.hand.total < 17 and f.ahead
    ),
    "Stand and the dealer's UP beats you <stand loses> of the time; hit and you lose <P loses>.": (
        lambda f: f.between("hit", "stand") and f["hit loses"] < f["stand loses"]
    ),
    "A hit can spoil soft TOTAL: standing VERB <stand VERB> of the time, hitting <hit VERB>.": (
        lambda f: f.hand.soft and f.ahead
    ),
    "The dealer's UP busts <dealer busts> of the time, and a hit would bust you <hit busts>.": (
        _stiff
    ),
    "Dealer busts <dealer busts>; a hit busts you <hit busts>": _stiff,
    "Standing wins when the dealer's UP busts, <dealer busts> of the time; hitting wins <R wins>.": (  # noqa: E501
        lambda f: f.between("stand", "hit") and f.hand.total < 17 and f.ahead
    ),
    "A hit would bust you <hit busts> of the time: standing VERB <P VERB>, hitting <R VERB>.": (
        lambda f: f.between("stand", "hit") and f.ahead
    ),
    "On average P-ING gains <P gains> of a bet, and R-ING gains <R gains>.": _better,
    "On average P-ING gains <P gains> of a bet, and R-ING costs <R costs>.": _better,
    "On average P-ING costs <P costs> of a bet, and R-ING costs <R costs>.": _better,
    "On average P-ING beats R-ING by <gap> of a bet.": _better,
    "P-ING gains <P gains>, R-ING <R gains>": _better,
    "P-ING costs <P costs>, R-ING <R costs>": _better,
    "P-ING does better on average": _better,
}

SKELETONS = {sentence: re.sub("<.*?>", "#", sentence) for sentence in CONCESSIONS | ARGUMENTS}


def read(text, view, advice, play, rival):
    """The sentence that `text` is, and each figure as written beside the value it should have."""
    skeleton = re.sub(FIGURE, "#", text).lower()
    for verb in ("wins", "loses"):
        facts = Facts(view, advice, play, rival, verb)
        for sentence, bare in SKELETONS.items():
            if bare.count("#") == skeleton.count("#") and facts.spelt(bare).lower() == skeleton:
                holds = CONCESSIONS.get(sentence) or ARGUMENTS[sentence]
                assert holds(facts), f"Untrue: {text}"
                assert sentence in CONCESSIONS or facts.gain > TIE, f"Argues for the worse: {text}"
                values = [facts[name] for name in re.findall("<(.*?)>", sentence)]
                return sentence, list(zip(re.findall(FIGURE, text), values, strict=True))
    raise AssertionError(f"Not a known sentence: {text}")
