"""What every layer uses: errors, money, dates, typed text, real seeds and worker processes."""
