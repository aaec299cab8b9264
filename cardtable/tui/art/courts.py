"""Portraits for the court cards and the joker. One letter is one half-block pixel."""

from cardtable.tui.art.canvas import Canvas
from cardtable.tui.art.ink import Ink

PORTRAIT_WIDTH = 9

# `S` is the suit's own colour and `.` is the card.
_PIXEL_INKS = {
    "g": Ink.CROWN,
    "f": Ink.SKIN,
    "w": Ink.GREY_HAIR,
    "h": Ink.BROWN_HAIR,
    "b": Ink.ROBE,
    "e": Ink.DARK,
    "r": Ink.HEARTS,
}

_PORTRAITS = {
    "K": """
        .g..g..g.
        .gg.g.gg.
        .ggggggg.
        .grgbgrg.
        .wfffffw.
        .wfefefw.
        .wfffffw.
        .wwwrwww.
        ..wwwww..
        .SSwwwSS.
        SSgSwSgSS
        SSbgSgbSS
        SSbbgbbSS
        SSbbgbbSS
    """,
    "Q": """
        ....g....
        ..g.g.g..
        ..ggrgg..
        .hhhhhhh.
        .hhfffhh.
        .hfefefh.
        .hfffffh.
        hhffrffhh
        hh.fff.hh
        hSSgfgSSh
        .SSSgSSS.
        SSbSSSbSS
        SSbbSbbSS
        SSSbgbSSS
    """,
    "J": """
        ......gg.
        ..SSSgg..
        .SSSSgSS.
        .bbbbbbbb
        .gfffffg.
        .gfefefg.
        .gfffffg.
        .ggfrfgg.
        ...fff...
        .bwwfwwb.
        bbSSwSSbb
        bbSSgSSbb
        bgSSSSSgb
        bbSSgSSbb
    """,
    "joker": """
        ....g....
        .SS.b.SS.
        S.SSbSS.S
        g.SbbbS.g
        ..ggggg..
        ..fffff..
        ..fefef..
        ..fffff..
        ..rfffr..
        ...rrr...
        .SbSbSbS.
        SSbSbSbSS
        g.bSbSb.g
        ..g.g.g..
    """,
}

_LINE_DRAWINGS = {
    "K": (r" \^^^/ ", r" |===| ", r" (o o) ", r" ) ^ ( ", r" \\V// ", r"/ \#/ \ ", r"|__{}__|"),
    "Q": (r"  vVv  ", r" /===\ ", r"((o o))", r")) - ((", r"((\_/))", r"/ ooo \ ", r"|__{}__|"),
    "J": (r"  ___/ ", r" /___\ ", r" (o o) ", r" ( - ) ", r"  \_/  ", r"/ >:< \ ", r"|__{}__|"),
    "joker": (r"o  o  o", r" \/_\/ ", r" (o o) ", r" (\_/) ", r" /vvv\ ", r"o  o  o", " JOKER "),
}


def draw_portrait(face: Canvas, who: str, suit: str, ink: Ink, paper: Ink) -> None:
    """Centre `who` on the card. A card tall enough gets two heads, as a printed one has."""
    if not face.look.has_pictures:
        lines = _LINE_DRAWINGS[who]
        for y, line in enumerate(lines, (face.height - len(lines)) // 2):
            face.text((face.width - 7) // 2, y, line.format(suit).rstrip(), ink)
        return
    pixels = _PORTRAITS[who].split()
    inner_rows = face.height - 2
    if 2 * inner_rows > len(pixels):
        half = pixels[:inner_rows]
        pixels = half + [row[::-1] for row in reversed(half)]
    inks = _PIXEL_INKS | {"S": ink, ".": paper}
    left = (face.width - PORTRAIT_WIDTH) // 2
    for y, (upper, lower) in enumerate(zip(pixels[::2], pixels[1::2], strict=True), 1):
        for x, (top, bottom) in enumerate(zip(upper, lower, strict=True), left):
            face.text(x, y, " " if top == bottom else "▄", inks[bottom], surface=inks[top])
