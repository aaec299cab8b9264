"""A damaged save, or one from a newer version, is named and left byte for byte as it is."""

import random
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from cardtable.blackjack.actions import Bet
from cardtable.cards.notation import parse_cards
from cardtable.coach.verdicts import Standard
from cardtable.common.errors import SaveError
from cardtable.play.ordinary import OrdinaryGame, Seating
from cardtable.store.paths import save_path
from cardtable.store.save import Save
from tests.line.talking import answer, objects, running
from tests.play.playing import every_round, play_rounds, review_of
from tests.support.commands import refusal
from tests.support.saves import build_save


def by_sql(script):
    def damage(path):
        with closing(sqlite3.connect(path)) as sql:
            sql.executescript(script)

    return damage


def by_bytes(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def in_state(key, value):
    return by_sql(f"UPDATE games SET state = json_set(state, '$.{key}', {value})")


def by_another_program(path):
    path.unlink()
    by_sql("CREATE TABLE recipes (name); PRAGMA user_version = 1")(path)


WHOLE_FILE = {
    "garbage": by_bytes(lambda _: b"not a save\n" * 500),
    "cut in half": by_bytes(lambda data: data[: len(data) // 2]),
    "another program's": by_another_program,
    "newer": by_sql("PRAGMA user_version = 999"),
    "bad JSON": by_sql("UPDATE games SET state = '{'; UPDATE rounds SET events = '{'"),
}
MET_AT_START = {
    "emptied": by_bytes(lambda _: b""),
    "one byte": by_bytes(lambda data: data[:1]),
    "cut by a byte": by_bytes(lambda data: data[:-1]),
    "a page overwritten": by_bytes(lambda data: data[:-4096] + b"\x55" * 4096),
    "no table": by_sql("DROP TABLE games"),
    "no state": by_sql("DELETE FROM games"),
    "a round missing": by_sql("DELETE FROM rounds WHERE number = 3"),
    "not UTF-8": by_sql("UPDATE games SET state = CAST(x'ff' AS TEXT)"),
    "other JSON": by_sql("UPDATE games SET state = '[]'"),
    "text for money": in_state("view.bankroll", "'lots'"),
    "a debt": in_state("view.bankroll", -1),
    "impossible rules": in_state("view.rules.decks", 99),
    "a short shoe": in_state("shoe.cards", "'00'"),
    "a stray hole card": in_state("hole", 7),
}


@pytest.mark.parametrize("name", WHOLE_FILE)
def test_every_command_names_the_file_and_what_to_do(name, home):
    path = build_save(home, 3)
    WHOLE_FILE[name](path)
    before = path.read_bytes()
    for command in ("play", "history", "stats"):
        message = refusal(command, "--json", status=1)
        assert str(path) in message
        assert ("Upgrade" if name == "newer" else "move it away") in message
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", MET_AT_START)
def test_damage_met_at_the_start(name, home):
    path = build_save(home, 3)
    MET_AT_START[name](path)
    before = path.read_bytes()
    with pytest.raises(SaveError, match="left as it is"):
        OrdinaryGame.open(Seating(bankroll=5_00))
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE rounds SET events = 'oops' WHERE number = 105",
        "UPDATE rounds SET events = '[[\"hole\"]]' WHERE number = 105",
        "UPDATE rounds SET events = '[[\"player\",9,1]]' WHERE number = 105",
        "DELETE FROM rounds WHERE number = 105",
    ],
)
def test_damage_met_later_stops_all_writing(script, home):
    path = build_save(home, 110, "classic")
    by_sql(script)(path)
    before = path.read_bytes()
    with Save.to_read("default") as save, pytest.raises(SaveError, match="is damaged"):
        review_of(save, Standard.BASIC)
    with OrdinaryGame.open(Seating()) as game:
        for use in (lambda: game.rounds.get(105), lambda: game.act(Bet(1))):
            with pytest.raises(SaveError, match="is damaged"):
                use()
    assert path.read_bytes() == before


def test_a_changed_byte_is_harmless_or_refused_and_never_a_crash(monkeypatch):
    # With a fixed shoe and clock, every run changes the same bytes.
    monkeypatch.setattr("cardtable.store.ledger.time", SimpleNamespace(time=lambda: 1.7e9))
    seating = Seating("default", bankroll=100_00, seed="bytes", stack=parse_cards("8H 6S 8D TC"))
    with OrdinaryGame.open(seating) as game:
        play_rounds(game, 8)
        game.act(Bet(1_00))
    path, chance, refused = save_path("default"), random.Random(5), 0
    # Only some builds of SQLite blank what is deleted, and a change to such a byte tests nothing.
    by_sql("PRAGMA secure_delete = ON; VACUUM")(path)
    whole = path.read_bytes()
    places = [place for place, byte in enumerate(whole) if byte]
    for place in chance.sample(places, 250):
        path.write_bytes(whole[:place] + chance.randbytes(1) + whole[place + 1 :])
        try:
            with OrdinaryGame.open(Seating()) as game:
                every_round(game)
                game.rounds.totals()
                play_rounds(game, 1)
        except SaveError:
            refused += 1
    assert refused > 125


def test_moving_the_save_away_starts_afresh_whatever_is_left_beside_it(home):
    with running("--bankroll", "5") as game:
        answer(game)
    save_path("default").rename(home / "kept")
    assert objects()[0]["bankroll_cents"] == 1_000_00
