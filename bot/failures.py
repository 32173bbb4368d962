"""What a user is told when something fails."""

import logging

import aiohttp
import discord

from quizgen.errors import QuizgenError
from quizgen.render.discord import escape_for_discord
from quizgen.store.database import StorageAway

log = logging.getLogger(__name__)

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
"""Discord refused, or could not be reached."""

UNKNOWN_MESSAGE = 10008
_TOKEN_DEAD = (10015, 10062, 50027)
_ACKNOWLEDGED_ALREADY = 40060


def is_token_dead(error: Exception) -> bool:
    """The interaction was answered too late or has expired, and nothing more can be said through it."""
    return isinstance(error, discord.HTTPException) and error.code in _TOKEN_DEAD


def is_repeat(error: discord.HTTPException) -> bool:
    """Discord acted on our answer but reported a failure, and discord.py sent it again."""
    return error.code == _ACKNOWLEDGED_ALREADY


def explain(error: Exception, what: str) -> str:
    """Log the whole failure, and return the sentence for the user."""
    if isinstance(error, StorageAway):
        log.warning("%s: %s", what, error)
        return "My database is not available, so your answer or change was not saved: try again in a moment."
    if isinstance(error, QuizgenError):
        log.info("%s: %s", what, error)
        return escape_for_discord(str(error))
    if isinstance(error, discord.Forbidden):
        log.warning("%s: %s", what, error)
        return "I need the permissions View Channel, Send Messages, Embed Links and Attach Files here."
    if isinstance(
        error, discord.DiscordServerError | discord.NotFound | aiohttp.ClientError
    ) or is_token_dead(error):
        log.warning("%s: Discord did not take the message: %s", what, error)
        return "Discord did not take my message. Nothing is lost, so try again in a moment."
    log.error("%s failed", what, exc_info=error)
    return "Something went wrong on my side, and the details are in the bot's log."
