"""A view can be painted in a window that is too small, before the cover is over it."""

import pytest
from textual.geometry import Size

from cardtable.tui.messages import GoTo
from cardtable.tui.tabs import Tab
from tests.support.screen import playing


@pytest.mark.parametrize(
    ("tab", "place", "sign", "size"),
    [
        (Tab.TRAIN, "Mastery", "340 new", Size(37, 17)),
        (Tab.DECK, "Shuffle", "A new deck", Size(2, 17)),
        (Tab.HISTORY, "Rounds", "Dealer", Size(80, 1)),
    ],
)
async def test_a_view_draws_what_it_can(tab, place, sign, size):
    async with playing("TH 9S TD 8C") as player:
        await player.press("enter", "s")
        player.app.post_message(GoTo(tab, place))
        await player.settle()
        await player.wait_for(sign)
        picture = player.tab_screen.view.picture(size)
        assert "".join(map("".join, picture.chars)).strip()
