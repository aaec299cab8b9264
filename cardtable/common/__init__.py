"""What every layer uses: errors, money, typed text, and the one source of real seeds."""
