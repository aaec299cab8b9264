"""The History screen: past rounds, their replay, and luck against skill."""

ROUNDS = "Rounds"
BANKROLL_CHART = "Bankroll"
LUCK = "Luck and skill"
REPLAY_LAST = "Replay the last round"
PLACES = (ROUNDS, BANKROLL_CHART, LUCK, REPLAY_LAST)
