"""Arguments for and against putting up a second bet, to double or to split."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import Hand
from cardtable.blackjack.words import DOING, doing_words
from cardtable.coach.arguments.choice import Argument, Arguments, Choice, card_name
from cardtable.coach.verdicts import Figure

PLAYS = frozenset({Play.DOUBLE, Play.SPLIT})

# A smaller difference in how often hands win would persuade nobody.
_CLEAR = 0.03
_WORTH_A_MENTION = 0.1


def arguments(choice: Choice) -> Arguments:
    yield from _on_a_late_natural(choice)
    if choice.play is Play.SPLIT:
        yield from _for_split(choice)
    elif choice.rival is Play.SPLIT:
        yield from _against_split(choice)
    elif choice.play is Play.DOUBLE:
        yield from _for_double(choice)
    else:
        yield from _against_double(choice)


def _on_a_late_natural(choice: Choice) -> Arguments:
    """Where the second bet would be right, if only the dealer's natural did not take it."""
    if choice.play not in PLAYS and choice.gain < choice.dealer_natural.value:
        yield Argument(
            "The dealer draws a blackjack {0} of the time, and it would take both bets.",
            "Dealer blackjack ({0}) takes both bets",
            (choice.dealer_natural,),
            compares=False,
        )


def _for_split(choice: Choice) -> Arguments:
    card, rival, contrast = card_name(choice.hand.cards[0]), choice.rival, choice.contrast
    wins, loses = choice.wins(Play.SPLIT), choice.loses(Play.SPLIT)
    doubles = Figure("split doubles", choice.advice.chances[Play.SPLIT].doubles)
    if choice.extra_wins < _CLEAR and rival is not Play.DOUBLE:
        if choice.lead(Play.SPLIT) > _CLEAR:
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
        verb, kept = contrast.verb, _kept(choice.hand, rival)
        yield Argument(
            f"Split, each {card} {verb} {{0}} of the time; {kept} {verb} {{1}}.",
            f"Each {card} {verb} {{0}}, {DOING[rival]} {{1}}",
            contrast.figures,
        )


def _against_split(choice: Choice) -> Arguments:
    card, play, contrast = card_name(choice.hand.cards[0]), choice.play, choice.contrast
    if choice.lead(Play.SPLIT) < 0 and choice.lead(play) < 0 and play is not Play.DOUBLE:
        yield Argument(
            f"Split, each {card} wins {{0}} and loses {{1}}: two weak hands instead of one.",
            "Split hands win {0} and lose {1}",
            (choice.wins(Play.SPLIT), choice.loses(Play.SPLIT)),
        )
    if contrast:
        verb, kept = contrast.verb, _kept(choice.hand, play).capitalize()
        yield Argument(
            f"{kept} {verb} {{0}} of the time; split, each {card} {verb} {{1}}.",
            f"{DOING[play].capitalize()} {verb} {{0}}, a split hand {{1}}",
            contrast.figures,
        )


def _for_double(choice: Choice) -> Arguments:
    wins, is_favourite = choice.wins(Play.DOUBLE), choice.lead(Play.DOUBLE) > 0
    if choice.rival is Play.STAND:
        both = wins, choice.wins(Play.STAND)
        if choice.extra_wins > 0 and choice.contrast:
            words = "One more card wins {0} of the time, for twice the money; standing wins {1}."
            yield Argument(words, "Doubling wins {0}, standing {1}", both)
        elif choice.extra_wins < 0 and is_favourite:
            words = "Doubling wins {0} of the time to standing's {1}, but wins twice as much."
            yield Argument(words, "Doubling wins {0}, at twice the bet", both)
    if is_favourite:
        yield Argument(
            "With one more card you win {0} and lose {1}, so it pays to double the bet.",
            "One card wins {0} and loses {1}",
            (wins, choice.loses(Play.DOUBLE)),
        )


def _against_double(choice: Choice) -> Arguments:
    if choice.hit_busts.value > 1 / 2:
        yield Argument(
            "Doubling would bust you {0} of the time, with twice the money at stake.",
            "Doubling busts you {0} of the time",
            (choice.hit_busts,),
            compares=False,
        )
    if choice.lead(Play.DOUBLE) < 0:
        yield Argument(
            "Held to one card, you win {0} and lose {1}: not a hand to bet more on.",
            "One card wins {0} and loses {1}",
            (choice.wins(Play.DOUBLE), choice.loses(Play.DOUBLE)),
        )
    if contrast := choice.contrast:
        verb = contrast.verb
        yield Argument(
            f"Free to draw again, hitting {verb} {{0}}; held to one card, doubling {verb} {{1}}."
            if choice.play is Play.HIT
            else f"Standing {verb} {{0}}, doubling {{1}}: the bigger bet does not make up for it.",
            f"{DOING[choice.play].capitalize()} {verb} {{0}}, doubling {{1}}",
            contrast.figures,
        )


def _kept(hand: Hand, play: Play) -> str:
    return doing_words(play, f"{'soft ' * hand.soft}{hand.total}")
