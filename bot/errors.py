"""The error that a user can put right."""


class UserError(Exception):
    """Bad input or a bad setting. The message names the cause, and is shown without a traceback."""
