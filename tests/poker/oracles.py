"""Slow, plain answers that share no logic with the evaluator."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from phevaluator import Card, evaluate_cards

from cardtable.cards.notation import code_of

PLAIN = range(52)
_IDS = [Card.to_id(code_of(card)) for card in PLAIN]
_HIGH_TO_LOW = "AKQJT98765432"


def class_rank(cards):
    """phevaluator's 1 (a royal flush) to 7462."""
    return evaluate_cards(*(_IDS[card] for card in cards))


def wild_class_rank(cards):
    """Tries every card for each joker. Five of a kind runs from -12 (aces) to 0 (twos)."""
    plain = [card for card in cards if card in PLAIN]
    jokers = len(cards) - len(plain)
    for rank, held in Counter(code_of(card)[0] for card in plain).most_common(1):
        if held + jokers >= 5:
            return _HIGH_TO_LOW.index(rank) - 12
    unheld = [card for card in PLAIN if card not in plain]
    return min(class_rank([*plain, *chosen]) for chosen in combinations(unheld, jokers))


def every_board(holes, board):
    """Boards, then each player's wins, ties and equity, by judging one board at a time."""
    seen = {*board, *(card for hole in holes for card in hole)}
    pots = Counter()
    for drawn in combinations([card for card in PLAIN if card not in seen], 5 - len(board)):
        ranks = [class_rank([*hole, *board, *drawn]) for hole in holes]
        best = min(ranks)
        pots[tuple(seat for seat, rank in enumerate(ranks) if rank == best)] += 1
    chances = []
    for seat in range(len(holes)):
        mine = {winners: count for winners, count in pots.items() if seat in winners}
        share = sum(Fraction(count, len(winners)) for winners, count in mine.items())
        wins = pots[(seat,)]
        chances.append((wins, sum(mine.values()) - wins, float(share / pots.total())))
    return pots.total(), chances
