"""What is missing from a stored value takes its default. Anything unknown or wrong is damage."""

import json

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import Rules
from cardtable.blackjack.state import new_game
from cardtable.cards.notation import parse_cards
from cardtable.store import codec
from cardtable.store.faults import BAD_CONTENT

START = new_game(Rules(), 100_00, "caf\udce9", parse_cards("TH 9S TD 8C"))
ENDED = reduce(reduce(START, Bet(1_00)).state, Play.STAND).state
OPENING, _ = codec.write_round(codec.RoundSoFar(START.view))


def read_changed(change):
    stored = json.loads(codec.write_state(ENDED))
    change(stored["view"], stored["view"]["spots"][0], stored["view"]["spots"][0]["hands"][0])
    return codec.read_state(json.dumps(stored), None, None)


def test_a_state_reads_back_even_with_a_seed_that_is_not_unicode():
    assert read_changed(lambda *_: None) == (ENDED, None)


def test_a_rule_or_a_field_that_a_save_lacks_takes_its_default():
    def as_before_they_were_added(view, spot, hand):
        del view["rules"]["max_bet"], view["has_new_bankroll"], spot["owner"], hand["spot"]

    assert read_changed(as_before_they_were_added) == (ENDED, None)
    assert codec.read_round(Rules(), OPENING, '[["player",0,5]]').events == (ev.PlayerDealt(0, 5),)
    assert codec.rules_key(Rules(h17=True, decks=2)) == '{"decks":2,"h17":true}'


@pytest.mark.parametrize(
    "change",
    [
        lambda view, spot, hand: view.pop("bankroll"),
        lambda view, spot, hand: view.update(sean=view.pop("seen")),
        lambda view, spot, hand: view.update(shuffled="no"),
        lambda view, spot, hand: view.update(seen=[0]),
        lambda view, spot, hand: view.update(bets=[1, 1, 1, 1]),
        lambda view, spot, hand: view["rules"].update(dekcs=2),
        lambda view, spot, hand: spot.pop("hands"),
        lambda view, spot, hand: spot.update(owner="dealer"),
        lambda view, spot, hand: hand.update(cards=[1, 52]),
        lambda view, spot, hand: hand.update(extra=0),
    ],
)
def test_a_wrong_state_is_damage(change):
    with pytest.raises(BAD_CONTENT):
        read_changed(change)


@pytest.mark.parametrize("events", ['[["player",0]]', '[["hole",0]]', '[["dealer",52]]', '[["x"]]'])
def test_a_wrong_event_is_damage(events):
    with pytest.raises(BAD_CONTENT):
        codec.read_round(Rules(), OPENING, events)


@pytest.mark.parametrize("key", ['{"dekcs":2}', '{"h17":"no"}', "[]"])
def test_wrong_rules_are_damage(key):
    with pytest.raises(BAD_CONTENT):
        codec.read_rules(key)
