"""What counting earns: bet ramps, a simulator, and the figures that come of the two."""
