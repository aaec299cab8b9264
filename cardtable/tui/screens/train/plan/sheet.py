"""One page of the Plan view at one size: its notes, and where each part lies."""

from functools import cached_property

from textual.geometry import Region

from cardtable.common.frozen import frozen
from cardtable.counting.plan import Plan
from cardtable.tui.art.canvas import Line, first_that_fits, wrapped
from cardtable.tui.art.rows import said
from cardtable.tui.screens.train.plan.layout import Part, pages_for, regions_of, sheet_in
from cardtable.tui.screens.train.plan.terms import TermsRow
from cardtable.tui.screens.train.plan.words import table_wordings, warnings

_LEAST_FOR_RULES = 12
_LEAST_FOR_GAPS = 26


@frozen
class Sheet:
    """The page is the one that has `part`."""

    area: Region
    plan: Plan
    part: Part

    @cached_property
    def region(self) -> Region:
        return sheet_in(self.area)

    @property
    def pages(self) -> list[tuple[Part, ...]]:
        return pages_for(self.region)

    @property
    def page(self) -> tuple[Part, ...]:
        return next(page for page in self.pages if self.part in page)

    @property
    def terms(self) -> TermsRow:
        return TermsRow(self.region.split_horizontal(1)[0])

    @cached_property
    def notes(self) -> list[Line]:
        """The rows under the terms. The table's rules give way to warnings."""
        _, _, width, height = self.region
        if height < _LEAST_FOR_RULES and Part.FIGURES not in self.page:
            return []
        lines: list[Line] = [
            [warning._replace(text=text)]
            for warning in warnings(self.plan)
            for text in wrapped(warning.text, width)
        ]
        # Rows are kept for warnings, so that the rest stays put as they come and go.
        rows = 1 if height < _LEAST_FOR_RULES else 2 if height < _LEAST_FOR_GAPS else 3
        if len(lines) < rows:
            lines.insert(0, first_that_fits(width, *said(*table_wordings(self.plan))))
        if height >= _LEAST_FOR_GAPS and len(lines) < rows:
            lines.insert(0, [])
        return lines + [[]] * (rows - len(lines))

    @property
    def body(self) -> Region:
        return self.region.shrink((1 + len(self.notes), 0, 0, 0))

    @cached_property
    def parts(self) -> dict[Part, Region]:
        return regions_of(self.page, self.body)
