"""The hands of Learn, and the guide's words for a player who follows it.

Whatever must be learned is in a lesson's first saying, since every player is shown that one.
The titles are all in sight from the start, so they use none of the game's own terms.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.blackjack.actions import Play
from cardtable.blackjack.rules import DEFAULT_TABLE, TABLES
from cardtable.common.money import Cents, dollars

EMPHASIS = "*"


class Saying(NamedTuple):
    """One point, in full and for the smallest screen. Words between asterisks stand out."""

    words: str
    short: str = ""


class Speech(NamedTuple):
    """`play` is the one that the guide suggests. There is none between hands."""

    sayings: tuple[Saying, ...]
    play: Play | None = None

    @property
    def plain(self) -> str:
        return next(self.wordings()).replace(EMPHASIS, "")

    def wordings(self) -> Iterator[str]:
        """Longest first: one saying after another gives way to its short form."""
        for cut in range(len(self.sayings) + 1):
            shortened = (saying.short for saying in self.sayings[:cut])
            whole = (saying.words for saying in self.sayings[cut:])
            yield " ".join(filter(None, (*shortened, *whole)))


RULES = TABLES[DEFAULT_TABLE]
BET: Cents = 10_00


class Cue(NamedTuple):
    """A play, and the words that lead to it. Their gaps are for the engine's figures."""

    play: Play
    words: str
    short: str


class Lesson(NamedTuple):
    """`stack` holds enough cards for any way of playing. The `moral` follows the last cue.

    It counts once so many cues as it `needs` are followed. Hands with one title are one lesson.
    """

    title: str
    stack: str
    cues: tuple[Cue, ...]
    moral: Saying
    needs: int = 1

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(cue.play for cue in self.cues)

    @property
    def aim(self) -> tuple[Play, ...]:
        return self.plays[: self.needs]


LESSONS = (
    Lesson(
        "Draw or stop",
        "5H 7C 3S 4D KH 6S",
        (
            Cue(
                Play.HIT,
                "Your 5 and 3 make 8. The dealer shows a 7 and hides one card. You can *hit* "
                "(take a card) or *stand* (take no more). 8 is far from 21, so take a card.",
                "You have 8. *Hit* takes a card, and *stand* takes no more. 8 is far from 21.",
            ),
            Cue(
                Play.STAND,
                "The king counts 10, so you have 18. With no ace in it, that is called a *hard* "
                "18. Most cards would now take you over 21, so stop here.",
                "The king counts 10, for 18. With no ace, that is *hard*. Most cards now bust you.",
            ),
        ),
        Saying(
            "The dealer had to draw on 11, and had to stop at 17, even though behind.",
            "The dealer must stop at 17, even when behind.",
        ),
        needs=2,
    ),
    Lesson(
        "A weak dealer",
        "TH 6S 3C QD 9H",
        (
            Cue(
                Play.STAND,
                "Your 13 is poor. But a 6 is a *weak* card for the dealer, who must draw to it and "
                "busts {dealer_busts} of the time. A hit could bust you first, so let the dealer "
                "take the risk.",
                "13 is poor, but a dealer with a 6 busts {dealer_busts} of the time. Take no risk.",
            ),
        ),
        Saying(
            "As a rule, with 13 to 16: stand if the dealer shows 2 to 6, and otherwise hit.",
            "With 13 to 16, stand against a 2 to 6.",
        ),
    ),
    Lesson(
        "Using an ace",
        "AS 9D 6H QC 8C 4D 5S",
        (
            Cue(
                Play.HIT,
                "Your ace counts 11, so you have 17. This is a *soft* hand: the ace can drop to "
                "1, so one more card cannot bust you, as it can a *hard* hand. Try for better "
                "than 17.",
                "A *soft* 17: your ace can drop from 11 to 1, so one more card cannot bust you.",
            ),
            Cue(
                Play.HIT,
                "The 8 would have made 25, so your ace now counts 1: a *hard* 15, which can bust. "
                "But a dealer's 9 is strong, and 15 rarely beats it.",
                "The ace now counts 1: a *hard* 15. That is too low against a strong 9.",
            ),
            Cue(
                Play.STAND,
                "That makes 19. With a hard 17 or more, stand.",
                "That makes 19. With a hard 17 or more, stand.",
            ),
        ),
        Saying("Standing on your soft 17 would have lost."),
    ),
    Lesson(
        "Betting more",
        "6H 5C 5D TS 9S 6D",
        (
            Cue(
                Play.DOUBLE,
                "11 is a great start, and the dealer's 5 is weak. On your first two cards you "
                "may *double*: bet twice as much, and get exactly one more card.",
                "11 is a great start. *Double* bets twice as much, for exactly one more card.",
            ),
        ),
        Saying(
            "You played it right: that double wins {double_wins} of the time. *A good play can "
            "lose.* It pays in the long run.",
            "*A good play can lose:* this one wins {double_wins}.",
        ),
    ),
    Lesson(
        "A pair",
        "8S 7D 8H JC TD AH 8D 9C KS QH JD TS",
        (
            Cue(
                Play.SPLIT,
                "Two 8s make 16, the worst total. But two cards of the same value, a pair, can be "
                "*split* into two hands. That takes a second bet, and each 8 gets a new card.",
                "16 is bad. *Split* the 8s into two hands, each with its own bet and a new card.",
            ),
            Cue(
                Play.STAND,
                "You play the two hands in turn. The first drew a 10, which makes 18: much "
                "better than 16.",
                "You play each hand in turn. The first has 18, much better than 16.",
            ),
            Cue(
                Play.STAND,
                "The second hand drew an ace, for a soft 19. That is high enough to keep.",
                "The second hand has a soft 19. That is high enough to keep.",
            ),
        ),
        Saying("As a rule, split 8s and aces, but never 10s.", "Split 8s and aces, never 10s."),
    ),
    Lesson(
        "Giving up",
        "TD 9S 6C KH 8H",
        (
            Cue(
                Play.SURRENDER,
                "16 against a strong 9 wins only {hit_wins} of the time if you hit, and you cannot "
                "split. On your first two cards you may *surrender*: give up the hand, and get "
                "half your bet back.",
                "16 rarely beats a 9. *Surrender* gives up the hand, for half your bet back.",
            ),
        ),
        Saying(
            "Give up only the worst hands: a hard 16 against a 9, 10 or ace, or a hard 15 against "
            "a 10.",
            "Give up only the very worst hands.",
        ),
    ),
    Lesson(
        "Ace and ten",
        "AH 9C KS TD",
        (),
        Saying(
            "This best of hands pays $3 for each $2 bet. The dealer can get one too.",
            "It pays $3 for each $2 bet.",
        ),
    ),
    Lesson(
        "Ace and ten",
        "KH AS QD 7C 9S 8H 6C 9D TC JH KD",
        (
            Cue(
                Play.NO,
                "The dealer shows an ace, and offers *insurance*: an extra $5 bet that the dealer "
                "has blackjack. It wins $10, but only {dealer_blackjack} of the time, so in the "
                "long run it loses money.",
                "*Insurance* bets that the dealer has blackjack. In the long run it loses money.",
            ),
            Cue(
                Play.STAND,
                "The dealer peeked at the hidden card: no blackjack, so insurance would have "
                "lost. Play goes on, and your 20 is a fine hand.",
                "The dealer has no blackjack, so play goes on. Your 20 is a fine hand.",
            ),
        ),
        Saying("Say no to insurance, however good your hand is.", "Say no to insurance."),
    ),
)


def plays_taught(number: int) -> frozenset[Play]:
    """By the first words of this hand. Insurance is explained as it is offered."""
    taught = (play for lesson in LESSONS[:number] for play in lesson.plays)
    return frozenset((*taught, Play.YES, Play.NO))


class Briefing(NamedTuple):
    title: str
    paragraphs: tuple[Saying, ...]


WELCOME = Briefing(
    "How to play blackjack",
    (
        Saying(
            "*The aim* is to get closer to 21 than the dealer, without going over. Going over is "
            "called a *bust*, and it loses at once. A win pays as much as you bet.",
            "Get closer to *21* than the dealer. Going over is a *bust*, and loses.",
        ),
        Saying(
            "*The cards* 2 to 10 count as their number. A jack, queen or king counts 10. An ace "
            "counts 11, or 1 if 11 would bust you. Your cards are your *hand*.",
            "2 to 10 count as their number, J, Q and K as 10, and an ace as 11 or 1.",
        ),
        Saying(
            "*The dealer* deals from a box called the *shoe*, plays after you, and must draw "
            "cards until reaching 17 or more.",
            "The dealer plays after you, and must draw until reaching 17 or more.",
        ),
        Saying(
            f"Here are {len(LESSONS)} short hands, with a bet of {dollars(BET)} on each from "
            "your *bankroll* of play money. Nothing is saved, so try whatever you like.",
            "Nothing is saved, so try anything.",
        ),
    ),
)


def farewell(made: int, betting: Saying, coaching: Saying) -> Briefing:
    """Each front end says how its own table is bet at, and where its coach and help are."""
    if made == len(LESSONS):
        tally = Saying(f"You finished all {made} hands. Well played.", "Well played.")
        return Briefing("You are ready to play", (tally, betting, coaching))
    score = f"You finished {made} of the {len(LESSONS)} hands."
    tally = Saying(f"{score} Come back to Learn for the rest whenever you like.", score)
    return Briefing("That was the last hand", (tally, betting, coaching))
