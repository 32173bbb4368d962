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
    if isinstance(error, discord.DiscordServerError | aiohttp.ClientError):
        log.warning("%s: %r", what, error)
        return "Discord did not take my message."
    log.error("%s failed", what, exc_info=error)
    return "Something went wrong on my side, and the details are in the bot's log."
