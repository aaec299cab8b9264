"""Where the Plan view's parts go. Those that do not fit together take turns, as pages."""

from enum import StrEnum

from textual.geometry import Region

_NARROWEST, _SHORTEST = 38, 9
_WIDEST, _TALLEST = 170, 46
_LEAST_ACROSS = 72
_LEAST_STACKED = 18
_FIGURE_ROWS, _RAMP_ROWS = 10, 5
_MOST_BAR_ROWS = 9


class Part(StrEnum):
    FIGURES = "Figures"
    RAMP = "Ramp"
    PLOT = "Plot"


def sheet_in(area: Region) -> Region:
    """All that is drawn on. The first row is for the bankroll, the spread and the table."""
    width = min(area.width - (2 if area.width < 100 else 6), _WIDEST)
    height = min(area.height - (0 if area.height < 26 else 2), _TALLEST)
    # A window that is too small is covered, but what lies under the cover is still painted.
    width, height = max(width, _NARROWEST), max(height, _SHORTEST)
    return Region((area.width - width) // 2, (area.height - height) // 2, width, height)


def pages_for(sheet: Region) -> list[tuple[Part, ...]]:
    match sheet.width >= _LEAST_ACROSS, sheet.height >= _LEAST_STACKED:
        case True, True:
            return [tuple(Part)]
        case True, False:
            return [(Part.FIGURES, Part.PLOT), (Part.RAMP,)]
        case False, True:
            return [(Part.FIGURES, Part.RAMP), (Part.PLOT,)]
        case _:
            return [(part,) for part in Part]


def regions_of(page: tuple[Part, ...], body: Region) -> dict[Part, Region]:
    """The figures and the plot side by side, over the ramp."""
    if len(page) == 1:
        return {page[0]: body}
    regions = {}
    if Part.RAMP in page:
        gap = int(body.height > 20)
        bars = max(
            0, min((body.height - 9) // 3, body.height - _FIGURE_ROWS - _RAMP_ROWS, _MOST_BAR_ROWS)
        )
        body, regions[Part.RAMP] = body.split_horizontal(-_RAMP_ROWS - bars)
        body = body.shrink((0, 0, gap, 0))
    if Part.PLOT in page:
        body, plot = body.split_vertical(max(36, min(body.width * 2 // 5, 56)))
        regions[Part.PLOT] = plot.shrink((0, 0, 0, 2 if body.width < 44 else 4))
    return regions | {Part.FIGURES: body}
