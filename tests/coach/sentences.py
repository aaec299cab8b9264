"""Reads a reason as a player would: what each number means, and what the words claim.

`<hit wins>` is a figure. P is the advised play and R its rival, and VERB is `win` or `lose`.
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
        who, what = name.replace("VERB", f"{self.verb}s").split()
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
        if self.verb and (self["P VERB"] > self["R VERB"]) != (self.verb == "win"):
            return False
        return self["P scores"] > self["R scores"]

    @cached_property
    def words(self):
        card, up = (value_of(cards[0]) for cards in (self.hand.cards, self.view.dealer_shown))
        even = self.hand.is_natural and self.view.rules.payout is Payout.THREE_TO_TWO
        doing = DOING | {"yes": "even money"} if even else DOING
        named = {"yes": "even money" if even else "insure", "no": "decline"}
        return {
            "P-ING": doing[self.play],
            "R-ING": doing.get(self.rival),
            "SAYS": ("The chart" if self.advice.plays[Standard.BASIC] == self.play else "Hi-Lo")
            + f" says {named.get(self.play, self.play)}",
            "VERB": self.verb,
            "CARD": "ace" if card == 1 else card,
            "UP": "ace" if up == 1 else up,
            "TOTAL": f"{'soft ' * self.hand.soft}{self.hand.total}",
            "ANSWER": self.play,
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


def _fresh_start(f):
    return f.between("split") and not f.favoured("R") and f.ahead


def _two_hands(f):
    return f.between("split") and f["dealer busts"] > 1 / 3


def _weak_split(f):
    return f.rival == "split" and not f.favoured("R") and not f.favoured("P")


def _split_doubles(f):
    return f.between("split") and f.view.rules.das and f.view.bankroll >= 2 * f.hand.bet


def _together(f):
    return f.rival == "split" and f.ahead


def _gives_up(f):
    return f.between("surrender") and abs(f["P costs"] - 0.5) <= 0.005 and f["R loses"] >= 0.5


def _too_good(f):
    return f.rival == "surrender" and f["P gains"] > 0


def _plays_on(f):
    return f.rival == "surrender" and f["P costs"] < f["R costs"]


def _free_card(f):
    return f.between("hit", "stand") and f["hit busts"] == 0 and not f.favoured("R")


def _too_low(f):
    return f.between("hit", "stand") and f.hand.total < 17 and f["dealer busts"] < 1 / 3


def _small_risk(f):
    return f.between("hit", "stand") and f["hit busts"] < 1 / 3


def _weak_dealer(f):
    is_stiff = f.hand.total < 17 and f["hit busts"] > 0
    return f.between("stand") and is_stiff and f["dealer busts"] > 1 / 3


def _big_risk(f):
    return f.between("stand") and f["hit busts"] > 1 / 3


def _spoils(f):
    return f.between("stand") and f.rival in ("hit", "double") and f.ahead


def _good_double(f):
    return f.between("double") and f.favoured("P")


def _safe_double(f):
    return _good_double(f) and f["hit busts"] == 0 and f["dealer busts"] > 1 / 3


def _busting_double(f):
    return f.rival == "double" and f["hit busts"] > 0.5


def _bad_double(f):
    return f.rival == "double" and not f.favoured("R")


def _draws_again(f):
    return f.between("hit", "double") and f.ahead


def _close(f):
    return f.gain < 0.01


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
    "Say ANSWER: OFFER needs a dealer blackjack <a third> of the time, and gets <natural>.": (
        _insurance
    ),
    "Say ANSWER: OFFER needs <a third> dealer blackjacks, and gets <natural>.": _insurance,
    "Say no: it pays less in the long run": lambda f: f.between("no") and _insurance(f),
    "Say yes: it pays more in the long run": lambda f: f.between("yes") and _insurance(f),
    "R-ING loses <R loses> of the time, so give up and save half your bet.": _gives_up,
    "R-ING loses <R loses>: save half the bet": _gives_up,
    "Too good a hand to give up: on average, P-ING gains <P gains> of a bet.": _too_good,
    "Too good a hand to give up": _too_good,
    "Play on: P-ING costs <P costs> of a bet on average, and giving up costs <R costs>.": _plays_on,
    "Play on: it costs less than giving up": _plays_on,
    "Add no second bet: a dealer blackjack comes <natural> of the time, and takes both.": (
        _late_natural
    ),
    "Dealer blackjack (<natural>) takes both bets": _late_natural,
    "TOTAL is weak here. Split for a fresh start from each CARD: you VERB <P VERB>, not <R VERB>.": (  # noqa: E501
        _fresh_start
    ),
    "TOTAL is weak here: split, start afresh": _fresh_start,
    "Split to make two good hands: each CARD wins <P wins> of the time and loses <P loses>.": (
        _good_split
    ),
    "Split to make two good hands": _good_split,
    "The dealer's UP busts <dealer busts> of the time: split, and get two bets against it.": (
        _two_hands
    ),
    "Dealer busts <dealer busts>: play two hands": _two_hands,
    "Split, and hope to double next: <P doubles> of cards give each CARD a strong total.": (
        _split_doubles
    ),
    "Split, then double on a good card": _split_doubles,
    "Do not pay for a second weak hand: split, each CARD wins <R wins> and loses <R loses>.": (
        _weak_split
    ),
    "Do not pay for a second weak hand": _weak_split,
    "Keep your TOTAL together: you VERB <P VERB> of the time, against <R VERB> if you split.": (
        _together
    ),
    "Your TOTAL is better kept together": _together,
    "The dealer's UP busts <dealer busts> of the time and a card cannot bust you: bet more.": (
        _safe_double
    ),
    "Dealer busts <dealer busts>, so bet more": _safe_double,
    "Bet more when the odds are yours: with one card you win <P wins> and lose <P loses>.": (
        _good_double
    ),
    "The odds are yours, so bet more": _good_double,
    "One card would bust you <hit busts> of the time, so do not double your bet on it.": (
        _busting_double
    ),
    "A card busts you <hit busts>: do not double": _busting_double,
    "Double only when the odds are yours: with one card you win <R wins> and lose <R loses>.": (
        _bad_double
    ),
    "A double loses <R loses>: do not bet more": _bad_double,
    "A double gets only one card, and loses <R loses>. Hit, so that you can draw again.": (
        _draws_again
    ),
    "Hit, and stay free to draw again": _draws_again,
    "Standing on TOTAL loses <R loses> of the time. A card cannot bust you: take one.": _free_card,
    "A card cannot bust you, so take one": _free_card,
    "The dealer's UP busts only <dealer busts> of the time, so TOTAL is too low: risk a card.": (
        _too_low
    ),
    "Dealer busts only <dealer busts>: risk a card": _too_low,
    "Only <hit busts> of cards bust your TOTAL, and standing loses <R loses>: risk a card.": (
        _small_risk
    ),
    "Only <hit busts> of cards bust you: take one": _small_risk,
    "The dealer's UP busts <dealer busts> of the time, so stand and take no risk.": (_weak_dealer),
    "Dealer busts <dealer busts>, so take no risk": _weak_dealer,
    "A hit would bust you <hit busts> of the time, so keep your TOTAL.": _big_risk,
    "A hit busts you <hit busts>: keep your TOTAL": _big_risk,
    "A card tends to spoil TOTAL. Keep it: you VERB <P VERB> of the time, not <R VERB>.": _spoils,
    "A card tends to spoil TOTAL: keep it": _spoils,
    "A close call, so just remember it: P-ING is better by <gap> of a bet.": _close,
    "A close call: P-ING is just ahead": _close,
    "Think of the long run: P-ING beats R-ING by <gap> of a bet.": _better,
    "P-ING does better on average": _better,
}

SKELETONS = {sentence: re.sub("<.*?>", "#", sentence) for sentence in CONCESSIONS | ARGUMENTS}


def read(text, view, advice, play, rival):
    """The sentence that `text` is, and each figure as written beside the value it should have."""
    skeleton = re.sub(FIGURE, "#", text).lower()
    for verb in ("win", "lose"):
        facts = Facts(view, advice, play, rival, verb)
        for sentence, bare in SKELETONS.items():
            if bare.count("#") == skeleton.count("#") and facts.spelt(bare).lower() == skeleton:
                facts.verb = verb if "VERB" in sentence else None
                holds = CONCESSIONS.get(sentence) or ARGUMENTS[sentence]
                assert holds(facts), f"Untrue: {text}"
                assert sentence in CONCESSIONS or facts.gain > TIE, f"Argues for the worse: {text}"
                values = [facts[name] for name in re.findall("<(.*?)>", sentence)]
                return sentence, list(zip(re.findall(FIGURE, text), values, strict=True))
    raise AssertionError(f"Not a known sentence: {text}")
