"""The one error type that means "the user can fix this", as opposed to a bug."""


class UserError(Exception):
    """A mistake in a file, setting or installation. The message names the cause and the fix."""
