"""/manage: where a server's staff look after its questions and see its results."""

from .home import feature

__all__ = ["feature"]
