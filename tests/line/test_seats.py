"""Line mode with several spots, other players, limits and the European deal."""

import pytest

from tests.line.talking import objects
from tests.line.test_plain import transcript
from tests.support.commands import refusal

# Seat 1 has 8 8, the player a natural and 9 9, and seat 2 has 11, against an ace with a 7 under.
FULL_TABLE = ("--others", 2, "--stack", "8H AH 9S 5H AS 8D KH 9C 6D 7C 3H TD TC 2H 9D 9H")


def test_a_full_table_is_told_a_sentence_to_a_turn():
    text = transcript(*FULL_TABLE, stdin="25+50\ny\nn\nhint\np\ns\ns\n")
    said = [
        "The table has 2 other players: 1 before you and 1 after.",
        "Seat 1: 8H 8D, hard 16\nYour spot 1: AH KH, blackjack\nYour spot 2: 9S 9C, hard 18\n"
        "Seat 2: 5H 6D, 11\nDealer: AS XX\n",
        "Spot 1: even money, a sure $25? yes (y), no (n)",
        "Your spot 1 takes even money, wins $25 with blackjack.",
        "Spot 2: insurance for $25? ",
        "Seat 1 splits.\n"
        "Seat 1, hand 1 draws 3H for 11, draws TD for 21.\n"
        "Seat 1, hand 2 draws TC for 18, stands.\n"
        "Your spot 2 is next: 9S 9C, hard 18, against AS.",
        "surrender -$25.00",
        "Your spot 2 splits, for $50 more.",
        "Spot 2, hand 1: hit (h)",
        "Spot 2, hand 2: hit (h)",
        "Seat 2 draws 9H for 20, stands.\nThe dealer turns over 7C for 18.\n"
        "Your spot 2, hand 1 loses $50 with 11.\nYour spot 2, hand 2 pushes with 18.",
        "You lose $25.",
    ]
    places = [text.index(words) for words in said]
    assert places == sorted(places)
    assert max(map(len, text.splitlines())) < 80


def test_the_object_of_a_full_table():
    start, first, second, playing = objects(*FULL_TABLE, lines=["25+50", "y", "y"])
    assert start["others"] == [[], []]
    assert [(each["phase"], each["active"]) for each in (first, second, playing)] == [
        ("insurance", 0),
        ("insurance", 1),
        ("play", 1),
    ]
    assert [(hand["spot"], hand["outcome"]) for hand in playing["hands"]] == [
        (0, "win"),
        (1, None),
    ]
    assert (playing["insurance_cents"], len(playing["others"][0])) == (25_00, 2)
    assert playing["others"][1] == [
        {"cards": ["5H", "6D"], "total": 11, "soft": False, "outcome": None}
    ]


def test_a_european_natural_takes_the_double_and_leaves_less_than_the_minimum():
    options = ("--table", "london", "--bankroll", 24, "--stack", "6H TS 5D TC AS")
    _, dealt, end, refused, bought_in = objects(*options, lines=["10", "d", "4", "bankroll 5"])
    assert (dealt["dealer"], end["dealer"], end["net_cents"]) == (["TS"], ["TS", "AS"], -20_00)
    assert (end["legal"], bought_in["legal"]) == ([], ["bet"])
    assert "the minimum here is $5" in refused["error"]
    text = transcript(*options, stdin="10\nd\n")
    for words in (
        "Your bet, $5 to $500 (empty to quit)",
        "Dealer (Score: ?)\nTS\n\nPlayer (Score: 11)\n6H  5D\n\nHit",
        "Bankroll $4, which is under this table's minimum of $5.",
        "Type bankroll AMOUNT",
    ):
        assert words in text


def test_the_european_deal_to_several_spots_is_told_once():
    text = transcript("--table", "london", "--stack", "TH 9H 6S TD 9D TC 8C", stdin="5x2\ns\ns\n")
    assert text.count("Your spot 2: 9H 9D, hard 18\nDealer: 6S\n") == 1
    assert "The dealer draws TC for 16, draws 8C and busts with 24." in text


@pytest.mark.parametrize(
    ("options", "offer"),
    [
        ([], "Even money, a sure $20?"),
        (["--table", "strip"], "Even money, a sure $20?"),
        (["--payout", "6:5"], "Insurance for $10?"),
    ],
)
def test_the_offer_to_a_lone_natural(options, offer):
    assert offer in transcript(*options, "--stack", "AH AS KH 9C", stdin="20\n")


def test_others_alone_keeps_the_rules_and_the_shoe_and_is_kept():
    saved = ("--profile", "default", "--table", "london", "--stack", "TH 9S TD 8C")
    assert objects(*saved, lines=["10", "s"])[-1]["shoe"] == 308
    for options in (["--others", " ３"], []):
        start, refused = objects(*options, lines=["1"])
        assert (start["shoe"], start["others"]) == (308, [[], [], []])
        assert "minimum is $5" in refused["error"]
    assert "fits you and 1 other player" in refusal("--decks", 1)
    assert objects("--others", "None")[0]["others"] == []


def test_others_and_limits_wait_for_the_open_round_and_its_result_is_seen():
    objects("--profile", "default", "--stack", "TH 9H 9S TD 9D 8C", lines=["10+20"])
    assert "with bets of $10 and $20.\n\nYour spot 1: TH TD" in transcript(stdin="")
    start, _, end, refused = objects("--others", 2, "--min-bet", 25, lines=["s", "s", "10"])
    assert (start["others"], end["others"]) == ([], [[], []])
    assert (end["net_cents"], len(end["hands"])) == (30_00, 2)
    assert "minimum is $25" in refused["error"]


def test_none_lifts_one_limit_and_leaves_the_other():
    options = ("--table", "london", "--max-bet", "None", "--stack", "TH 9S TD")
    _, low, high = objects(*options, lines=["1", "all"])
    assert "minimum is $5" in low["error"]
    assert high["hands"][0]["bet_cents"] == 1000_00


def test_a_lifted_limit_counts_as_a_rule_option():
    objects("--table", "strip")
    assert objects("--min-bet", "none", lines=["1"])[-1]["error"] is None


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        *((["--others", bad], "takes 0 to 4 other players") for bad in ("5", "-1", "two", "")),
        (["--others", "2", "--decks", "1"], "fits you and 1 other player"),
        (["--table", "strip", "--max-bet", "10"], "more than the maximum"),
        (["--min-bet", "lots"], '"lots"'),
    ],
)
def test_a_bad_table_is_refused_and_leaves_nothing(args, reason, home):
    assert reason in refusal(*args)
    assert not home.exists()
