"""Views and rules for the coach's tests."""

from dataclasses import replace

from cardtable.blackjack.actions import Bet
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import Doubling, Naturals, Payout, Rules
from cardtable.blackjack.state import new_game
from cardtable.cards.notation import parse_cards, parse_ranks
from cardtable.coach.cards_left import full_shoe
from cardtable.coach.position import position


def described(hand, up, seen="", **rules):
    return position(Rules(**rules), parse_ranks(hand), parse_ranks(up)[0], parse_ranks(seen))


def leaving(view, unseen):
    """The same table, with only these counts unseen."""
    full = full_shoe(view.rules)
    return replace(view, seen=tuple(held - left for held, left in zip(full, unseen, strict=True)))


def counts(ranks):
    values = [min(rank + 1, 10) for rank in parse_ranks(ranks)]
    return tuple(values.count(value) for value in range(1, 11))


def dealt(stack, *plays, bankroll=1000_00, **rules):
    """The view after betting $10 on a stacked shoe and making these plays."""
    state = new_game(Rules(**rules), bankroll, "coach", parse_cards(stack))
    for action in (Bet(10_00), *plays):
        state = reduce(state, action).state
    return state.view


def random_rules(chance, **fixed):
    flags = {name: chance.random() < 0.5 for name in ("h17", "das", "resplit_aces", "surrender")}
    choices = {
        "decks": chance.randint(1, 8),
        "payout": chance.choice(list(Payout)),
        "double": chance.choice(list(Doubling)),
        "max_hands": chance.randint(1, 4),
        "naturals": chance.choice(list(Naturals)),
    }
    return Rules(**flags | choices | fixed)
