"""The refusals a player can meet. Each message is a sentence fit to show as it stands."""


class CardtableError(Exception):
    """Something could not be done, and nothing was changed."""


class InputError(CardtableError, ValueError):
    """What was typed, passed or read cannot be used."""


class CardError(InputError):
    """Cards that cannot be read, or that the deck does not hold."""


class AmountError(InputError):
    """Text that is not a usable amount of money."""


class RulesError(InputError):
    """A table rule outside its limits, or a name that no table has."""


class IllegalActionError(InputError):
    """An action that the rules or the bankroll do not allow now."""


class SettingsError(InputError):
    """A settings file that cannot be understood."""


class SaveError(CardtableError):
    """A file of the player's that cannot be opened or written."""
