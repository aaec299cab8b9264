"""Runs of the Ladder that go where a test wants them."""

from cardtable.blackjack.actions import Bet, Play, SetBankroll
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase
from cardtable.cards.notation import parse_cards
from cardtable.play.ladder import game as ladder
from cardtable.play.ladder.rungs import RUNGS
from cardtable.store.ledger import Ledger

WIN, LOSS, NATURAL = "TH 9S TC 9D ", "TD 9H 7C TS ", "AH 9C KC 8D "
"""One round each. The first two are stood on, and the loss is right by the chart."""


def staged(save, dollars=200, table=1, stack="", seed="ladder"):
    """The next run, already saved with this much at this table."""
    name = ladder.next_run(save).name
    cents = round(dollars * 100)
    state = new_game(RUNGS[table - 1].rules, cents, seed, parse_cards(stack))
    Ledger(save.database, f"ladder {name}").commit(state, [reduce(state, SetBankroll(cents))])
    return ladder.next_run(save)


def stand_or_decline(view):
    return Play.NO if view.phase is Phase.INSURANCE else Play.STAND


def stand_on(run, dollars):
    run.act(Bet(round(dollars * 100)))
    while run.view.phase is not Phase.BET:
        run.act(stand_or_decline(run.view))


def clairvoyant_round(state):
    """The actions of the best next round for a player who can see the shoe, and never splits."""

    def best(state, action):
        state = reduce(state, action).state
        if state.view.phase is Phase.BET:
            return state.view.net, [action]
        plays = [play for play in legal_plays(state.view) if play not in (Play.SPLIT, Play.YES)]
        net, rest = max(best(state, play) for play in plays)
        return net, [action, *rest]

    rules = state.view.rules
    net, actions = best(state, Bet(rules.max_bet))
    return actions if net > 0 else [Bet(rules.min_bet), *actions[1:]]


def reckless_action(view):
    """The way to go broke in a dozen rounds."""
    if view.phase is Phase.BET:
        return Bet(min(view.bankroll, view.rules.max_bet))
    return Play.NO if view.phase is Phase.INSURANCE else Play.HIT
