"""The Hi-Lo count and its index plays."""

import random
from dataclasses import replace
from itertools import product

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.folding import advance
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import TABLES, Rules
from cardtable.blackjack.state import new_game
from cardtable.cards.notation import code_of
from cardtable.coach import ask
from cardtable.coach.ask import index_play_for
from cardtable.coach.count import HI_LO, Count, count_of, true_count_words
from cardtable.coach.grading import judge
from cardtable.coach.indices import FAB_4, ILLUSTRIOUS_18, index_plays
from cardtable.coach.verdicts import Standard
from cardtable.deck import new_deck
from tests.coach.positions import dealt, described, leaving
from tests.support.commands import reference


def tag_by_name(card):
    rank = code_of(card)[0]
    return (rank in "23456") - (rank in "TJQKA")


def at_true_count(view, true):
    """Exactly, with two decks unseen."""
    return leaving(view, (8, 8, 8, 8, 8 - true, 8, 8, 8, 8, 32 + true))


def test_tags():
    assert [HI_LO.tag_of(card) for card in new_deck()] == [tag_by_name(card) for card in new_deck()]


def test_true_count():
    assert Count(4, 104, 6).true == 2
    assert Count(0, 0, 6).true == 0
    assert count_of(leaving(described("T6", "T"), (0,) * 10)) == Count(0, 0, 6)


@pytest.mark.parametrize("decks", [1, 6])
def test_the_count_follows_each_card_shown_through_whole_shoes(decks):
    chance, state = random.Random(decks), new_game(Rules(decks=decks), 10**8, "count")
    view, running, shown, shuffles = state.view, 0, 0, 0
    while shuffles < 3:
        state, events = reduce(state, chance.choice(legal_plays(state.view) or [Bet(100)]))
        for event in events:
            view = advance(view, event)
            if isinstance(event, ev.PlayerDealt | ev.DealerDealt | ev.HoleShown):
                running, shown = running + tag_by_name(event.card), shown + 1
            elif isinstance(event, ev.Shuffled):
                running, shown, shuffles = 0, 0, shuffles + 1
            left = decks * 52 - shown
            count = count_of(view)
            assert (count.running, count.true) == (running, running * 52 / left)
            assert count.decks_left == left / 52


def test_the_indices_are_the_published_ones():
    def as_published(entry):
        situation = entry.situation
        hand = situation.row * 2 if situation.section == "pairs" else situation.row
        return [hand, situation.up, {Play.YES: "insure"}.get(entry.play, entry.play), entry.index]

    for name, entries in (("illustrious_18", ILLUSTRIOUS_18), ("fab_4", FAB_4)):
        published = [list(row.values())[:4] for row in reference("hilo_indices")[name]]
        assert list(map(as_published, entries)) == published


@pytest.mark.parametrize(
    ("rules", "offered"),
    [
        (Rules(), 22),
        (Rules(decks=8, surrender=False), 18),
        (Rules(double="10-11"), 20),
        (Rules(double="none", max_hands=1), 15),
        (Rules(h17=True), 22),
        (TABLES["classic"], 10),
    ],
)
def test_indices_are_offered_as_far_as_the_rules_allow(rules, offered):
    assert len(index_plays(rules)) == offered


@pytest.mark.parametrize("entry", ILLUSTRIOUS_18 + FAB_4, ids=str)
def test_each_index_turns_at_its_count_and_is_never_marked_wrong(entry):
    row, up = entry.situation.row, entry.situation.up
    if entry.play is Play.YES:
        view = dealt("9S AH 7D 5C")
    else:
        hand = {"T": "TT", "9": "54", "10": "64", "11": "74"}.get(row) or f"T{int(row) - 10}"
        view = described(hand, up, surrender=entry.play is Play.SURRENDER)
    for true, play in ((entry.index, entry.play), (entry.index - 1, entry.otherwise)):
        counted = at_true_count(view, true)
        assert count_of(counted).true == true
        assert index_play_for(counted) is ask.advise(counted).plays[Standard.HILO] is play
        assert ask.grade(counted, play, Standard.HILO) is None


@pytest.mark.parametrize(
    ("hand", "up", "true", "play"),
    [
        ("T6", "T", 5, Play.SURRENDER),
        ("T6", "9", 6, Play.SURRENDER),
        ("T5", "T", 5, Play.SURRENDER),
        ("T5", "T", -1, Play.HIT),
        ("T24", "T", 0, Play.STAND),
        ("T23", "T", 4, Play.STAND),
        ("T23", "T", 3, Play.HIT),
        ("T22", "T", 5, Play.HIT),
        ("88", "T", 1, Play.SPLIT),
        ("66", "3", 3, Play.SPLIT),
        ("55", "T", 4, Play.DOUBLE),
        ("77", "T", 3, Play.SURRENDER),
        ("235", "T", 6, Play.HIT),
        ("A5", "T", 6, Play.HIT),
        ("T55", "6", 6, Play.STAND),
    ],
)
def test_indices_give_way_to_surrender_splits_and_what_is_legal(hand, up, true, play):
    assert ask.advise(at_true_count(described(hand, up), true)).plays[Standard.HILO] is play


def test_an_index_that_cannot_be_paid_for_falls_back():
    for hand, up in (("TT", "6"), ("64", "T")):
        assert index_play_for(replace(at_true_count(described(hand, up), 6), bankroll=0)) is None


@pytest.mark.parametrize(
    ("count", "words"),
    [(3.97, "+3.9"), (4, "+4.0"), (0.04, "0.0"), (-0.04, "-0.1"), (-1, "-1.0"), (-1.34, "-1.3")],
)
def test_the_true_count_is_shown_to_a_tenth(count, words):
    assert true_count_words(count) == words


def test_the_count_shown_is_never_on_the_other_side_of_an_index():
    for running, unseen in product(range(-30, 31), range(1, 417)):
        shown = float(true_count_words(Count(running, unseen, 6).true))
        assert shown // 1 == running * 52 // unseen


def fifteen_with(running, cards):
    """Against a ten, with no surrender. Tens or fives make up the count, and eights the cards."""
    decks = round(cards / 52)
    unseen = [4 * decks] * 9 + [16 * decks]
    unseen[9] += running - running // 2
    unseen[4] -= running // 2
    unseen[7] += cards - sum(unseen)
    return leaving(described("T5", "T", surrender=False), unseen)


@pytest.mark.parametrize(
    ("running", "cards", "taught", "passes"),
    [
        (12, 157, Play.HIT, True),
        (12, 182, Play.HIT, True),
        (12, 183, Play.HIT, False),
        (10, 157, Play.HIT, False),
        (17, 195, Play.STAND, False),
        (17, 196, Play.STAND, True),
        (7, 91, Play.STAND, True),
    ],
)
def test_the_play_of_a_fair_estimate_passes(running, cards, taught, passes):
    view = fifteen_with(running, cards)
    other = Play.STAND if taught is Play.HIT else Play.HIT
    assert (count_of(view).running, sum(view.unseen)) == (running, cards)
    # The cards are made to favour the play taught, so that only the estimate can excuse the other.
    advice = replace(ask.advise(view), values={taught: -0.5, other: -0.6})
    assert advice.plays[Standard.HILO] is taught
    assert (judge(view, other, advice, Standard.HILO, count_of(view)) is None) is passes
    assert (judge(view, other, advice, Standard.BASIC, count_of(view)) is None) is (
        passes or other is Play.HIT
    )


def test_the_last_few_cards_are_never_estimated_as_none():
    assert Count(2, 5, 6).fair_counts == range(3, 21)


def test_a_mistake_names_the_index_only_if_the_index_was_missed():
    view = at_true_count(described("T2", "3"), -3)
    missed = ask.grade(view, Play.STAND, Standard.HILO)
    assert (missed.index.index, missed.true_count) == (2, -3)
    assert ask.grade(view, Play.DOUBLE, Standard.HILO).index is None
    assert ask.grade(view, Play.STAND, Standard.BASIC).index is None


def test_an_index_play_is_right_where_the_dealer_hits_soft_17():
    view = at_true_count(described("T2", "2", h17=True), 5)
    assert ask.grade(view, Play.HIT, Standard.HILO).better is Play.STAND
