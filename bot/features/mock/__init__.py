"""/mock: a course's full exam under one clock, with no feedback until it is handed in."""

from .sitting import feature

__all__ = ["feature"]
