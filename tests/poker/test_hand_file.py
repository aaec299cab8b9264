import csv
import io

import pytest

from cardtable.cards.notation import parse_cards
from cardtable.cli.rank import MAX_LINES, read_rows
from cardtable.common.errors import InputError

CLEAN = "KS KH 4D 4C AS\nTH 9H 8H JB 6H 2C\n"


@pytest.fixture
def read(tmp_path):
    def cards_in(content):
        path = tmp_path / "hands.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [entry.hand.cards for row in read_rows(str(path)) for entry in row.entries]

    return cards_in


SAVED = {
    **{
        encoding: CLEAN.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "ctrl-z": CLEAN + "\x1a",
    "blank lines": "\n \t\n" + CLEAN.replace("\n", "\n\n"),
    "commas and empty rows": CLEAN.replace(" ", ",").replace("\n", ",,\n,,,,,,\n"),
    "semicolons": "sep=;\n" + CLEAN.replace(" ", "; "),
    "tabs": CLEAN.replace(" ", "\t"),
    "quoted cells": '"KS","KH","4D","4C","AS",""\n"TH 9H 8H JB 6H 2C"\n',
    "curly quotes": "“KS KH 4D 4C AS”\n'TH 9H 8H JB 6H 2C'\n",
    "comments": '# Friday\n"# late, too",,\nKS KH 4D 4C AS # Ann\'s\nTH 9H 8H JB 6H 2C#\n',
    "long comment": f"# {'x' * 4000}\n" + CLEAN.replace("\n", f" # {'y' * 200}\n"),
    "title": "Friday night\n" + CLEAN,
    "headings": "Card 1,Card 2,card_3,card4,CARD5\n" + CLEAN,
    "windows-1252": ("# Zoë\n" + CLEAN.replace(" ", "\xa0")).encode("cp1252"),
    "joined files": "".join(f"\ufeff{line}\n" for line in CLEAN.splitlines()),
    "symbols": "K♠️ K♥️ 4♦ 4♣ A♠\n10h9h8h joker ♥6 c2\n",
}


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them(read, form):
    assert read(SAVED[form]) == [parse_cards(line) for line in CLEAN.splitlines()]


@pytest.mark.parametrize("name", ["Zoë", "François", "Muñoz", "O’Neil"])
@pytest.mark.parametrize(("encoding", "end"), [("cp1252", "\r\n"), ("mac_roman", "\r")])
def test_a_name_keeps_its_accents(name, encoding, end, tmp_path):
    (path := tmp_path / "hands.csv").write_bytes(f"{name},KS KH 4D 4C AS{end}".encode(encoding))
    assert [entry.label for row in read_rows(str(path)) for entry in row.entries] == [name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_spreadsheet_s_export(read, encoding, delimiter):
    hands = CLEAN.splitlines()
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows(
        [
            ["Friday game", "", "", ""],
            ["#", "Player", "Hand", "Note"],
            [1, "Müller, Zoë", hands[0], 'said "£5";\nleft'],
            [2, "François", hands[1], ""],
            ["Total", 2, "", ""],
        ]
    )
    assert read(saved.getvalue().encode(encoding)) == list(map(parse_cards, hands))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (f"# one\n\n{CLEAN}AS KS 1S JS TS", 'Line 5 of "hands.csv": Cannot read "1S"'),
        (f"{CLEAN}AS KS QS\n", "Line 3 .* not 3"),
        ("AS AS QS JS TS", "Line 1 .* ace of spades"),
        (CLEAN + "Friday night", 'Line 3 .* "Friday night" .* start it with #'),
        ("card " * 500 + "x", "Line 1"),
        (CLEAN + " " * 5000 + CLEAN, "Line 3 .* 4 KiB"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "no hands"),
        (CLEAN.encode("utf-16") + b"A", "Line 1"),
        (b"PK\x03\x04\x14\x00", "Save it as CSV"),
        ("", "no hands"),
        ("# nothing\n", "no hands"),
    ],
    ids=range(11),
)
def test_what_cannot_be_read_is_named(read, content, reason):
    with pytest.raises(InputError, match=reason):
        read(content)


def test_a_line_may_be_exactly_4_kib(read):
    assert len(read("AS KS QS JS TS".ljust(4096) + "\r\n")) == 1


def test_one_line_too_many_is_refused_before_any_is_ranked(read):
    with pytest.raises(InputError, match="limit of 1,000,000 lines"):
        read("unreadable\n" + "\n" * MAX_LINES)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_opened(tmp_path, name):
    with pytest.raises(InputError, match="Cannot read"):
        read_rows(str(tmp_path / name))
