"""Labels, titles, headings, showdowns and the numbered form."""

import random

import pytest

from cardtable.cards.notation import codes_of
from cardtable.common.errors import InputError
from cardtable.poker.hand_files import read_hands
from cardtable.poker.showdowns import Showdown, tally
from tests.core.fuzz import near_misses, outcome

ROYAL, PAIRS, SEVENS = "AS KS QS JS TS", "2C 2D 9H 9S 4C", "7H 7D 7S KC 2H"


def filled(text):
    """`<a>` and `<b>` are hands in one cell; `<a,>` and `<b,>` have a cell for each card."""
    for name, hand in (("a", ROYAL), ("b", PAIRS), ("c", SEVENS)):
        text = text.replace(f"<{name}>", hand).replace(f"<{name},>", hand.replace(" ", ","))
    return text


def read(text):
    return [
        [(label, " ".join(codes_of(hand.cards))) for hand, label in row.entries]
        for row in read_hands(filled(text).split("\n"), "the file")
    ]


LABELLED = [
    "Player,Hand\n{0},<a>\n{1},<b>",
    "Hand;Name;Note\n<a>;{0};beat KD, AH\n<b>;{1};",
    'sep=;\n"Name";"Cards"\n"{0}";"<a>"\n"{1}";"<b>"',
    "id\tPlayer\tHand\tBest five\n1\t{0}\t<a>\t<a>\n2\t{1}\t<b>\t<b>",
    "Friday game,,\nHands as dealt, 2024-03-01\n\nPlayer,Hand\n{0},<a>\n{1},<b>\nTotal,2",
    "name,card1,card2,card3,card4,card5\n{0},<a,>\n{1},<b,>",
    "Player,Hand\n{0},<a,>\n{1},<b,>",
    "Player,Hand\n{0},<a>\n\nPlayer,Hand\n{1},<b>",
    "| Player | Hand |\n|---|---|\n| {0} | <a> |\n| {1} | <b> |",
    "{0}: <a>\n{1}: <b,>",
    "1. {0} - [<a>]\n2. {1} - [<b>]",
]
UNSETTLED = [
    "Spieler;Blatt\n{0};<a>\n{1};<b>",
    "{0},<a>\n{1},<b>",
    "<a>\t{0}\n<b>\t{1}",
    "1,{0},<a>,25\n2,{1},<b>,7",
]
CARDS_OR_NAMES = ["KD", "Asha"]
NAMES = [
    "Bo",
    "Ash",
    "Jack",
    "Al",
    "TJ",
    "Mary Ann",
    "O'Neil",
    "Таня",
    "李",
    "Ann #2",
]


@pytest.mark.parametrize("form", LABELLED)
def test_labels_even_those_that_look_like_cards(form):
    for name in NAMES + CARDS_OR_NAMES:
        assert read(form.format("Ann", name)) == [[("Ann", ROYAL)], [(name, PAIRS)]]
        assert read(form.format(name, "Ann")) == [[(name, ROYAL)], [("Ann", PAIRS)]]


@pytest.mark.parametrize("form", UNSETTLED)
def test_with_no_headings_or_colon_a_label_must_not_be_cards(form):
    for name in NAMES:
        assert read(form.format("Ann", name)) == [[("Ann", ROYAL)], [(name, PAIRS)]]
        assert read(form.format(name, "Ann")) == [[(name, ROYAL)], [("Ann", PAIRS)]]
    for name in CARDS_OR_NAMES:
        with pytest.raises(InputError, match=f'whether "{name}" is a card or a label'):
            read(form.format("Ann", name))


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Ann <a>\nAsh <b>", "Ann", "Ash"),
        ("<a> Mary Ann\n<b> (Jack)", "Mary Ann", "Jack"),
        ("Ann,<a,>\nAl,<b,>", "Ann", "Al"),
        ("Ann <a,>\nBo <b,>", "Ann", "Bo"),
        ("Hand #1: <a>\nHand #2: <b>", "Hand #1", "Hand #2"),
        ("Joker Joe: <a>\nKD Smith: <b,>", "Joker Joe", "KD Smith"),
        ("Ann | <a,>\n<b>: Bo", "Ann", "Bo"),
        ("<a,>: Ann\nBo: <b,> (won: twice)", "Ann", "Bo"),
        ("Ann|<a>\nBo|<b>", "Ann", "Bo"),
        ('"Smith, Ann",<a>\n"Bo ""B""",<b>', "Smith, Ann", 'Bo "B"'),
        ('Name,Hand,Note\nAnn,<a>,"one\ntwo"\nBo,<b>', "Ann", "Bo"),
        ('Name,Hand\n"Ann\nLee",<a>\nBo,<b>', "Ann Lee", "Bo"),
        ("Name,Hole,Board\nAnn,AS KS,QS JS TS\nBo,2C2D,9H 9S 4C # late", "Ann", "Bo"),
        ("Ann,<a>\n<b>", "Ann", None),
        ("<a>\nBo <b>", None, "Bo"),
        ("P1,<a,>\nP2,<b,>", "P1", "P2"),
        ("V1,V2,V3,V4,V5\n<a,>\n<b,>", None, None),
        ("Karte 1;Karte 2;Karte 3;Karte 4;Karte 5\n<a,>\n<b,>", None, None),
        ("<a>\nHand #2\n# 1,<c>\n#<c>\n<b>", None, None),
        ("No,Player,Hand\n#1,Ann,<a>\n#REF!,Bo,<b>", "Ann", "Bo"),
        ("```\nZoe\u0308,<a>\nBo,<b>\n```", "Zo\xeb", "Bo"),
        ("Friday game\n\n,card1,card2,card3,card4,card5,note\n0,<a,>,lucky\n1,<b,>,", None, None),
        (",0,1,2,3,4\n0,<a,>\n1,<b,>", None, None),
        ("c1,c2,c3,c4,c5\n<a,>\n<b,>", None, None),
        ("Hand,Cards\n7,<a>\n8,<b>", None, None),
        ("7,<a,>\n8,<b,>", None, None),
        ("1) <a>\n2) <b>\n2 hands", None, None),
        ("Round 1\n<a>\nRound 2\n<b>\n\nSaved by Ann", None, None),
        ("KD's game, table 2\n=====\n['AS', 'KS', 'QS', 'JS', 'TS']\n(<b>)", None, None),
    ],
)
def test_what_surrounds_the_cards(text, first, second):
    assert read(text) == [[(first, ROYAL)], [(second, PAIRS)]]


@pytest.mark.parametrize(
    "text",
    [
        "KD,KH 2S 7C 9D 4S\nJC,JH JD 5C 9S 8D",
        "KH 2S 7C 9D 4S;KD",
        "KD\tKH2S7C9D4S",
        "KD KH2S7C9D4S",
        "KD KH,2S,7C,9D,4S",
        "KD [KH 2S 7C 9D 4S]",
        "KD,KH 2S,7C 9D 4S",
        "KD,KH 2S 7C 9D",
        "KD,<a> vs JC,<b>",
        "KD,<a>,Bo,<b>",
        "Ann,<a>,KD,<b>",
        "2c 2d 9h 9s 4c KD Smith",
        "KD <b>\nAnn <a>",
        "<b,>,KD\n<a,>,Ann",
    ],
)
def test_initials_never_become_a_card(text):
    with pytest.raises(InputError, match=r'Line 1 .*"KD" is a card or a label.*headings.*colon'):
        read(text)


@pytest.mark.parametrize(
    "text",
    ["KD <a>", "KD,<a,>", "KD AS, KS QS JS TS", "KD AS,KS QS,JS,TS", "Hole,Board\nKD,<a>"],
)
def test_a_card_written_like_the_rest_is_a_card(text):
    assert read(text) == [[(None, f"KD {ROYAL}")]]


@pytest.mark.parametrize("name", ["#1 fan", "#1", "#NAME?", '"#fan"', "Fan #1"])
def test_under_headings_a_label_may_have_a_hash(name):
    label = name.strip('"')
    assert read(f"Player,Hand\n{name},<a>\n# Bo,<b>") == [[(label, ROYAL)]]
    assert read(f"Hand,Player\n<a>,{name}") == [[(label, ROYAL)]]


@pytest.mark.parametrize("text", ["Player,Hand\n#fan,<a>", "Bo,<b>\n#1 fan,<a>", "\n#1: <a>"])
def test_a_hand_is_never_dropped_for_the_hash_of_its_label(text):
    with pytest.raises(InputError, match=r"Line 2 .*a comment or a hand"):
        read(text)


def players(text):
    showdowns = [Showdown("", row.entries) for row in read_hands(filled(text).split("\n"), "")]
    return [(score.player, score.wins) for score in tally(showdowns)]


@pytest.mark.parametrize(
    "form",
    [
        "{}: <a> vs {}: <b>",
        "{} <a> | {} <b>",
        "{},<a>,{},<b>",
        "Game 1: {}: <a> vs {}: <b>",
        "Player 1,Hand 1,Player 2,Hand 2\n{},<a>,{},<b>",
    ],
)
@pytest.mark.parametrize(("one", "two"), [("1", "2"), ("101", "102"), ("Ann", "2"), ("Ann", "Bo")])
def test_wins_follow_labels_that_are_numbers(form, one, two):
    assert players(f"{form.format(one, two)}\n{form.format(two, one)}") == [(one, 1), (two, 1)]


def test_wins_follow_a_label_whose_rival_has_none():
    assert players("Ann: <a> vs <b>\n<b> vs Ann: <a>")[0] == ("Ann", 2)


@pytest.mark.parametrize("space", ["\xa0", "\u2009", "\u3000", "  ", "\t", " \u200e", " \u2060"])
def test_odd_spaces_make_no_second_player(space):
    lines = "Ann: <a> vs Bo Li: <b>\n" + "Ann: <a> vs Bo Li: <b>".replace(" Bo", f"{space}Bo")
    assert players(lines) == [("Ann", 2), ("Bo Li", 0)]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("<a> <b>", [None, None]),
        ("<a,>,<b,>", [None, None]),
        ("<a,>|<b,>", [None, None]),
        ("[<a>] vs [<b>]", [None, None]),
        ("Ann vs Bo\n<a> VS. <b> v <c>", [None, None, None]),
        ("Hand 1,Hand 2\n<a>,<b>", [None, None]),
        ("Player 1,Player 2\n<a>,<b>", [None, None]),
        ("Game,Hands\n1,<a> | <b>", [None, None]),
        ("Ann: <a> | KD: <b>", ["Ann", "KD"]),
        ("Game 1: <a> vs <b>", [None, None]),
        ("Ann: <a> KD: <b>", ["Ann", "KD"]),
        ("Ann,<a>,Bo,<b>", ["Ann", "Bo"]),
        ("Ann | <a> | Bo | <b>", ["Ann", "Bo"]),
        ("Player 1,Hand 1,Player 2,Hand 2\nAnn,<a>,KD,<b>", ["Ann", "KD"]),
    ],
)
def test_showdowns(text, labels):
    assert read(text) == [list(zip(labels, (ROYAL, PAIRS, SEVENS), strict=False))]


UCI = "S1,C1,S2,C2,S3,C3,S4,C4,S5,C5"
ONE, TWO = "2,1,2,13,2,12,2,11,2,10", "4,2,3,2,1,9,2,9,4,4"


@pytest.mark.parametrize(
    "text",
    [
        f"{ONE}\n{TWO}",
        f"{ONE},9\n{TWO},2",
        f"1,{ONE}\n2,{TWO}",
        f"0,{ONE},9\n1,{TWO},2",
        f"Training set\n{UCI},hand\n{ONE},9\n{TWO},2\nTotal,2",
        f"id,{UCI}\n8,{ONE}\n3,{TWO}",
        f"{UCI}\n{ONE}\n{TWO}".replace(",", " "),
        f"{ONE}\n{TWO}".replace(",", ".0;"),
        "R1,S1,R2,S2,R3,S3,R4,S4,R5,S5\n1,2,13,2,12,2,11,2,10,2\n2,4,2,3,9,1,9,2,4,4",
    ],
)
def test_the_numbered_form(text):
    assert read(text) == [[(None, ROYAL)], [(None, PAIRS)]]


def test_queens_after_a_row_number_are_not_taken_for_suits():
    assert read("1,1,12,2,12,3,12,4,12,1,2") == [[(None, "QH QS QD QC 2H")]]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("AX KX QX JX TX\n<a>", 'Line 1.*"AX"'),
        ("A K Q J 10\n<a>", "Line 1.*suit"),
        ("Ann,AKQJT\nBo,<b>", "Line 1"),
        ("AS-KS-QS-JS-TS\n<b>", "Line 1"),
        ("ace of spades, king of spades\n<b>", "Line 1"),
        ("Ann,AS KS QS\nBo,<b>", "Line 1.*not 3"),
        ("Ann,AS\nBo,<b>", "Line 1"),
        ("Player,Hand\nAnn,\nBo,<b>", "Line 2"),
        ("Player,Hand\nAnn,<a>\n\nBo,folded", "Line 4"),
        ("Player,Hand\nTotal,AS KS QS JS 1S", 'Line 2.*"1S"'),
        ("Player,Hand\nKD,2C 2D 9H 9S", "Line 2.*not 4"),
        ("Ann,<a>\nKD,2C 2D 9H 9S", 'Line 2.*whether "KD"'),
        ("Ann,<a,>\nKD,<b,>", 'Line 2.*whether "KD"'),
        ("<b> as usual", 'Line 1.*whether "as"'),
        ("Mine,Board\nAH KH,<b>", 'Line 2.*whether "AH KH"'),
        ("<a> lucky\n<b> Kx", 'Line 2.*"Kx"'),
        ("Hand 1,<a>\nHand 2,folded", "Line 2"),
        ("AhKx,<b>", 'Line 1.*"Kx"'),
        ("<a>\nno hand here\n<b>", "Line 2.*start it with #"),
        ('<a>,",,\n"<b>', "Line 1.*quotation mark"),
        ('Ann,<a>,"lucky\nBo,<b>', "Line 1.*quotation mark"),
        ("Friday,<a>,Ann,<b>,Bo", 'Line 1.*which hand "Ann"'),
        ("1,<a>,25,<b>,30", "Line 1.*whether the numbers"),
        ("Player,Hand\n#1 fan,AS KS QS JS", "Line 2.*not 4"),
        ("<a> vs Bo", "Line 1.*each side"),
        ("<a> | 2C 2D", "Line 1.*not 2"),
        ("<a> | 2C", "Line 1"),
        ("<a> | | <b>", "Line 1"),
        ("<a> 2C,2D 9H 9S 4C", "Line 1.*grouped"),
        ("Ann,АS KS QS JS TS", "Line 1.*Cyrillic"),
        (f"{ONE}\n5,{TWO[2:]}", 'Line 2.*"5" as a suit'),
        (f"{UCI}\n{ONE[:-1]}4", 'Line 2.*"14" as a rank'),
        (f"x{ONE[1:]},9\n{TWO},2", 'Line 1.*"x" as a suit'),
        (f"{ONE},9\n{ONE},9\n{TWO}", "Line 3.*11 cells"),
        (f"{UCI}\n#N/A{ONE[1:]}\n{TWO}", "Line 2.*as a suit"),
        ("1,2,1,2,3,4,2,5,2,6", "Line 1.*more than once"),
    ],
)
def test_what_is_unclear_is_refused(text, reason):
    with pytest.raises(InputError, match=reason):
        read(text)


TYPOS = ["1S", "11H", "Kx", "KX", "9", "K", "XX", "ZZ", "9Hh", "1OH", "9Н", "8d.", "JOKR", "??"]
LAYOUTS = [
    ("{}", " "),
    ("{}", ","),
    ("Ann,{}", " "),
    ("Ann: {}", " "),
    ("Ann,{},lucky", ","),
    ("{} lucky", " "),
    ("<c> | {}", " "),
    ("{} vs <c>", ","),
]


@pytest.mark.parametrize(("layout", "between"), LAYOUTS)
@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_typo_anywhere_in_a_hand_is_refused_by_its_line(layout, between, size):
    cards = f"{ROYAL} 3D 4D".split()[:size]
    good = layout.format(between.join(cards))
    for typo in TYPOS:
        for at in range(size):
            bad = layout.format(between.join([*cards[:at], typo, *cards[at + 1 :]]))
            for text, line in ((bad, 1), (f"{bad}\n{good}", 1), (f"{good}\n\n{bad}", 3)):
                with pytest.raises(InputError, match=f"Line {line} "):
                    pytest.fail(f"{text!r} was read as {read(text)}")


def test_any_lines_are_read_or_refused():
    pieces = [*',;|:#"\n\n', "<a>", "<b,>", "Ann", "KD", " vs ", "Hand", "Player,Hand\n", ONE, UCI]
    texts = random.Random(0).sample(list(near_misses(pieces)), 3000)
    results = [outcome(read, text, InputError) for text in texts]
    assert None in results
    assert sum(map(bool, results)) > 100
