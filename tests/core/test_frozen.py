import dataclasses
import pickle
from dataclasses import KW_ONLY, FrozenInstanceError, dataclass, field

import pytest

from cardtable.blackjack import events as ev
from cardtable.blackjack.hand import Hand
from cardtable.common.frozen import frozen, replace


def defined_by(decorator):
    @decorator
    class Stake:
        cents: int
        _: KW_ONLY
        note: str = field(default="", compare=False)
        seed: str = field(default="secret", repr=False)

    return Stake


@pytest.mark.parametrize("decorator", [frozen, dataclass(frozen=True)])
def test_a_frozen_class_behaves_as_the_standard_library_s(decorator):
    kind, twin = defined_by(decorator), defined_by(decorator)
    stake = kind(5, note="first")
    assert {stake, kind(5), dataclasses.replace(stake, note="")} == {stake}
    assert stake not in (kind(6), kind(5, seed="other"), twin(5), (5,))
    assert repr(stake) == "defined_by.<locals>.Stake(cents=5, note='first')"
    assert kind.__match_args__ == ("cents",)
    for name in ("cents", "seed", "unknown"):
        with pytest.raises(FrozenInstanceError):
            setattr(stake, name, 1)
        with pytest.raises(FrozenInstanceError):
            delattr(stake, name)


def test_events_with_the_same_fields_differ_and_cross_to_a_worker_whole():
    happened = [ev.Shuffled(), ev.HoleDealt(), ev.HoleShown(7), ev.DealerDealt(7)]
    assert len(set(happened)) == len(happened)
    assert pickle.loads(pickle.dumps(happened)) == happened


def test_a_copy_is_the_standard_library_s():
    hand = Hand((1, 2), 10, from_split=True)
    assert replace(hand, bet=20, spot=1) == dataclasses.replace(hand, bet=20, spot=1)
    assert hand == Hand((1, 2), 10, from_split=True)


def test_an_unknown_field_is_refused():
    with pytest.raises(TypeError, match="Hand has no field 'stake'"):
        replace(Hand((), 10), stake=20)
