"""The History tab: past rounds, their replay, and luck against skill."""

ROUNDS = "Rounds"
LUCK = "Luck and skill"
REPLAY_LAST = "Replay the last round"
PLACES = (ROUNDS, LUCK, REPLAY_LAST)
