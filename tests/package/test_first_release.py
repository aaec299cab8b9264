"""What release 1.0.0 offered still works. Its save is `tests/saves/v2.sqlite`."""

import json
import shutil
from pathlib import Path

import pytest

from cardtable.store.settings import Settings, load_settings, save_settings, settings_path
from tests.package.first_release import program
from tests.support.commands import run

FROZEN = Path(program.__file__).parent


def as_far_as(then, now):
    """Today's answer, less the keys that have been added since, with rounding allowed for."""
    match then:
        case dict():
            return {key: as_far_as(value, now[key]) for key, value in then.items()}
        case list():
            return [as_far_as(*pair) for pair in zip(then, now, strict=True)]
        case float():
            return then if now == pytest.approx(then, abs=1e-12) else now
        case _:
            return now


def test_a_program_written_for_it_gets_the_same_answers():
    then = json.loads((FROZEN / "answers.json").read_text("utf-8"))
    now = program.answers(lambda arguments, typed: run(*arguments, stdin=typed).stdout)
    assert set(then) == {"api", *program.COMMANDS}
    assert as_far_as(then, now) == then


def test_its_settings_open_whole_and_its_keys_outrank_newer_commands(home):
    home.mkdir()
    shutil.copy(FROZEN / "settings.toml", settings_path())
    keys = {"hit": ("l", "+"), "stand": ("-",), "double": ("*",)}
    chosen = {"theme": "midnight", "speed": "fast", "coach": "always", "standard": "hilo"}
    written = Settings(**chosen, count="quiz", four_colour=True, ascii=True, keys=keys)
    assert load_settings() == written
    assert [written.keymap[newer] for newer in ("lobby", "add_spot", "drop_spot")] == [()] * 3
    save_settings(card_words=True)
    assert (load_settings().card_words, load_settings().keys) == (True, keys)
