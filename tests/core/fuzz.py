"""Seeded text that is nearly right, which finds more than wholly random text does."""

import random

ODDITIES = (
    *("\0", "\x1b[2J", "\n", "\t", " ", "\xa0", "\u200b", "\ufe0f", "\udcff", "\ufeff", "\u202e"),
    *("ß", "ſ", "K", "İ", "²", "½", "٣", "１", "ﷺ", "\u0301", "😀", "[", "\\", '"'),
)


def near_misses(pieces, count=10_000):
    chance = random.Random(0)
    pool = [*pieces] * 4 + [*ODDITIES]
    for _ in range(count):
        yield "".join(chance.choices(pool, k=chance.randint(0, 6)))


def outcome(parse, text, refusal):
    """What was read, or None if it was refused with a message that is safe to show."""
    try:
        return parse(text)
    except refusal as error:
        message = str(error)
    assert message.isprintable(), text
    assert message.endswith("."), text
    assert len(message) < 1000, text
    return None
