import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.common.errors import InputError
from cardtable.common.text import decoded, percent, plural, printable, quoted, tidy


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (" hit\r\n", "hit"),
        ("ＨＩＴ\u3000２", "HIT 2"),
        ("\ufeffh\u200bit\u200e", "hit"),
        ("−5 – 6", "-5 - 6"),
        ("A♠\ufe0f", "A♠"),
        ("Zoe\u0308", "Zoë"),
    ],
)
def test_tidy(text, plain):
    assert tidy(text) == plain


def test_the_line_limit_is_in_bytes():
    assert tidy("é" * 2048) == "é" * 2048
    with pytest.raises(InputError, match="4 KiB"):
        tidy("é" * 2048 + "e")


def test_control_characters_are_spelled_out():
    assert printable("Zoë ♠\x1b[2J\n\x9b\u202e\udcff") == r"Zoë ♠\x1b[2J\n\x9b\u202e\udcff"


@given(st.text(st.characters()))
def test_anything_quoted_is_safe_to_print(text):
    assert quoted(text).isprintable()


def test_long_text_is_shortened_in_quotes():
    assert quoted("x" * 40) == f'"{"x" * 40}"'
    assert quoted("x" * 41) == f'"{"x" * 37}..."'


def test_plural():
    assert [plural(count, "card") for count in (0, 1, 1000)] == ["0 cards", "1 card", "1,000 cards"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "text", ["A♠ K♥\n", "♠A♠K♠Q♠J♠T", "李,Ac9dQsJsKs\r\n", "Бизу Бопоно,AS,KS,QS,JS,TS\n", ""]
)
def test_text_is_decoded_and_can_be_written_back_as_it_was(text, encoding):
    saved = text.encode(encoding)
    found = decoded(saved)
    assert (found.text, found.text.encode(found.encoding)) == (text, saved)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "José", "Müller", "Søren", "Émile", "Núñez", "O’Neil"])
def test_one_accented_name_is_enough(name, encoding):
    text = f"{name},AS KS QS JS TS,€5\n"
    assert decoded(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("share", "shown"),
    [
        (0, "0%"),
        (1e-9, "<0.1%"),
        (0.0006, "0.1%"),
        (0.4621, "46.2%"),
        (0.99951, ">99.9%"),
        (1, "100%"),
    ],
)
def test_only_certainty_rounds_to_nothing_or_everything(share, shown):
    assert percent(share, 1) == shown
