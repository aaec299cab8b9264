"""What each play is worth, worked out from the public view alone."""
