"""The API raises only its own errors, whatever it is passed, and takes no nonsense."""

import inspect
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable import api
from cardtable.counting.simulation import MOST_ROUNDS
from tests.api.values import odd_values


def dealt():
    table = api.Table(seed="any", stack="8H TS 8C 7D")
    table.bet(10_00)
    return table


def on_table(method, make):
    """A method as a function, which also checks that a refusal changes nothing."""

    def call(**arguments):
        table = make()
        before = table.view
        named = {"side": arguments.pop("side")} if "side" in arguments else {}
        try:
            getattr(table, method)(*arguments.values(), **named)
        except api.CardtableError:
            assert table.view is before
            raise

    return call


def usable_rules(**arguments):
    table = api.Table(api.Rules(**arguments), seed="any")
    table.bet(10_00)


def values_of(record):
    return {field.name: getattr(record, field.name) for field in fields(record)}


def short_simulation(*, rounds, **arguments):
    """A long run is taken like a short one, so it need not be waited for."""
    is_long = type(rounds) is int and 100 < rounds <= MOST_ROUNDS
    api.simulate(rounds=100 if is_long else rounds, **arguments)


VIEW = dealt().view
DECK = api.new_deck()

# Each way in, and a good value for every one of its arguments.
CALLS = {
    "Rules": (usable_rules, values_of(api.Rules())),
    "Table": (
        api.Table,
        {"rules": api.Rules(), "bankroll": 100, "seed": "s", "stack": "AS", "others": 2},
    ),
    "Table.bet": (
        on_table("bet", lambda: api.Table(seed="any")),
        {"cents": 100, "more": 200, "side": {"pairs": 50}},
    ),
    "Table.play": (on_table("play", dealt), {"play": "hit"}),
    "Table.set_bankroll": (on_table("set_bankroll", api.Table), {"cents": 100}),
    "advise": (api.advise, {"view": VIEW}),
    "basic_play": (api.basic_play, {"view": VIEW}),
    "code_of": (api.code_of, {"card": 0}),
    "deal": (api.deal, {"cards": DECK, "players": 2, "each": 2}),
    "equity": (api.equity, {"holes": [(10, 11), (12, 13)], "board": (20, 21, 22, 23)}),
    "evaluate": (api.evaluate, {"cards": DECK[:5]}),
    "house_edge": (api.house_edge, {"rules": api.TABLES["classic"]}),
    "indices": (api.indices, {"rules": api.Rules()}),
    "new_deck": (api.new_deck, {"decks": 1, "jokers": False}),
    "parse_cards": (api.parse_cards, {"text": "AS"}),
    "shuffled": (api.shuffled, {"cards": DECK, "seed": "s", "number": 0}),
    "simulate": (
        short_simulation,
        {
            "rules": "classic",
            "ramp": None,
            "spread": None,
            "standard": "basic",
            "bankroll": 100,
            "rounds": 1,
            "rounds_an_hour": 60,
            "leave_at": -2,
            "hours": 10,
            "risk": 0.05,
            "seed": "s",
            "jobs": 1,
        },
    ),
}
ARGUMENTS = [(name, argument) for name, (_, good) in CALLS.items() for argument in good]
ERRORS = {"CardtableError", "IllegalActionError", "InputError"}
TAKE_NOTHING = {"FACE_DOWN", "TABLES", "TableView", "Table.view", "Table.legal", "Table.watch"}

FLAGS = {"True", "False", "numpy True"}
NO_CARDS = {"empty text", "empty list"}
SEEDS = {
    *("empty text", "word", "escape code", "surrogate", "long text"),
    *("-1", "2**64", "2.0", "2.5", "complex", "Decimal", "Fraction"),
}
# The odd values that do make sense in some place. Every other one must be refused there.
SENSIBLE = {
    **{("Rules", rule): FLAGS for rule, good in CALLS["Rules"][1].items() if type(good) is bool},
    **{("Rules", limit): {"None"} for limit in ("min_bet", "max_bet")},
    ("Table", "seed"): SEEDS | {"None"},
    ("Table", "stack"): NO_CARDS | {"duplicates"},
    ("Table.bet", "side"): {"None"},
    ("code_of", "card"): {"face down"},
    ("deal", "cards"): {"duplicates"},
    ("equity", "board"): NO_CARDS | {"set"},
    ("evaluate", "cards"): {"set"},
    ("new_deck", "jokers"): FLAGS,
    ("parse_cards", "text"): {"empty text"},
    ("shuffled", "cards"): NO_CARDS | {"duplicates", "set"},
    ("shuffled", "seed"): SEEDS,
    **{("simulate", optional): {"None"} for optional in ("ramp", "spread", "risk", "jobs")},
    ("simulate", "leave_at"): {"-1", "None"},
    ("simulate", "hours"): {"2.0", "2.5", "Decimal", "Fraction", "None"},
    ("simulate", "seed"): SEEDS | {"None"},
}

ANYTHING = st.recursive(
    st.one_of(
        st.integers(-2, 60),
        st.integers(),
        st.floats(),
        st.text(st.characters(exclude_categories=()), max_size=5),
        st.text("AKT2 SHD", max_size=12),
        st.binary(max_size=7),
        st.sampled_from(list(odd_values())).map(lambda name: odd_values()[name]),
    ),
    lambda inner: st.lists(inner, max_size=7).flatmap(
        lambda items: st.sampled_from([list, tuple, iter]).map(lambda kind: kind(items))
    ),
    max_leaves=10,
)


def is_taken(name, changes):
    """Any error but the API's own goes on up, and fails the test."""
    call, good = CALLS[name]
    try:
        call(**good | changes)
    except api.InputError as error:
        message = str(error)
    else:
        return True
    assert message.isprintable()
    assert message.endswith(".")
    assert len(message) < 300
    return False


def test_every_public_name_is_covered():
    methods = {f"Table.{name}" for name in dir(api.Table) if not name.startswith("_")}
    covered = {*CALLS, *ERRORS, *TAKE_NOTHING, "Play"}
    assert covered == {*api.__all__, *methods}


@pytest.mark.parametrize("name", CALLS)
def test_every_argument_is_covered_and_the_good_values_are_taken(name):
    owner, _, member = name.rpartition(".")
    signature = inspect.signature(getattr(api.Table if owner else api, member))
    assert set(signature.parameters) - {"self"} == set(CALLS[name][1])
    assert is_taken(name, {})


@pytest.mark.parametrize(("name", "argument"), ARGUMENTS)
def test_only_sensible_values_are_taken(name, argument):
    taken = {label for label, value in odd_values().items() if is_taken(name, {argument: value})}
    assert taken == SENSIBLE.get((name, argument), set())


@pytest.mark.parametrize("name", CALLS)
@settings(max_examples=40)
@given(data=st.data())
def test_any_values_at_once_raise_only_the_api_s_errors(name, data):
    arguments = st.sampled_from(list(CALLS[name][1]))
    is_taken(name, data.draw(st.dictionaries(arguments, ANYTHING, min_size=1, max_size=2)))


@pytest.mark.parametrize("name", sorted(ERRORS))
def test_every_error_is_a_cardtable_error(name):
    assert issubclass(getattr(api, name), api.CardtableError)


@pytest.mark.parametrize("value", ["fold", "", None, 1, ["hit"]])
def test_nothing_but_its_word_makes_a_play(value):
    with pytest.raises(api.InputError, match="not a play"):
        api.Play(value)
