from cardtable.blackjack.actions import Bet, Play
from cardtable.cards.notation import parse_cards
from cardtable.game.live import Game, Seating
from cardtable.training.daily_score import score_decisions


def test_a_play_off_the_chart_is_never_right_but_is_free_where_the_cards_favour_it():
    with Game.open(Seating(stack=parse_cards("4H TS 4D 9C 4S 4C"))) as game:
        game.act(Bet(10_00), Play.HIT, Play.HIT)
        sixteen = game.view
    score = score_decisions([(sixteen, Play.STAND), (sixteen, Play.HIT)])
    assert (score.decisions, score.right, score.cost) == (2, 1, 0)
    assert score.slips[0].mistake.better is Play.HIT
