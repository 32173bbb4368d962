"""/live: a timed round for a whole channel."""

from . import hosting
from .playing import feature

__all__ = ["feature", "hosting"]
