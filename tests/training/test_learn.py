"""Learn, down every legal path of every lesson."""

import re
from functools import cache

import pytest

from cardtable.blackjack.actions import Bet, Play
from cardtable.blackjack.folding import Decision
from cardtable.blackjack.hand import BLACKJACK, Outcome, score_of
from cardtable.blackjack.legality import legal_plays
from cardtable.blackjack.reducer import reduce
from cardtable.blackjack.state import new_game
from cardtable.blackjack.view import Phase
from cardtable.blackjack.words import net_words
from cardtable.cards.notation import parse_cards
from cardtable.coach import ask
from cardtable.coach.verdicts import Standard
from cardtable.common.money import DEFAULT_BANKROLL
from cardtable.common.text import percent
from cardtable.play.learn.game import LearnGame
from cardtable.play.learn.guide import LessonSoFar, speech_at
from cardtable.play.learn.lessons import BET, LESSONS, RULES, WELCOME, plays_taught

NUMBERS = range(1, len(LESSONS) + 1)


@cache
def walked(number):
    """Every point that a lesson can reach, with the guide's speech, by the plays made."""
    stack = parse_cards(LESSONS[number - 1].stack)
    state = new_game(RULES, DEFAULT_BANKROLL, "any", stack)
    points, waiting = {}, [(reduce(state, Bet(BET)).state, ())]
    while waiting:
        state, made = waiting.pop()
        assert state.shoe.dealt <= len(stack), [each.play for each in made]
        so_far = LessonSoFar(number, state.view, made)
        points[tuple(each.play for each in made)] = so_far, speech_at(so_far)
        for play in legal_plays(state.view):
            waiting.append((reduce(state, play).state, (*made, Decision(state.view, play))))
    return points


def everywhere():
    points = [point for number in NUMBERS for point in walked(number).values()]
    assert len(points) > 100
    return points


def test_the_guide_suggests_the_chart_s_play_wherever_the_player_has_got_to():
    for (_, view, *_), speech in everywhere():
        assert speech.play is (None if view.phase is Phase.BET else ask.basic_play(view))


def test_a_tip_follows_each_mistake_and_nothing_else():
    for (_, _, made, _), speech in everywhere():
        mistake = ask.grade(*made[-1], Standard.BASIC) if made else None
        assert ("was the better play" in speech.plain) == bool(mistake)
        assert not mistake or mistake.reason.words in speech.plain


def test_results_and_totals_are_those_on_the_table():
    busts = beats = 0
    for (_, view, *_), speech in everywhere():
        said, dealer = speech.plain, score_of(view.dealer_shown).total
        money = re.findall(r"You (?:win \$\d+|lose \$\d+|break even|keep your bet)", said)
        if view.phase is not Phase.BET:
            assert money == []
            assert view.phase is Phase.INSURANCE or str(view.active_hand.total) in said
        elif "push" in said:
            assert (view.hands[0].outcome, view.hands[0].total) == (Outcome.PUSH, dealer)
        else:
            assert money == [net_words(view.net)]
        for total in re.findall(r"The dealer busts with (\d+)", said):
            assert int(total) == dealer > BLACKJACK
            busts += 1
        for total in re.findall(r"(\d+) beats (?:your|the)", said):
            assert int(total) == max(dealer, view.hands[0].total) <= BLACKJACK
            beats += 1
    assert min(busts, beats) > 0


def test_following_the_guide_shows_a_win_a_push_a_good_play_losing_and_a_blackjack():
    ends = [walked(n)[lesson.plays][0].view for n, lesson in zip(NUMBERS, LESSONS, strict=True)]
    assert [view.net // 100 for view in ends] == [10, 10, 0, -20, 20, -5, 15, 10]
    assert walked(3)[(Play.STAND,)][0].view.net < 0, "as the moral of soft hands says"


def test_the_script_s_figures_are_the_engine_s():
    def first(number):
        so_far, speech = walked(number)[()]
        return ask.advise(so_far.view), speech.plain

    advice, said = first(2)
    assert f"busts {percent(advice.dealer_busts, 0)}" in said
    advice, said = first(8)
    assert f"only {percent(advice.dealer_natural, 0)}" in said
    advice, said = first(6)
    assert f"only {percent(advice.chances[Play.HIT].wins, 0)}" in said
    wins = first(4)[0].chances[Play.DOUBLE].wins
    assert f"wins {percent(wins, 0)}" in walked(4)[(Play.DOUBLE,)][1].plain


# Each term, and the hand that explains it. The welcome is 0.
TERMS = {"bust": 0, "hit": 1, "stand": 1, "weak": 2, "soft": 3, "doubl": 4, "split": 5}
TERMS |= {"surrender": 6, "blackjack": 7, "insur": 8}


def uses(term, text):
    return re.search(rf"\b{term}", text.lower())


@pytest.mark.parametrize(("term", "number"), TERMS.items())
def test_no_term_comes_before_it_is_explained(term, number):
    welcome = " ".join(each.words for each in WELCOME.paragraphs)
    assert f"*{term}" in (next(walked(number)[()][1].wordings()) if number else welcome)
    assert not number or not uses(term, welcome)
    assert not any(uses(term, each.title) for each in LESSONS[2 if term == "weak" else 0 :])
    for earlier in range(1, number):
        named = plays_taught(earlier) - {Play.YES, Play.NO}
        assert not any(uses(term, play) for play in named)
        for plays, (_, speech) in walked(earlier).items():
            assert speech.play in (None, *named)
            if plays and uses(term, plays[-1]):
                # A key with no button was pressed, so the guide says what it did.
                assert f"*{term}" in next(speech.wordings())
            else:
                assert not any(uses(term, wording) for wording in speech.wordings())


def test_a_hand_counts_only_with_its_play_and_is_otherwise_offered_again():
    aims = ["hit stand", "stand", "hit", "double", "split", "surrender", "", "no"]
    for so_far, speech in everywhere():
        is_over = so_far.view.phase is Phase.BET
        was_made = " ".join(so_far.plays).startswith(aims[so_far.number - 1])
        assert so_far.is_made == (is_over and was_made)
        assert ("try this hand again" in speech.plain) == (is_over and not was_made)


def test_no_number_of_tries_runs_the_money_out():
    game = LearnGame()
    game.act(Bet(BET), Play.STAND, Play.NO)
    for _ in range(55):
        game.act(Play.DOUBLE, Play.YES)
    assert (game.so_far.number, game.made_by(game.view)) == (2, set())


def test_it_can_be_read_in_four_minutes_at_200_words_a_minute():
    followed = (
        walked(number)[lesson.plays[:made]][1].plain
        for number, lesson in zip(NUMBERS, LESSONS, strict=True)
        for made in range(len(lesson.plays) + 1)
    )
    assert len(" ".join([*followed, *(each.words for each in WELCOME.paragraphs)]).split()) <= 800
