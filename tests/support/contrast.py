"""What a terminal makes of a cell's colours, and whether a person could read it."""

from typing import NamedTuple

from rich.color import Color, ColorSystem

AA = 4.5
"""The contrast that WCAG asks of text."""
LEAST = 3
"""What it asks of large text and graphics, and all that a terminal's own sixteen can give."""


class Scheme(NamedTuple):
    """A terminal's default colours, as hexadecimal."""

    text: str
    background: str
    sixteen: str

    def shown(self, colour, default):
        if colour is None or colour.is_default:
            return Color.parse(f"#{default}")
        return Color.parse(f"#{self.sixteen.split()[colour.number]}") if _is_own(colour) else colour


_XTERM = """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
    7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"""
_VGA = """000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa
    555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"""
SCHEMES = {
    "xterm": Scheme("000000", "ffffff", _XTERM),
    "xterm reversed": Scheme("ffffff", "000000", _XTERM),
    "Linux console": Scheme("aaaaaa", "000000", _VGA),
    "cream": Scheme("3c3836", "fdf6e3", _XTERM),
    "charcoal": Scheme("fcfcfc", "232627", _XTERM),
}


def luminance(colour):
    parts = colour.get_truecolor().normalized
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(luminance(colour) + 0.05 for colour in (one, other))
    return light / dark


def in_256(colour):
    return colour.downgrade(ColorSystem.EIGHT_BIT)


def faults_in(text, style):
    """The schemes in which this text is too faint, each with its contrast."""
    ink, paper = style.color, style.bgcolor
    has_words = any(char.isalnum() for char in text)
    wanted = AA if has_words and not (_is_own(ink) or _is_own(paper)) else LEAST
    # Many terminals show bold in the bright twin of its colour.
    twins = [Color.from_ansi(ink.number | 8)] if style.bold and _is_own(ink) else []
    faults = {}
    for name, scheme in SCHEMES.items():
        behind = scheme.shown(paper, scheme.background)
        worst = min(contrast(scheme.shown(each, scheme.text), behind) for each in (ink, *twins))
        if worst < wanted:
            faults[name] = round(worst, 2)
    return faults


def _is_own(colour):
    return colour is not None and colour.number is not None and colour.number < 16
