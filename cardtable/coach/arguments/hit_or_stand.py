"""Arguments between hitting and standing, where the bet stays the same."""

from cardtable.blackjack.actions import Play
from cardtable.blackjack.hand import DEALER_STANDS
from cardtable.blackjack.words import DOING
from cardtable.coach.arguments.choice import Argument, Arguments, Choice, Contrast, card_name
from cardtable.coach.verdicts import Figure

_CLOSE_CALL = 0.01
_OFTEN = 1 / 3


def arguments(choice: Choice) -> Arguments:
    play, rival = DOING[choice.play], DOING[choice.rival]
    if choice.gain < _CLOSE_CALL:
        # Wins alone, or losses alone, would make a near thing look clear.
        yield Argument(
            f"A close call: counting ties as half, {play} wins {{0}} and {rival} {{1}}.",
            f"A close call: {play} is just ahead",
            (_score(choice, choice.play), _score(choice, choice.rival)),
        )
    elif contrast := choice.contrast:
        plain = Argument(
            f"{play.capitalize()} {contrast.verb} {{0}} of the time, and {rival} {{1}}.",
            f"{play.capitalize()} {contrast.verb} {{0}}, {rival} {{1}}",
            contrast.figures,
        )
        yield from (_for_hit if choice.play is Play.HIT else _for_stand)(choice, contrast, plain)
        yield plain


def _for_hit(choice: Choice, contrast: Contrast, plain: Argument) -> Arguments:
    if choice.hit_busts.value == 0:
        both = f"hitting {contrast.verb} {{0}} of the time, standing {{1}}"
        yield plain._replace(words=f"One more card cannot bust you: {both}.")
    elif choice.hand.total < DEALER_STANDS and contrast.verb == "wins":
        yield Argument(
            "Standing wins only if the dealer busts, {0} of the time; hitting wins {1}.",
            "Hitting wins {1}, standing {0}",
            (choice.dealer_busts, choice.wins(Play.HIT)),
        )
    elif contrast.verb == "loses":
        yield Argument(
            f"Stand and the {_dealer(choice)} beats you {{0}} of the time; hit and you lose {{1}}.",
            "Hitting loses {1}, standing {0}",
            contrast.figures[::-1],
        )


def _for_stand(choice: Choice, contrast: Contrast, plain: Argument) -> Arguments:
    hand, risk, busts, verb = choice.hand, choice.hit_busts, choice.dealer_busts, contrast.verb
    if hand.soft:
        both = f"standing {verb} {{0}} of the time, hitting {{1}}"
        yield plain._replace(words=f"A hit can spoil soft {hand.total}: {both}.")
        return
    if hand.total < DEALER_STANDS and busts.value > _OFTEN:
        dealer = f"{_dealer(choice)} busts"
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


def _score(choice: Choice, play: Play) -> Figure:
    """Its wins, with a push as half of one."""
    return Figure(f"{play} scores", (1 + choice.lead(play)) / 2)


def _dealer(choice: Choice) -> str:
    return f"dealer's {card_name(choice.view.dealer_shown[0])}"
