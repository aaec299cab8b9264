"""Textual scrolls after the next refresh, which a settled key may not yet have had."""


async def scroll_with(player, *keys):
    await player.press(*keys)
    await player.app.screen.wait_for_refresh()
    await player.pilot.wait_for_scheduled_animations()
    await player.settle()
