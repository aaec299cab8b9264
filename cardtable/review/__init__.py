"""Looking back at play: the grader, luck against skill, and the summing up of a sitting."""
