"""Failures that reach the player as one line, and how their own text is quoted back."""

LONGEST_QUOTE = 40


class UsageError(Exception):
    """A mistake on the command line."""


class CannotRunError(Exception):
    """Work that cannot be done on this machine."""


def quoted(value: object) -> str:
    """Show a bad value on one short line, with no control codes."""
    text = "nothing" if value == "" else repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."
