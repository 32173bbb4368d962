"""/add: a question typed into a form, or a whole file, for a personal bank or the server's."""

from .command import feature

__all__ = ["feature"]
