"""Everything that programs read: the JSON and CSV that the manual promises."""
