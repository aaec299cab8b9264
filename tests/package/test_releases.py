"""What each release offered still works, and gives the same answers but for corrected results."""

import json
import shutil
from pathlib import Path

import pytest

from cardtable.settings import Settings, load_settings, save_settings, settings_path
from tests.package.answers import answers
from tests.support.commands import run

FIRST = Path(__file__).parent / "first_release"
SECOND = Path(__file__).parent / "second_release"

# These hold explanations for people. They may be reworded, but may not come or go.
SENTENCES = {"note", "reason"}

LUCK = {"expected_cents", "luck_cents", "luck_deviations"}
VERDICTS = {"mistakes", "mistakes_cents", "accuracy", "plays_cents"}
# Each result corrected since the second release, and the keys of each answer that it moves.
CORRECTED = {
    "worked-out indices weigh every hand": {
        "chart --table london --indices": {"index"},
        "indices --table strip --csv": {"index"},
        "indices --table downtown": {"index"},
    },
    "luck is reckoned from the edge that a chart player faces": {
        "stats --profile old": LUCK | {"table_cents"},
        "stats --profile old --standard hilo": LUCK | {"table_cents"},
        "ladder --profile old --best": LUCK,
        "ladder --profile old": LUCK,
    },
    "even money is a win, with no insurance staked": {
        "play --bankroll 100 --stack 'AH AS KD 9S'": {"outcome", "insurance_cents"},
    },
    "skipping an index play is a Hi-Lo mistake": {
        "stats --profile old --standard hilo": VERDICTS,
    },
}


def changed_keys(then, now, key=None):
    """The innermost keys whose values differ. Keys may be added, and floats may round otherwise."""
    match then:
        case dict():
            for name, value in then.items():
                yield from changed_keys(value, now[name], name)
        case list():
            for pair in zip(then, now, strict=True):
                yield from changed_keys(*pair, key)
        case str() if key in SENTENCES:
            if not (isinstance(now, str) and now):
                yield key
        case _:
            if now != (pytest.approx(then, rel=1e-12, abs=1e-12) if type(then) is float else then):
                yield key


@pytest.mark.parametrize(
    ("release", "corrected"), [(FIRST, {}), (SECOND, CORRECTED)], ids=["first", "second"]
)
def test_a_program_written_for_a_release_gets_the_same_answers(release, corrected):
    then = json.loads((release / "answers.json").read_text("utf-8"))
    now = answers(release / "program.py", lambda words, typed: run(*words, stdin=typed).stdout)
    assert list(then) == list(now)
    changed = {(asked, key) for asked in then for key in changed_keys(then[asked], now[asked])}
    assert changed == {
        (asked, key)
        for moved in corrected.values()
        for asked, keys in moved.items()
        for key in keys
    }


def test_the_first_release_s_settings_open_whole_and_its_keys_outrank_newer_commands(home):
    home.mkdir()
    shutil.copy(FIRST / "settings.toml", settings_path())
    keys = {"hit": ("l", "+"), "stand": ("-",), "double": ("*",)}
    chosen = {"theme": "midnight", "speed": "fast", "coach": "always", "standard": "hilo"}
    written = Settings(**chosen, count="quiz", four_colour=True, ascii=True, keys=keys)
    assert load_settings() == written
    assert [written.keymap[newer] for newer in ("lobby", "add_spot", "drop_spot")] == [()] * 3
    save_settings(card_words=True)
    assert (load_settings().card_words, load_settings().keys) == (True, keys)
