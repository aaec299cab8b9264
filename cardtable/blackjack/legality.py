"""Why an action is not allowed. The reducer, the key bar, line mode and the coach all ask here."""

from collections import Counter

from cardtable.blackjack.actions import Action, Bet, Play, SetBankroll, SetSideBets, SetTable
from cardtable.blackjack.hand import MAX_OTHERS, MAX_SPOTS, Hand, is_natural, value_of
from cardtable.blackjack.rules import Doubling, Payout, Rules
from cardtable.blackjack.side_bets import staked
from cardtable.blackjack.view import Phase, TableView
from cardtable.blackjack.words import offer_words
from cardtable.cards.notation import code_of
from cardtable.common.money import MAX_BANKROLL, Cents, dollars
from cardtable.common.text import plural
from cardtable.deck import Cards, is_joker

NO_HAND = "No hand is in play. Place a bet first."
_NOBODY_TO_WATCH = "With no other player at the table, there is no round to watch."
_ONE_CARD_EACH = "Split aces get one card each."


def why_not(view: TableView, action: Action) -> str | None:
    """The reason `action` is refused now, or None if it is legal."""
    if isinstance(action, Play):
        return _why_not_play(view, action)
    if view.phase is Phase.INSURANCE:
        return _answer_first(view)
    if view.phase is not Phase.BET:
        return "Finish this round first."
    match action:
        case Bet(()):
            return why_broke(view) or (None if view.other_players else _NOBODY_TO_WATCH)
        case Bet(stakes):
            return (
                why_broke(view)
                or _why_not_spots(view, len(stakes))
                or _why_not_bet(view, stakes)
                or _why_not_side_bets(view, stakes)
            )
        case SetSideBets(amounts):
            is_sound = all(0 <= cents <= MAX_BANKROLL for cents in amounts)
            return None if is_sound else f"A side bet is from $0 to {dollars(MAX_BANKROLL)}."
        case SetBankroll(cents):
            return why_not_bankroll(cents)
        case SetTable(rules, _, stack, others):
            seated = view.other_players if others is None else others
            return why_not_stack(rules, stack) or why_not_others(rules, seated)


def legal_plays(view: TableView) -> tuple[Play, ...]:
    return tuple(play for play in Play if _why_not_play(view, play) is None)


def stake_for(view: TableView, play: Play) -> Cents:
    """The further money that `play` puts on the table."""
    if play is Play.YES:
        return 0 if is_even_money(view) else view.active_bet // 2
    return view.active_bet if play in (Play.DOUBLE, Play.SPLIT) else 0


def is_even_money(view: TableView) -> bool:
    """Whether the offer now being made is of even money."""
    hand = view.active_hand
    return bool(hand and view.phase is Phase.INSURANCE and gets_even_money(hand.cards, view.rules))


def gets_even_money(cards: Cards, rules: Rules) -> bool:
    """A natural that pays 3:2 is offered a sure win of its bet, in place of insurance."""
    return is_natural(cards) and rules.payout is Payout.THREE_TO_TWO


def can_insure(view: TableView) -> bool:
    """Whether the spot whose turn it is could accept the offer."""
    if is_even_money(view):
        return view.active_bet > 0
    return 0 < stake_for(view, Play.YES) <= view.bankroll


def why_not_bankroll(cents: Cents) -> str | None:
    if not isinstance(cents, int) or not 0 < cents <= MAX_BANKROLL:
        return f"A bankroll is from $0.01 to {dollars(MAX_BANKROLL)}, in whole cents."
    return None


def why_not_stack(rules: Rules, stack: Cards) -> str | None:
    for card, copies in Counter(stack).items():
        if card < 0 or is_joker(card):
            return "A blackjack shoe holds the 52 ordinary cards, and no jokers."
        if copies > rules.decks:
            return (
                f"The stack has {copies} copies of {code_of(card)}, "
                f"and the shoe holds only {rules.decks}."
            )
    return None


def why_not_others(rules: Rules, others: int) -> str | None:
    if not 0 <= others <= MAX_OTHERS:
        return f"A table seats 0 to {MAX_OTHERS} other players."
    if others >= rules.seats:
        return f"{_seating(rules)}, so it fits you and {plural(rules.seats - 1, 'other player')}."
    return None


def why_broke(view: TableView) -> str | None:
    """Why no bet at all can be made, and the way on."""
    if not view.is_broke:
        return None
    if view.bankroll == 0:
        return "You have no money left. Set a new bankroll, such as: bankroll 1000"
    return (
        f"You have {dollars(view.bankroll)}, and the minimum here is "
        f"{dollars(view.rules.least_bet)}. Set a new bankroll, or change tables."
    )


def _seating(rules: Rules) -> str:
    return f"This table's shoe can serve only {plural(rules.seats, 'seat')}"


def _why_not_spots(view: TableView, spots: int) -> str | None:
    if not 1 <= spots <= MAX_SPOTS:
        return f"You can play 1 to {MAX_SPOTS} spots."
    if spots > (free := view.rules.seats - view.other_players):
        return f"{_seating(view.rules)}, so you can play {plural(free, 'spot')}."
    return None


def _why_not_bet(view: TableView, stakes: tuple[Cents, ...]) -> str | None:
    rules, each = view.rules, " on each spot" if len(stakes) > 1 else ""
    if not all(isinstance(stake, int) and stake > 0 for stake in stakes):
        return "A bet is at least $0.01, in whole cents."
    if min(stakes) < rules.least_bet:
        return f"This table's minimum is {dollars(rules.least_bet)}{each}."
    if rules.max_bet and max(stakes) > rules.max_bet:
        return f"This table's maximum is {dollars(rules.max_bet)}{each}."
    if sum(stakes) > view.bankroll:
        return f"That is more than your bankroll of {dollars(view.bankroll)}."
    return None


def _why_not_side_bets(view: TableView, stakes: tuple[Cents, ...]) -> str | None:
    for name, cents in staked(view.side_stakes).items():
        if cents > min(stakes):
            return (
                f"Your side bet of {dollars(cents)} on {name} is more than your bet of "
                f"{dollars(min(stakes))}. Bet more, or lower the side bet."
            )
    if (whole := sum(stakes) + view.side_cost(len(stakes))) > view.bankroll:
        return (
            f"With side bets that is {dollars(whole)}, and you have {dollars(view.bankroll)}. "
            "Bet less, or take them off."
        )
    return None


def _answer_first(view: TableView) -> str:
    return f"Answer the offer of {offer_words(is_even_money(view))} first: yes or no."


def _why_not_play(view: TableView, play: Play) -> str | None:
    hand = view.active_hand
    if hand is None or view.phase not in (Phase.PLAY, Phase.INSURANCE):
        return NO_HAND
    if play in (Play.YES, Play.NO):
        return None if view.phase is Phase.INSURANCE else "Insurance is not on offer."
    if view.phase is Phase.INSURANCE:
        return _answer_first(view)
    match play:
        case Play.HIT:
            return _ONE_CARD_EACH if hand.is_split_ace else None
        case Play.DOUBLE:
            return _why_not_double(view.rules, hand) or _why_not_afford(view, play)
        case Play.SPLIT:
            return _why_not_split(view, hand) or _why_not_afford(view, play)
        case Play.SURRENDER:
            return _why_not_surrender(view, hand)
        case _:
            return None


def _why_not_double(rules: Rules, hand: Hand) -> str | None:
    if rules.double is Doubling.NONE:
        return "This table has no doubling."
    if hand.is_split_ace:
        return _ONE_CARD_EACH
    if len(hand.cards) != 2:
        return "You can double only on a hand's first two cards."
    if hand.from_split and not rules.das:
        return "This table has no doubling after a split."
    if not rules.double.allows(hand.total, hand.soft):
        return f"This table doubles only on hard {rules.double}."
    return None


def _why_not_split(view: TableView, hand: Hand) -> str | None:
    if view.rules.max_hands == 1:
        return "This table has no splitting."
    if not hand.is_pair:
        return "You can split only two cards of equal value."
    if view.active_spot and len(view.active_spot.hands) >= view.rules.max_hands:
        return f"This table splits to at most {view.rules.max_hands} hands."
    if hand.is_split_ace and not view.rules.resplit_aces:
        return "This table does not resplit aces."
    return None


def _why_not_surrender(view: TableView, hand: Hand) -> str | None:
    if not view.rules.surrender:
        return "This table has no surrender."
    if hand.from_split or len(hand.cards) != 2:
        return "You can surrender only as the first decision of an unsplit hand."
    if not view.rules.surrenders_against(value_of(view.dealer_shown[0])):
        return "This table has no surrender against an ace."
    return None


def _why_not_afford(view: TableView, play: Play) -> str | None:
    stake = stake_for(view, play)
    if stake > view.bankroll:
        return f"To {play} takes {dollars(stake)} more, and you have {dollars(view.bankroll)}."
    return None
