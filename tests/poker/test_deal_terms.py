"""The numbers of a deal, and the well-known games."""

from collections import Counter

import pytest

from cardtable.cards.dealing import GAMES, DealTerms
from cardtable.common.errors import CardError, InputError


@pytest.mark.parametrize(
    ("game", "sizes", "left"),
    [
        ("Sheng Ji", [25] * 4, 8),
        ("Dou Dizhu", [17] * 3, 3),
        ("Guandan", [27] * 4, 0),
        ("Bridge", [13] * 4, 0),
    ],
)
def test_each_game_deals_its_whole_deck(game, sizes, left):
    terms = GAMES[game]
    hands, kitty = terms.dealt("seed")
    assert ([len(hand) for hand in hands], len(kitty), terms.kitty) == (sizes, left, left)
    assert Counter(sum(hands, kitty)) == Counter(terms.deck)
    assert terms.game == game


def test_too_many_cards_are_refused_or_cut_down():
    terms = DealTerms(players=5)
    assert (terms.kitty, terms.game) == (-17, None)
    with pytest.raises(CardError, match="needs 125 cards, and there are only 108"):
        terms.check()
    assert terms.within_deck() == DealTerms(5, 21)
    assert DealTerms(players=3).within_deck() == DealTerms(3, 25)


@pytest.mark.parametrize("players", [0, 11])
def test_one_to_ten_can_sit(players):
    with pytest.raises(InputError, match="seats 1 to 10 players"):
        DealTerms(players)
