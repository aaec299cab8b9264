"""The manual's sections, and the search through them."""

import pytest

from cardtable.manual import DEVELOPER_PAGES, PAGES, sections_of, text_of
from cardtable.manual.search import search


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_its_sections_and_each_has_an_anchor_of_its_own(page):
    sections = sections_of(page)
    assert "".join(section.markdown for section in sections) == text_of(page)
    assert len({section.anchor for section in sections}) == len(sections)
    assert all(section.markdown.count("```") % 2 == 0 for section in sections)


@pytest.mark.parametrize(
    ("query", "page", "anchor"),
    [
        ("insurance", "rules", "a-round"),
        ("INSUR", "rules", "a-round"),
        ("split", "rules", "a-round"),
        ("soft", "rules", "a-round"),
        ("true count", "counting", "the-count"),
        ("n0", "counting", "what-counting-earns"),
        ("ramp", "counting", "what-counting-earns"),
        ("profile", "saves", "profiles"),
        ("disk full", "saves", "when-something-goes-wrong"),
    ],
)
def test_the_section_that_explains_a_word_comes_first(query, page, anchor):
    section, snippet = search(query)[0]
    assert (section.page, section.anchor) == (page, anchor)
    assert query.split()[0].lower() in snippet[:30].lower()


@pytest.mark.parametrize("query", ["split", "hole card", "save", "ladder"])
def test_the_player_s_pages_come_before_the_developer_s(query):
    is_for_developers = [finding.section.page in DEVELOPER_PAGES for finding in search(query)]
    assert set(is_for_developers) == {False, True}
    assert is_for_developers == sorted(is_for_developers)


def test_a_snippet_is_one_line_of_plain_text():
    snippets = [finding.snippet for finding in search("the")]
    assert len(snippets) > len(PAGES)
    assert not [each for each in snippets if any(m in each for m in ("\n", "`", "**", ".md)"))]


@pytest.mark.parametrize(
    "query", ["", "  ", "a", "surance", "insurance zebra", ".*.*", "(((", "\\\\\\"]
)
def test_too_little_or_what_is_not_there_finds_nothing(query):
    assert search(query) == []
