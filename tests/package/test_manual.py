"""The manual and the README say what is true."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

from cardtable import api, manual
from cardtable.coach.edge import chart_edge
from cardtable.manual import sections_of
from cardtable.settings import DEFAULT_KEYS, Settings

PROJECT = Path(__file__).parents[2]
DOCUMENTS = [PROJECT / "README.md", *sorted(Path(manual.__file__).parent.glob("*.md"))]


def test_the_bot_runs_and_is_at_most_20_lines(capsys):
    (bot,) = re.findall(r"```python\n(.*?)```", manual.text_of("python"), re.DOTALL)
    exec(bot, {})
    assert len(bot.splitlines()) <= 20
    said = r"This bot's result: +[-+]\d+\.\d\d%\nFirst round, best play: -0\.38%\n"
    assert re.fullmatch(said, capsys.readouterr().out)


def test_the_public_api_is_what_the_manual_lists():
    page = manual.text_of("python")
    assert [name for name in api.__all__ if not re.search(rf"`{name}\b", page)] == []
    called = set(re.findall(r"`(\w+)\(", page))
    assert called - set(api.__all__) == {"bet", "watch", "play", "set_bankroll"}


def test_the_api_s_documented_values():
    table = api.Table(api.Rules(payout="6:5"), seed="manual", stack="9H KS 7C 8D")
    table.set_bankroll(50_00)
    table.bet(10_00)
    assert table.view.bankroll == 40_00
    assert table.view.dealer[1] is api.FACE_DOWN
    assert api.advise(table.view).best == "surrender"
    with pytest.raises(api.InputError, match="not a play"):
        table.play("fold")
    assert api.evaluate(api.parse_cards("AsKsQsJsTs")).category == "royal_flush"
    holes = [api.parse_cards("AsKs"), api.parse_cards("QhQd")]
    assert api.equity(holes).chances[0].wins == 787966


def test_the_rules_page_has_the_edges_that_the_coach_computes():
    edges = " | ".join(f"{chart_edge(rules):.2%}" for rules in api.TABLES.values())
    first = " | ".join(f"{api.house_edge(rules):.3%}" for rules in api.TABLES.values())
    assert f"| House edge | {edges} |\n| First round, best play | {first} |" in manual.text_of(
        "rules"
    )


def test_the_settings_page_has_every_setting_and_key():
    names = {each.name for each in fields(Settings)} - {"keys"} | set(DEFAULT_KEYS)
    assert [name for name in names if f"`{name}`" not in manual.text_of("settings")] == []


def test_every_page_is_in_the_app_and_in_the_readme():
    assert {page.stem for page in DOCUMENTS[1:]} == set(manual.PAGES)
    linked = re.findall(r"cardtable/manual/([\w-]+)\.md", DOCUMENTS[0].read_text("utf-8"))
    assert linked[-len(manual.PAGES) :] == list(manual.PAGES)


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda path: path.stem)
def test_every_link_leads_somewhere(document):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", document.read_text("utf-8"))
    assert [target for target in targets if not (document.parent / target).exists()] == []


def test_every_link_to_a_section_finds_it():
    links = {
        (target or page, anchor)
        for page in manual.PAGES
        for target, anchor in re.findall(r"\]\((?:([\w-]+)\.md)?#([^)]+)\)", manual.text_of(page))
    }
    sections = {(page, each.anchor) for page in manual.PAGES for each in sections_of(page)}
    assert links
    assert links - sections == set()


def test_ci_runs_the_readme_s_test_command():
    (command,) = re.findall(r"python3 -m venv .*pytest.*", DOCUMENTS[0].read_text("utf-8"))
    assert command in (PROJECT / ".ci" / "run").read_text("utf-8")
