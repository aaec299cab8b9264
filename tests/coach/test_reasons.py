"""Every figure and claim in a reason, against the engine, and the engine against recursion."""

import random
from dataclasses import replace
from itertools import product

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.rules import TABLES
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase
from cardtable.coach import ask
from cardtable.coach.position import read_position
from cardtable.coach.reasons import reason_for
from cardtable.coach.verdicts import Advice, Standard
from tests.coach import sentences
from tests.coach.oracle import BUST, Oracle, plus, score
from tests.coach.positions import counts, dealt, described, leaving, random_rules
from tests.coach.test_oracle import VALUES, thin_view
from tests.support.commands import run, run_json


def played_views(chance):
    """Decisions met in random play, on short bankrolls and bets of odd cents too."""
    bet = chance.choice([1, 3, 10_00, 10_01, 25_00])
    rules = random_rules(chance, penetration=0.9)
    state = new_game(rules, bet * chance.choice([1, 2, 3, 100, 100]), str(chance.random()))
    for _ in range(12):
        if state.view.phase is not Phase.BET:
            yield state.view
            legal = legal_plays(state.view)
            action = Play.SPLIT if Play.SPLIT in legal else chance.choice(legal)
        elif state.view.bankroll >= bet:
            action = Bet(bet)
        else:
            return
        state = reduce(state, action).state


def odd_view(chance):
    """Pairs, soft hands and high up cards above their share, often from a thin, lopsided shoe."""
    first, up = chance.choice(VALUES), chance.choice([*VALUES, 1, 10])
    hand = (first, chance.choice([first, first, 1, 10, chance.choice(VALUES)]))
    kinds = chance.sample(VALUES, chance.randint(2, 10))
    cards = [9, 8, *chance.choices(kinds, k=chance.randint(1, 40))]
    return thin_view(random_rules(chance), hand, up, chance.choice([cards, [*VALUES] * 200]))


def check_figure(written, value):
    if written in ("0%", "100%"):
        assert value == pytest.approx(float(written[:-1]) / 100, abs=1e-11 if value < 1 else 0.005)
    number = written.strip("<>%")
    step = 10 ** -len(number.partition(".")[2])
    if written[0] == "<":
        assert 0 < 100 * value < float(number)
    elif written[0] == ">":
        assert float(number) < 100 * value < 100
    else:
        assert 100 * value == pytest.approx(float(number), abs=step / 2 + 1e-9)
        assert float(number) or written == "0%"


def checked(view, advice, standard=Standard.BASIC, played=None):
    """Which sentences the reason's two wordings are, once both are found true."""
    reason = reason_for(view, advice, standard, played)
    assert reason.play is advice.plays[standard]
    assert reason.rival is not reason.play
    assert played in (None, reason.play, reason.rival)
    assert (reason.rival is None) == (len(advice.values) == 1)
    found = []
    for text, width in ((reason.short, 38), (reason.words, 76)):
        assert text.isascii()
        assert len(text) <= width
        sentence, figures = sentences.read(text, view, advice, reason.play, reason.rival)
        for written, value in figures:
            check_figure(written, value)
        if len(figures) > 1:
            assert figures[-1][0] != figures[-2][0], f"Compares equals: {text}"
        found.append(sentence)
    data = [abs(figure.value) for figure in reason.figures]
    assert data == pytest.approx([value for _, value in figures], abs=1e-11)
    return found


def every_reason(view):
    advice = ask.advise(view)
    assert advice.reason == reason_for(view, advice, Standard.PERFECT).words
    standards = {play: standard for standard, play in advice.plays.items()}.values()
    return {
        sentence
        for standard in standards
        for played in (None, *advice.values)
        for sentence in checked(view, advice, standard, played)
    }


def test_every_figure_and_claim_is_true():
    chance = random.Random(14)
    views = [view for _ in range(12) for view in played_views(chance)]
    views += [odd_view(chance) for _ in range(150)]
    met = set().union(*map(every_reason, views))
    assert len(met) > 0.8 * len(sentences.SKELETONS)


SPLIT_ACES = dealt("AS 6H AD 9C AC", Play.SPLIT, resplit_aces=True)
INSURING = dealt("9S AH 7D 5C")


@pytest.mark.parametrize(
    ("view", "played", "words"),
    [
        (described("T6", "6"), None, "The dealer's 6 busts 42% of the time, so stand and take"),
        (described("T6", "T", surrender=False), None, "A close call, so just remember it: hitt"),
        (described("T6", "7"), None, "The dealer's 7 busts only 26% of the time, so 16 is too low"),
        (described("T6", "T"), None, "Hitting loses 74% of the time, so give up and save half"),
        (described("A6", "T"), None, "Standing on soft 17 loses 65% of the time. A card cannot"),
        (described("65", "6"), None, "Bet more when the odds are yours: with one card you win 64%"),
        (described("65", "T", naturals="european"), Play.DOUBLE, "Add no second bet: a dealer"),
        (described("88", "7"), None, "16 is weak here. Split for a fresh start from each 8: you"),
        (described("22", "2"), None, "The dealer's 2 busts 35% of the time: split, and get two"),
        (described("65", "A"), Play.DOUBLE, "A double gets only one card, and loses 43%. Hit"),
        (described("TT", "6"), None, "Keep your 20 together: you win 80% of the time, against"),
        (described("T2", "4"), None, "The chart says stand; these cards favour hitting by 0.08%"),
        (described("AT", "6"), None, "A blackjack is the best hand there is."),
        (described("777", "6"), None, "No card can improve on 21."),
        (SPLIT_ACES, Play.STAND, "Split to make two good hands: each ace wins 64% of the time"),
        (replace(SPLIT_ACES, bankroll=0), None, "Split aces get one card each"),
        (INSURING, Play.YES, "Say no: insurance needs a dealer blackjack 33% of the time"),
        (dealt("AS AH KD 5C"), None, "Say no: even money needs a dealer blackjack 33% of the"),
        (leaving(INSURING, counts("T55")), None, "With these cards, declining and insuring are"),
        (leaving(INSURING, counts("TT5")), None, "The chart says decline; these cards favour"),
    ],
)
def test_what_a_beginner_is_told(view, played, words):
    assert reason_for(view, ask.advise(view), played=played).words.startswith(words)
    assert every_reason(view)


@pytest.mark.parametrize("table", ["vegas", "london"])
def test_no_cell_of_the_chart_is_left_to_a_bare_average(table):
    hands = [f"hard {total}" for total in range(5, 20)] + [f"A{card}" for card in "23456789"]
    for hand, up in product([*hands, *(f"{card} {card}" for card in "23456789TA")], "23456789TA"):
        met = every_reason(read_position(TABLES[table], [hand, "vs", up]).view)
        assert "P-ING does better on average" not in met, (hand, up)


@pytest.mark.parametrize("gap", [1e-11, 1e-6, 0.004, 0.996, 3.5])
def test_any_two_values_can_be_put_in_words(gap):
    """Surrender against a split has the longest words, and only the values to go on."""
    view = described("88", "T")
    for better, worse in ((Play.SPLIT, Play.SURRENDER), (Play.SURRENDER, Play.SPLIT)):
        split = -0.5 + (gap if better is Play.SPLIT else -gap)
        plays = {Standard.BASIC: worse, Standard.HILO: worse, Standard.PERFECT: better}
        advice = Advice({Play.SPLIT: split, Play.SURRENDER: -0.5}, plays, 0.6, 0.2)
        assert all(checked(view, advice, standard) for standard in Standard)


def test_a_mistake_carries_the_reason_against_what_was_played():
    reason = ask.grade(described("T6", "6"), Play.DOUBLE, Standard.BASIC).reason
    assert (reason.play, reason.rival) == (Play.STAND, Play.DOUBLE)
    assert reason.words.startswith("One card would bust you 61%")


def record(oracle, shoe, hand, play, choose):
    """Wins and losses, card by card. `choose` picks each later play."""
    total = score(hand)[0]
    if total > 21:
        return 0.0, 1.0
    if play == "stand":
        finals = oracle.dealer(shoe)
        wins = sum(p for final, p in finals.items() if final == BUST or final < total)
        return wins, 1 - wins - finals.get(total, 0)
    wins = losses = 0.0
    for card, p, rest in oracle.draws(shoe):
        drawn = plus(hand, card)
        then = "stand" if play == "double" or score(drawn)[0] >= 21 else choose(rest, drawn)
        won, lost = record(oracle, rest, drawn, then, choose)
        wins, losses = wins + p * won, losses + p * lost
    return wins, losses


@pytest.mark.parametrize("seed", range(12))
def test_wins_and_losses_against_plain_recursion(seed):
    chance = random.Random(seed)
    rules = random_rules(chance, decks=4, max_hands=2, double="any")
    pair, up = seed % 10 + 1, chance.choice([*VALUES, 1, 10])
    view = thin_view(rules, (pair, pair), up, [10, 9, 8] * 2 + chance.choices(VALUES, k=7))
    oracle, shoe = Oracle(rules, up), view.unseen

    def best(rest, hand):
        return "hit" if oracle.hit(rest, hand) > oracle.stand(rest, hand) + 1e-12 else "stand"

    def after_split(_rest, hand):
        return oracle.split_play(shoe, pair, hand)

    chances = ask.advise(view).chances
    for play in ("hit", "stand", "double"):
        expected = record(oracle, shoe, (pair, pair), play, best)
        assert chances[play][:2] == pytest.approx(expected, abs=1e-11)
    one_hand = record(oracle, shoe, (pair,), "hit", after_split)
    doubles = sum(
        p for card, p, rest in oracle.draws(shoe) if after_split(rest, (pair, card)) == "double"
    )
    assert chances[Play.SPLIT] == pytest.approx((*one_hand, doubles), abs=1e-11)


def test_advise_and_hint_give_the_reason():
    words = "The dealer's 6 busts 42% of the time, so stand and take no risk."
    assert run_json("advise", "T6", "6")["reason"] == words
    assert f"against a 6: stand.\n{words}\n" in run("advise", "T6", "6").stdout
    played = run("play", "--plain", "--stack", "TH 6S 6C 8D", stdin="10\nhint\n").stdout
    assert f"Hint: stand, by basic strategy.\n{words}\n" in played
