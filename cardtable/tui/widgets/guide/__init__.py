"""What Learn lays over the felt: the guide, its briefings and the list of lessons."""
