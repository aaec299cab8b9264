"""The one source of real randomness. The core only ever receives seeds."""

import secrets


def fresh_seed() -> str:
    """A 256-bit seed."""
    return secrets.token_hex(32)
