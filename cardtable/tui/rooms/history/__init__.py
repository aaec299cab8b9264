"""The History screen: past rounds, their replay, and luck against skill."""
