"""The lobby: where a first start begins, and the way from one game to another."""
