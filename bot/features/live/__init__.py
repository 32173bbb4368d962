"""/live: a timed round for a whole channel."""

from .hosting import feature

__all__ = ["feature"]
