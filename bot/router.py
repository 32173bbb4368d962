"""Takes every command, click and submit to its handler: once, guarded, and with failures explained."""

import functools
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from quizgen.errors import QuizgenError
from quizgen.store.students import NO_SERVER

from .failures import DISCORD_FAILURES, explain, is_token_dead
from .feature import Action, Command, Guard
from .rates import RateKeeper
from .reply import Reply

if TYPE_CHECKING:
    from .client import QuizBot

log = logging.getLogger(__name__)

_REMEMBERED_INTERACTIONS = 10_000
_OUT_OF_DATE = "That is from another version of this bot. Run the command again."

Interaction = discord.Interaction["QuizBot"]


class Router:
    def __init__(self, bot: "QuizBot") -> None:
        self.rates = RateKeeper(bot.clock)
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._actions: dict[str, Action] = {}
        for action in (action for feature in bot.features for action in feature.actions):
            if self._actions.setdefault(action.name, action) is not action:
                raise ValueError(f"two actions are named {action.name}")
        self.commands = sorted(
            (command for feature in bot.features for command in feature.commands), key=lambda each: each.name
        )
        self._install(bot.tree)

    async def route(self, interaction: Interaction) -> None:
        """Clicks and submits. Commands come by way of discord.py's tree, which reads their options."""
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        name, *texts = str(dict(interaction.data or {})["custom_id"]).split("|")
        try:
            action = self._actions[name]
            arguments = action.arguments(texts)
        except (KeyError, ValueError):
            await self._handle(interaction, name, Guard(), lambda reply: reply.tell(_OUT_OF_DATE))
        else:
            await self._handle(
                interaction, name, action.guard, lambda reply: action.handler(reply, *arguments)
            )

    def _install(self, tree: app_commands.CommandTree["QuizBot"]) -> None:
        for command in self.commands:
            tree.add_command(self._slash_command(command))

        @tree.error
        async def unreadable_command(interaction: Interaction, error: app_commands.AppCommandError) -> None:
            log.warning("Could not read a command", exc_info=error)
            await self._handle(interaction, "command", Guard(), lambda reply: reply.tell(_OUT_OF_DATE))

    def _slash_command(self, command: Command) -> app_commands.Command[Any, ..., None]:
        @functools.wraps(command.handler)
        async def callback(interaction: Interaction, **options: Any) -> None:
            async def handler(reply: Reply) -> None:
                _check_ranges(slash, options)
                await command.handler(reply, **options)

            await self._handle(interaction, f"/{command.name}", command.guard, handler)

        slash: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=command.name,
            description=command.description,
            callback=callback,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=not command.guard.server_only
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        if command.guard.staff:  # this only hides it, and a server can override that: the guard decides
            slash.default_permissions = discord.Permissions(manage_guild=True)
        return slash

    async def _handle(
        self, interaction: Interaction, name: str, guard: Guard, handler: Callable[[Reply], Awaitable[None]]
    ) -> None:
        if interaction.id in self._seen:  # Discord may deliver an event twice
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        reply = Reply(interaction)
        try:
            self._check(guard, reply)
            await handler(reply)
            await reply.acknowledge()
        except Exception as error:
            sentence = explain(error, name)
            if is_token_dead(error):  # Discord bans those who keep calling with one
                return
            try:
                await reply.tell(sentence)
            except DISCORD_FAILURES as refusal:
                log.warning("Could not tell the user that %s failed: %s", name, refusal)

    def _check(self, guard: Guard, reply: Reply) -> None:
        if guard.server_only and reply.student.server == NO_SERVER:
            raise QuizgenError("That only works in a server.")
        if guard.staff and not reply.is_staff:
            raise QuizgenError("That is for staff: it needs the Manage Server permission.")
        if guard.rate:
            self.rates.spend(guard.rate, reply.student.user)


def _check_ranges(slash: app_commands.Command[Any, ..., None], options: dict[str, Any]) -> None:
    """discord.py leaves this to Discord, and one huge count would hold up everyone's questions."""
    for option in slash.parameters:
        value, least, most = options.get(option.name), option.min_value, option.max_value
        if isinstance(value, int) and least is not None and most is not None and not least <= value <= most:
            raise QuizgenError(f"The option {option.name} takes {least:,} to {most:,}.")
