"""What a rule can be set to, by a program or on the command line."""

import pickle
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import click
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cardtable import manual
from cardtable.api import TABLES, InputError, Rules
from cardtable.blackjack.rules import RULES
from cardtable.blackjack.words import rules_words
from cardtable.cli.options import rule_options
from cardtable.cli.root import cardtable
from cardtable.store.codec import read_rules, rules_key
from tests.support.commands import refusal, run_json


def from_flags(*arguments):
    found, group = [], click.Context(cardtable)
    settings = cardtable.get_command(group, "edge").context_settings
    command = click.command(context_settings=settings)(
        rule_options(lambda rules: found.append(rules))
    )
    command.main(arguments, standalone_mode=False)
    return found[0]


SPELLINGS = {
    ("payout", "3:2"): ["3/2", "1.5", "1,5", "3 to 2", "3TO2", "3-2", " 3 : 2 ", "150%", "３：２"],
    ("payout", "6:5"): ["6:5", "6/5", "1.2", "6 to 5", "1.2:1"],
    ("payout", "1:1"): ["1", "1 to 1", "Even", "even money"],
    ("double", "9-11"): ["9-11", "9–11", "9 to 11", "9 - 11", "9..11", "9,10,11", "D9"],
    ("double", "10-11"): ["10/11", "10,11", "10 or 11", "10 and 11", "d10"],
    ("double", "any"): ["ANY", "any two", "any-two-cards", "DOA"],
    ("double", "none"): ["None", "never"],
    ("naturals", "instant"): ["Instant"],
    ("decks", 2): ["2", "+2", "02", "2.0", "２"],
    ("penetration", 0.75): ["0.75", ".75", "0,75", "75", "75%", "75 percent", "3/4", "¾", "4.5/6"],
    ("penetration", 0.65): ["65", "3.9/6", "1.3 of 2", "6.5e-1"],
    ("penetration", 0.05): ["5%"],
    ("penetration", 0): ["0", "0%", "-0"],
}


@pytest.mark.parametrize(
    ("name", "value", "typed"),
    [(*meant, typed) for meant, spellings in SPELLINGS.items() for typed in spellings],
)
def test_a_value_reads_the_same_however_it_is_typed(name, value, typed):
    assert from_flags(f"--{name}", typed) == Rules(**{name: value})


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--H17 --RSA", Rules(h17=True, resplit_aces=True)),
        ("--table downtown --S17 --ls", replace(TABLES["downtown"], h17=False, surrender=True)),
        ("--NDAS --ns --rsa --nrsa", Rules(das=False, surrender=False)),
        ("--no-ls --Max_Hands=2 --PEN 50", Rules(surrender=False, max_hands=2, penetration=0.5)),
        ("--TABLE Single_Deck", TABLES["single-deck"]),
        ("", None),
    ],
)
def test_flags_in_any_case_and_by_their_short_names(flags, expected):
    assert from_flags(*flags.split()) == expected


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *(("payout", typed) for typed in ("2:1", "2:3", "3 for 2", "3:0", "-3:2", "nan", "")),
        *(("double", typed) for typed in ("9", "8-11", "911", "1", "soft")),
        *(("decks", typed) for typed in ("0", "9", "1.5", "six")),
        *(("penetration", typed) for typed in ("1", "5", "96", "4/3", "1/0", "50-75", "inf")),
        pytest.param("decks", "9" * 5000, id="endless"),
    ],
)
def test_a_value_that_means_nothing_or_two_things_is_refused(name, typed):
    with pytest.raises(InputError, match=f"{name.capitalize()} must be"):
        from_flags(f"--{name}", typed)


def test_the_real_commands_take_these_spellings():
    assert run_json("edge", "--DECKS", 1, "--H17", "--payout", "6 to 5") == run_json(
        "edge", "--decks", 1, "--h17", "--payout", "6:5"
    )
    assert 'one of 3:2, 6:5, 1:1, not "2/1"' in refusal("--payout", "2/1")


@pytest.mark.parametrize(
    ("name", "passed", "value"),
    [
        *(("h17", passed, True) for passed in (1, 1.0, np.True_, np.int8(1))),
        *(("das", passed, False) for passed in (0, np.False_)),
        *(("decks", passed, 2) for passed in (np.int64(2), np.uint8(2))),
        *(("payout", passed, "6:5") for passed in ("6/5", np.str_("6:5"), 1.2, Fraction(6, 5))),
        *(("penetration", passed, 0.0) for passed in (0, -0.0)),
        *(("penetration", each, 0.5) for each in (Fraction(1, 2), Decimal("0.5"), np.float32(0.5))),
    ],
)
def test_equal_values_give_the_same_rules_and_the_same_key(name, passed, value):
    rules, plain = Rules(**{name: passed}), Rules(**{name: value})
    assert (repr(rules), rules_key(rules)) == (repr(plain), rules_key(plain))
    assert pickle.loads(pickle.dumps(rules)) == plain


@pytest.mark.parametrize(
    ("name", "passed"),
    [
        *(("h17", passed) for passed in ("no", "", None, 2, 0.5, [], np.array([1, 0]))),
        *(("decks", passed) for passed in (0, 9, True, np.True_, "6", 6.5, None, float("nan"))),
        *(("penetration", passed) for passed in (0.96, 75, "0.5", float("nan"), Decimal("sNaN"))),
        *(("payout", passed) for passed in ("2:1", True, None, b"3:2", np.array(["3:2", "6:5"]))),
        *(pytest.param(name, 10**5000, id=f"{name}-huge") for name in RULES),
        ("surrender", "early"),
        ("max_hands", 5),
        ("double", 1),
    ],
)
def test_a_wrong_value_is_refused_by_the_rule_s_name(name, passed):
    with pytest.raises(InputError, match=f"{name.replace('_', ' ').capitalize()} must be"):
        replace(Rules(), **{name: passed})


ANYTHING = st.recursive(
    st.one_of(
        *(st.none(), st.booleans(), st.integers(), st.floats(), st.complex_numbers()),
        *(st.decimals(), st.fractions(), st.binary(), st.text(), st.text("0123456789.:/%-e ")),
        *(st.floats().map(np.float64), st.floats().map(np.array), st.builds(object), st.dates()),
        st.sampled_from([np.int64, np.datetime64("2020"), np.timedelta64(1, "D"), Rules, Rules()]),
    ),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=2,
)


@given(ANYTHING)
@example(np.int64(1))
def test_any_value_of_any_type_is_refused_or_survives_a_save(value):
    for name, rule in RULES.items():
        try:
            rules = Rules(**{name: value})
        except InputError:
            continue
        assert type(getattr(rules, name)) in {type(each) for each in rule.kind.offered}
        assert read_rules(rules_key(rules)) == rules


def test_the_keys_that_saves_hold():
    assert rules_key(Rules()) == "{}"
    assert rules_key(TABLES["single-deck"]) == (
        '{"das":false,"decks":1,"double":"10-11","h17":true,"max_hands":2,"payout":"6:5",'
        '"penetration":0.5,"surrender":false}'
    )


def test_a_table_in_words_tells_only_the_rules_that_apply():
    assert ", ".join(rules_words(Rules(resplit_aces=True))) == (
        "6 decks, blackjack pays 3:2, dealer stands on soft 17, double any two cards, "
        "split to 4 hands, double after split, resplit aces, late surrender, dealer peeks"
    )
    assert ", ".join(rules_words(replace(TABLES["classic"], resplit_aces=True))) == (
        "1 deck, blackjack pays 1:1, dealer stands on soft 17, no doubling, no splitting, "
        "no surrender, naturals win at once"
    )


def test_the_choices_include_an_unusual_value_in_its_place():
    assert list(RULES["penetration"].choices(0.72).values())[14:17] == ["70%", "72%", "75%"]
    assert list(RULES["min_bet"].choices(7_50).values())[:4] == ["none", "$5", "$7.50", "$10"]


def test_the_manual_has_every_flag():
    flags = [flag for rule in RULES.values() for flag in (*rule.flags, *rule.opposite_flags)]
    assert [flag for flag in flags if f"`--{flag}`" not in manual.text_of("rules")] == []
