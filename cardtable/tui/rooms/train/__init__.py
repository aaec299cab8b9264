"""The Train screen: its list of drills, the mastery map, progress, and a room for each drill."""
