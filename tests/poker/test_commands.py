from collections import Counter

import pytest

from cardtable.cards.notation import codes_of
from cardtable.deck import new_deck, shuffled
from tests.support.commands import refusal, run, run_json
from tests.support.systems import posix_only
from tests.support.terminal import ForkedTerm

TWO_PAIR = "4d Ks As 4c Kh"


def test_deck_in_a_pipe_is_one_line():
    assert run("deck").stdout == " ".join(codes_of(range(52))) + "\n"
    assert run("deck", "--jokers", "--numbers").stdout.split() == [str(n) for n in range(54)]


def test_deck_is_shuffled_by_the_seed_or_afresh():
    cards = list(shuffled(new_deck(2), "x"))
    shown = run_json("deck", "--shuffle", "--seed", "x", "--decks", 2)
    assert shown == {"cards": codes_of(cards), "numbers": cards}
    assert run("deck", "--shuffle").stdout != run("deck", "--shuffle").stdout


def test_the_default_deal_is_108_cards():
    dealt = run_json("deal")
    assert [len(group) for group in (*dealt["hands"], dealt["kitty"])] == [25, 25, 25, 25, 8]
    cards = Counter(code for group in (*dealt["hands"], dealt["kitty"]) for code in group)
    assert cards == dict.fromkeys(codes_of(range(54)), 2)


def test_an_unsorted_deal_goes_round_the_table():
    deck = codes_of(shuffled(new_deck(), "x"))
    options = ("--players", 2, "--cards", 3, "--decks", 1, "--no-jokers", "--seed", "x")
    dealt = run_json("deal", *options, "--sort", "NONE")
    assert dealt == {"hands": [deck[0:6:2], deck[1:6:2]], "kitty": deck[6:]}


def test_rank_json():
    hands = run_json("rank", TWO_PAIR, "2c AsKsQsJs joker")["hands"]
    assert (hands[0]["index"], hands[0]["category"]) == (1, "royal_flush")
    assert hands[1] == {
        "index": 0,
        "cards": ["4D", "KS", "AS", "4C", "KH"],
        "best": ["KS", "KH", "4D", "4C", "AS"],
        "category": "two_pair",
        "name": "Two pair, kings and fours, ace kicker",
        "place": 2,
    }


def test_rank_text_marks_ties_and_cards_that_do_not_play():
    lines = f"2s 3s 4s 5s 7h\n{TWO_PAIR} 2h\n{TWO_PAIR}\n".encode("utf-16")
    assert run("rank", "--file", "-", stdin=lines).stdout.splitlines() == [
        "1=  Hand 2  KS KH 4D 4C AS (2H)  Two pair, kings and fours, ace kicker",
        "1=  Hand 3  KS KH 4D 4C AS       Two pair, kings and fours, ace kicker",
        "3   Hand 1  7H 5S 4S 3S 2S       High card, seven-five-four-three-two",
    ]


def test_one_hand_needs_no_quotes():
    assert run_json("rank", *TWO_PAIR.split()) == run_json("rank", TWO_PAIR)


def test_labels_are_shown_safely_and_kept_whole_in_json():
    odd = "[b]{0}\x1b[2J"
    lines = f"Player,Hand\n{odd},{TWO_PAIR}\n李,As Ks Qs Js Ts\n,2s 3s 4s 5s 7h\n"
    assert run("rank", "-", stdin=lines, env={"PYTHONUTF8": "1"}).stdout.splitlines() == [
        "1   李             AS KS QS JS TS  Royal flush",
        "2   [b]{0}\\x1b[2J  KS KH 4D 4C AS  Two pair, kings and fours, ace kicker",
        "3   Hand 3         7H 5S 4S 3S 2S  High card, seven-five-four-three-two",
    ]
    hands = run_json("rank", "-", stdin=lines)["hands"]
    assert [hand.get("label") for hand in hands] == ["李", odd, None]


def test_showdowns_have_winners_and_a_tally():
    lines = f"Friday\n{TWO_PAIR} 2s 3s 4s 5s 7h\n{TWO_PAIR} vs 4h Kd Ac 4s Kc\n"
    assert run("rank", "-", stdin=lines).stdout.splitlines() == [
        "Line 2: Player 1 wins.",
        "1   Player 1  KS KH 4D 4C AS  Two pair, kings and fours, ace kicker",
        "2   Player 2  7H 5S 4S 3S 2S  High card, seven-five-four-three-two",
        "",
        "Line 3: Players 1 and 2 split the pot.",
        "1=  Player 1  KS KH 4D 4C AS  Two pair, kings and fours, ace kicker",
        "1=  Player 2  KD KC 4H 4S AC  Two pair, kings and fours, ace kicker",
        "",
        "Tally of 2 showdowns",
        "Player 1  1 win, 1 tie",
        "Player 2  0 wins, 1 tie",
    ]
    answer = run_json("rank", "-", stdin=lines)
    assert (answer["showdowns"], len(answer["hands"])) == ([[1], [1, 2]], 4)


def test_the_tally_follows_labels_from_seat_to_seat():
    lines = f"Ann: {TWO_PAIR} | Bo: 2s3s4s5s7h\nBo: 2s3s4s5s7h | Ann: {TWO_PAIR}\n"
    assert run_json("rank", "-", stdin=lines)["tally"] == [
        {"player": "Ann", "wins": 2, "ties": 0},
        {"player": "Bo", "wins": 0, "ties": 0},
    ]


def test_the_shell_completes_the_path_of_a_file():
    words = {"COMP_WORDS": "cardtable rank --file ha", "COMP_CWORD": "3"}
    assert run(env={"_CARDTABLE_COMPLETE": "bash_complete", **words}).stdout.split() == ["file,ha"]


@pytest.mark.parametrize("hole", [["[8d Jd]"], ["[8d", "Jd]"]])
def test_brackets_group_a_hand_with_or_without_quotes(hole):
    plain = run_json("holdem", "8dJd", "--board", "Qd6d5d", "--seed", "x")
    assert run_json("holdem", *hole, "--board", "[Qd 6d 5d]", "--seed", "x") == plain


def test_rank_deals_ten_hands_when_given_none():
    assert sorted(hand["index"] for hand in run_json("rank")["hands"]) == list(range(10))


def test_a_long_file_shows_progress_on_standard_error_only():
    done = run("rank", "--file", "-", stdin=TWO_PAIR + "\n" * 25_000)
    tenths = [f"Reading: {2_500 * tenth:,} of 25,000 lines" for tenth in range(1, 11)]
    assert done.stderr.splitlines() == tenths
    assert len(done.stdout.splitlines()) == 1


@posix_only
def test_a_long_file_shows_a_bar_on_a_terminal(tmp_path):
    (tmp_path / "long.txt").write_text(TWO_PAIR + "\n" * 25_000)
    with ForkedTerm("rank", "--file", str(tmp_path / "long.txt")) as term:
        assert term.wait_exit(60) == 0
        bar, hand = term.screen().strip().splitlines()
    assert bar.startswith("Reading 25,000 lines")
    assert bar.endswith("100%")
    assert hand.endswith("ace kicker")


def test_holdem_deals_what_is_not_given():
    game = run_json("holdem", "AsKs", "JK", "--players", 3, "--board", "2h 7h")
    holes = {hand["index"]: hand["cards"] for hand in game["hands"]}
    assert (holes[0], holes[1][0], game["board"][:2]) == (["AS", "KS"], "JB", ["2H", "7H"])
    assert len({*game["board"], *holes[0], *holes[1], *holes[2]}) == 11
    assert len(run_json("holdem")["hands"]) == 4


def test_holdem_names_the_split():
    shown = run("holdem", "2c3d", "4h4d", "9c8c", "--board", "AsKsQsJsTs").stdout
    assert "1=  Player 2  4H 4D > AS KS QS JS TS  Royal flush" in shown
    assert shown.endswith("Players 1, 2 and 3 split the pot.\n")


def test_equity_json():
    odds = run_json("equity", "AsKs", "QhQd")
    first = {"cards": ["AS", "KS"], "wins": 787966, "ties": 6732, "equity": 197833 / 428076}
    assert (odds["boards"], odds["hands"][0]) == (1712304, first)


def test_equity_text():
    shown = run("equity", "AhKh", "QsQd", "--board", "2h 7h Jc").stdout
    assert "AH KH   54.44%   54.44%       0%\n" in shown
    assert "990 boards" in shown


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["deck", "--decks", 9], "1 to 8"),
        (["deal", "--players", 5], "needs 125 cards, and there are only 108"),
        (["rank", "--deal", 11], "needs 55 cards, and there are only 52"),
        (["rank", "--deal", 0], "from 1 to 10 hands"),
        (["rank", TWO_PAIR, "--deal", 2], "not both"),
        (["rank", TWO_PAIR, "As Ks Qs Js Xs"], 'Hand 2, "As Ks Qs Js Xs": Cannot read "Xs"'),
        (["rank", "As Ks Qs Js Xs"], "Hand 1"),
        (["holdem", "AsKs", "AsQd"], "ace of spades (AS)"),
        (["holdem", "--players", 0], "1 to 10"),
        (["equity", "AsKs"], "2 to 10 hands"),
        (["equity", "AA", "KK"], "as in AsAh"),
        (["holdem", "AKs"], "as in AsKs"),
        (["rank", "AKo", "QQ"], "as in AsKh"),
        (["holdem", "--board", "6\u0441Tc9h"], "Cyrillic small letter es"),
        (["holdem", "8d", "Jd]"], "brackets"),
    ],
)
def test_refusals(args, reason):
    assert reason in refusal(*args)


@posix_only
def test_a_terminal_gets_all_108_cards_in_red_and_black_on_ivory():
    with ForkedTerm("deal", "--seed", "x") as term:
        assert term.wait_exit() == 0
        shown = term.screen()
        cells = [cell for row in term.vt.buffer.values() for cell in row.values()]
    assert [shown.count(mark) for mark in ("♠", "♥", "♣", "♦", "JB", "JR")] == [26] * 4 + [2] * 2
    inks = {suit: {(cell.fg, cell.bg) for cell in cells if cell.data == suit} for suit in "♠♥♣♦"}
    assert inks["♠"] == inks["♣"] == {("16161a", "f7f2e3")}
    assert inks["♥"] == inks["♦"] == {("c0182b", "f7f2e3")}


@posix_only
def test_a_ten_player_showdown_takes_a_line_a_player_at_80_columns():
    with ForkedTerm("holdem", "--players", "10", "--board", "7s7h7d") as term:
        assert term.wait_exit() == 0
        assert len(term.screen().strip().splitlines()) == 14
