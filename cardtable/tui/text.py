"""The styles and small pieces from which the screens build their words.

Words are `Content`, and never markup, so nothing that a player typed can be taken for a style.
"""

from collections.abc import Iterable, Sequence

from textual.content import Content
from textual.style import Style

from cardtable.blackjack.view import FACE_DOWN
from cardtable.tui.art.faces import Drawn, card_text, ink_of

Wordings = Sequence[Content]
"""Ways to say one thing, from the longest to the shortest."""

TEXT = "$ink-text"
STRONG = "bold $ink-text"
SOFT = "$ink-soft"
GOLD = "bold $ink-gold"
GOOD = "bold $ink-good"
BAD = "bold $ink-bad"
LINE = "$ink-line"
LIT = "$button-text-style $ink-dark on $ink-highlight"

DOT = Content.styled(" · ", SOFT)


def styled(style: str, *wordings: str) -> list[Content]:
    """Wordings that all have one style."""
    return [Content.styled(words, style) for words in wordings]


def stacked(lines: Iterable[Content]) -> Content:
    return Content("\n").join(lines)


def dotted(parts: Iterable[Content], dot: Content = DOT) -> Content:
    """Never `DOT.join`: Textual adds the width of a joint that it has measured once too often."""
    return Content(dot.plain, list(dot.spans)).join(parts)


def money_style(net: float) -> str:
    return GOOD if net > 0 else BAD if net < 0 else STRONG


def tick_or_cross(is_right: bool) -> tuple[str, str]:
    """The sign, and its style."""
    return ("✓", GOOD) if is_right else ("✗", BAD)


def pill(text: str, fill: str = "$ink-highlight") -> Content:
    """Dark words on a bright fill. It stands out even with no colour."""
    return Content.styled(f" {text} ", f"$button-text-style $ink-dark on {fill}")


def clickable(words: Content, action: str) -> Content:
    """A click runs `action`, such as `screen.back`. Never build one from a player's text."""
    return words.stylize(Style.from_meta({"@click": action}))


def small_card(card: Drawn) -> Content:
    """A card within a line of text, such as `K♠`."""
    if card is FACE_DOWN:
        return Content.styled("▒▒", "$ink-back-pattern on $ink-back")
    return Content.styled(
        card_text(card), f"$button-text-style {ink_of(card).variable} on $ink-card"
    )


def small_cards(cards: Iterable[Drawn]) -> Content:
    return Content(" ").join(map(small_card, cards))


def bar(share: float, width: int, style: str = GOLD) -> Content:
    """A bar that is `share` full, to half a cell. Only none empties it, and only all fills it."""
    halves = round(2 * width * share)
    halves = 0 if share <= 0 else 2 * width if share >= 1 else max(1, min(2 * width - 1, halves))
    full = "━" * (halves // 2) + "╸" * (halves % 2)
    return Content.assemble((full, style), ("─" * (width - len(full)), LINE))
