import re
import subprocess
import sys
from dataclasses import replace

import pytest

from cardtable.common.errors import SettingsError
from cardtable.settings import (
    DEFAULT_KEYS,
    Settings,
    Speed,
    ThemeName,
    load_settings,
    save_settings,
    settings_path,
)
from tests.support.systems import posix_only

CLEAN = """\
# Zoë's table
theme = "paper"  # easy on the eyes
four_colour = true

[keys]
hit = ["j", "space"]
all_in = "f2"
"""
EXPECTED = Settings(
    theme=ThemeName.PAPER, four_colour=True, keys={"hit": ("j", "space"), "all_in": ("f2",)}
)
AS_PEOPLE_SAVE_IT = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "Mac Roman": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "capitals": CLEAN.upper().encode(),
    "title case": CLEAN.title().encode(),
    "hyphens": CLEAN.replace("_", "-").encode(),
    "American": CLEAN.replace("colour", "color").encode(),
    "a quoted switch": CLEAN.replace("true", '"Yes"').encode(),
    "full-width letters": CLEAN.replace("paper", "ｐａｐｅｒ").replace("f2", "ｆ２").encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "no last newline": CLEAN.rstrip().encode(),
}


def written(content):
    path = settings_path()
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def test_no_file_means_the_defaults_and_stays_no_file(home):
    assert load_settings() == Settings()
    assert Settings().keymap == DEFAULT_KEYS
    assert not home.exists()


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_file_reads_and_changes_the_same_however_it_was_saved(form):
    written(AS_PEOPLE_SAVE_IT[form])
    assert load_settings() == EXPECTED
    save_settings(four_colour=False, speed=Speed.SLOW)
    assert load_settings() == replace(EXPECTED, four_colour=False, speed=Speed.SLOW)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_a_change_keeps_the_comments_the_encoding_and_the_line_ends(encoding):
    text = CLEAN.replace("\n", "\r\n")
    path = written(text.encode(encoding))
    save_settings(theme="midnight")
    assert path.read_bytes() == text.replace("paper", "midnight").encode(encoding)


@pytest.mark.parametrize(
    "text", ['theme = "paper"', 'theme = "paper" # mine', "# mine", 'keys.hit = "j"', "[keys]", ""]
)
def test_a_setting_is_added_to_a_file_with_no_last_line_end(text):
    path = written(text)
    before = load_settings()
    save_settings(speed="slow")
    assert load_settings() == replace(before, speed=Speed.SLOW)
    assert {text, 'speed = "slow"'} <= set(path.read_text().split("\n"))


def test_dots_and_brackets_in_comments_and_quotes_are_only_text():
    written(f"# {'a.[' * 500}\n[keys]\nhit = ['{{', \"#\"] # it's {'.' * 300}\n")
    assert load_settings().keys == {"hit": ("{", "#")}


def test_a_start_with_no_file_loads_no_library_for_it():
    code = """
import sys, cardtable.settings
cardtable.settings.load_settings()
sys.exit(bool({"tomlkit", "charset_normalizer"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_moved_key_outranks_the_default_of_a_command_that_can_do_without():
    written('[keys]\nhit = "l"\nadd_spot = "-"')
    moved = {"hit": ("l",), "lobby": (), "add_spot": ("-",), "drop_spot": ()}
    assert load_settings().keymap == DEFAULT_KEYS | moved


def test_a_new_file_explains_itself():
    save_settings(ascii=True)
    text = settings_path().read_text()
    assert "# felt, midnight, paper, contrast, terminal\n" in text
    assert load_settings() == Settings(ascii=True)
    written(re.sub(r"# (\w+ = )", r"\1", text))
    assert load_settings().keys == DEFAULT_KEYS


def test_keys_can_be_swapped_and_the_rest_stay():
    written('keys = { hit = "S", stand = ["h", "H", " "] }')
    assert load_settings().keymap == DEFAULT_KEYS | {"hit": ("s",), "stand": ("h", "space")}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ('them = "felt"', '"them" is not a setting'),
        ('theme = "pink"', 'theme cannot be "pink". Choose from felt, midnight'),
        ('theme = ["felt"]', "theme cannot be"),
        ("ascii = 2", 'ascii cannot be "2". Choose from true, false'),
        ('theme = "felt"\nTheme = "paper"', "theme is set twice"),
        ("# mine\ntheme = felt", 'Cannot read "theme = felt"'),
        ('speed = "slow', 'Cannot read "speed = "slow"'),
        ('"\\u001b[2J" = 1', r'"\x1b[2J" is not a setting'),
        ('keys = "vim"', "keys must be a table"),
        ('hit = "j"', "below [keys]"),
        ('[keys]\ntheme = "felt"', "above [keys]"),
        ('[keys]\nfold = "f"', '"fold" is not a command'),
        ('[keys]\nhit = "s"', '"s" is given to both hit and stand'),
        ("[keys]\nhit = 1", "types the bet"),
        ('[keys]\nhit = "$"', "types the bet"),
        ('[keys]\nhit = "enter"', 'keys.hit cannot be "enter"'),
        ('[keys]\nhit = "\\t"', "keys.hit cannot be"),
        ("[keys]\nhit = []", "at least one key"),
        pytest.param(bytes(range(256)) + b"\xd8", "Cannot read", id="binary"),
        pytest.param("x = " + "[" * 5000, "too large", id="deep"),
        pytest.param("x = " + "{a=" * 2000, "too large", id="deep tables"),
        pytest.param("theme." + "a." * 4000 + "a = 1", "too large", id="dotted key"),
        pytest.param("[theme." + "a." * 4000 + "a]", "too large", id="dotted table"),
        pytest.param(
            "".join(f"{'a.' * 20}b{n} = 1\n" for n in range(150)), "not a setting", id="dotted keys"
        ),
        pytest.param("theme = 0x" + "f" * 8000, "too large", id="long number"),
        pytest.param("theme = " + "9" * 8000, "too large", id="long decimal"),
        pytest.param('"\\' * 4000, "Cannot read", id="unclosed quotes"),
        pytest.param("#" * 8193, "8 KiB", id="long"),
    ],
)
def test_a_wrong_file_is_named_and_never_overwritten(content, reason):
    path = written(content)
    before = path.read_bytes()
    for use in (load_settings, lambda: save_settings(ascii=True)):
        with pytest.raises(SettingsError) as refused:
            use()
        assert str(refused.value).startswith(f"{path}: ")
        assert reason in str(refused.value)
    assert path.read_bytes() == before


@posix_only
def test_a_linked_file_stays_a_link(tmp_path):
    target = written(CLEAN).rename(tmp_path / "dotfile.toml")
    target.chmod(0o600)
    settings_path().symlink_to(target)
    save_settings(theme="felt")
    assert settings_path().is_symlink()
    assert (target.read_text(), target.stat().st_mode & 0o777) == (
        CLEAN.replace("paper", "felt"),
        0o600,
    )


@posix_only
@pytest.mark.parametrize(("fault", "mode"), [("fill_disk", 0o644), ("obey_permissions", 0o444)])
def test_a_change_that_cannot_be_written_leaves_the_file_whole(fault, mode, home):
    from tests.store import hardship

    fault = getattr(hardship, fault)
    path = written(CLEAN)
    path.chmod(mode)
    code = "from cardtable.settings import save_settings; save_settings(ascii=True)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, preexec_fn=fault)
    assert f"SaveError: Cannot save the settings to {path}" in done.stderr.decode()
    assert (path.read_text(), list(home.iterdir())) == (CLEAN, [path])
