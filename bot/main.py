"""The `quizgen-bot` command. Worker processes import this module again, so its own imports stay light."""

import logging
import os
from pathlib import Path
from typing import Annotated

import typer

from quizgen.errors import QuizgenError

WHERE_TOKENS_ARE = (
    "Open https://discord.com/developers/applications, choose or create your application, press "
    "Bot > Reset Token, and put the result in the environment variable DISCORD_TOKEN."
)
_REJECTED = f"Discord rejected the token in DISCORD_TOKEN. {WHERE_TOKENS_ARE}"
_REFUSALS = {
    4004: _REJECTED,
    4010: "Discord refused this shard. Check --shard and --shard-count.",
    4011: "Discord wants more shards for this many servers. Raise --shard-count, or leave it out.",
}
"""By the code with which Discord closes the connection."""

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def run(
    bank: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Serve this folder's questions too, to everyone. Repeatable."),
    ] = None,
    no_builtin: Annotated[
        bool, typer.Option("--no-builtin", help="Leave out the built-in questions.")
    ] = False,
    shard_count: Annotated[
        int | None,
        typer.Option(min=1, envvar="QUIZGEN_SHARD_COUNT", help="Shards in all processes together."),
    ] = None,
    shard: Annotated[
        list[int] | None,
        typer.Option(min=0, envvar="QUIZGEN_SHARDS", help="A shard of this process, from 0. Repeatable."),
    ] = None,
) -> None:
    """Run the quizgen Discord bot, with the token in DISCORD_TOKEN."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for talkative in ("alembic", "fontTools", "matplotlib"):
        logging.getLogger(talkative).setLevel(logging.WARNING)
    try:
        token = os.environ.get("DISCORD_TOKEN", "").strip()
        if not token:
            raise QuizgenError(f"DISCORD_TOKEN is not set. {WHERE_TOKENS_ARE}")
        if shard and (shard_count is None or max(shard) >= shard_count):
            raise QuizgenError("--shard needs --shard-count, and each shard must be below that count.")
        _serve(token, bank or [], not no_builtin, shard_count, sorted(set(shard)) if shard else None)
    except QuizgenError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


def _serve(
    token: str, folders: list[Path], builtin: bool, shard_count: int | None, shard_ids: list[int] | None
) -> None:
    import asyncio
    import gc

    import aiohttp
    import discord

    from quizgen import load_bank
    from quizgen.store.database import Database

    from .client import QuizBot

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice, so no warnings about it
    bank = load_bank(*folders, builtin=builtin)
    with Database() as database:
        bot = QuizBot(database, bank, shard_count=shard_count, shard_ids=shard_ids)
        # A full collection would stop every click while it walks the libraries and the bank, which never go.
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000)
        try:
            asyncio.run(bot.serve(token))
        except discord.LoginFailure as error:
            raise QuizgenError(_REJECTED) from error
        except discord.ConnectionClosed as error:  # discord.py reconnects after any other
            raise QuizgenError(
                _REFUSALS.get(error.code, f"Discord closed the connection: {error}")
            ) from error
        except (aiohttp.ClientError, discord.HTTPException) as error:
            raise QuizgenError(f"Cannot reach Discord: {error}") from error
        except KeyboardInterrupt:
            pass


def main() -> None:
    app(prog_name="quizgen-bot")
