"""One interaction, as a handler sees it: who did what, and the ways to answer in time."""

import asyncio
import logging
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from quizgen.errors import QuizgenError
from quizgen.store.students import NO_SERVER, Student

from .failures import DISCORD_FAILURES, UNKNOWN_MESSAGE, is_repeat
from .screen import MAX_CONTENT, Screen, clip

if TYPE_CHECKING:
    from .client import QuizBot

T = TypeVar("T")

log = logging.getLogger(__name__)

TOKEN_SECONDS = 15 * 60
"""For this long an interaction's token can edit its message."""
_PRIVATE = discord.MessageFlags.ephemeral.flag


class Reply:
    """Handlers never defer. If one is slow this acknowledges for it, and its answer arrives as an edit."""

    def __init__(self, interaction: discord.Interaction["QuizBot"]) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.student = student_of(interaction)
        self.at = self.bot.clock()
        """When the interaction arrived. Judge deadlines by this, so that our own delays cost nobody."""
        self.if_slow = ""
        """Said in place of a silent acknowledgement, where that could pass for success."""
        self._speaking = asyncio.Lock()
        self._answered = self._thinking = False
        self._watchdog = asyncio.get_running_loop().call_later(
            self.bot.acknowledge_after, lambda: self.bot.in_background(self._acknowledge_for_slow_handler())
        )

    @property
    def is_staff(self) -> bool:
        return self.student.server != NO_SERVER and self.interaction.permissions.manage_guild

    def text(self, field: str) -> str:
        """What was typed into a form's text field, or chosen in its radio group."""
        return self._field(field).get("value") or ""

    def chosen(self, field: str | None = None) -> list[str]:
        """The values chosen in a form's list or checkbox group or, with no field, in the clicked menu."""
        return list((self._field(field) if field else self._data).get("values") or [])

    def uploads(self, field: str) -> list[discord.Attachment]:
        """Check `.size` before `.read()`, and trust the bytes, not the name."""
        files = self._data.get("resolved", {}).get("attachments", {})
        return [
            discord.Attachment(data=files[key], state=self.interaction._state) for key in self.chosen(field)
        ]

    async def show(self, screen: Screen) -> None:
        """Replace the message that was clicked or, for a command, its private reply."""
        try:
            async with self._speaking:
                if self._is_acknowledged():
                    await self.interaction.edit_original_response(**screen.to_edit())
                elif self.interaction.message:
                    await self._answer(self.interaction.response.edit_message(**screen.to_edit()))
                else:
                    await self._answer(
                        self.interaction.response.send_message(**screen.to_send(), ephemeral=True)
                    )
                self._thinking = False
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            self._thinking = False
            await self.tell(screen)  # it was dismissed or deleted meanwhile

    async def tell(self, screen: Screen | str) -> None:
        """Send a new message that only this user sees."""
        async with self._speaking:
            if isinstance(screen, str):
                if not self._is_acknowledged():
                    await self._answer(self._send_text(screen))
                    return
                screen = Screen(screen)
            if not self._is_acknowledged():
                await self._answer(self.interaction.response.send_message(**screen.to_send(), ephemeral=True))
            elif self._thinking:
                await self.interaction.edit_original_response(**screen.to_edit())
            else:
                await self.interaction.followup.send(**screen.to_send(), ephemeral=True)
            self._thinking = False

    async def post(self, screen: Screen) -> int:
        """Send a new message that the whole channel sees, and return its id."""
        async with self._speaking:
            if not self._is_acknowledged():
                sent = await self._answer(self.interaction.response.send_message(**screen.to_send()))
                return (sent and sent.message_id) or (await self.interaction.original_response()).id
            if self._thinking:  # the placeholder is private for good, and a follow-up would only fill it
                await self.interaction.edit_original_response(content="Posted in the channel.")
                self._thinking = False
            return (await self.interaction.followup.send(**screen.to_send(), wait=True)).id

    async def open_form(self, title: str, custom_id: str, parts: Sequence[discord.ui.Item[Any]]) -> None:
        """`custom_id` comes from the `Action.id` of its handler. A form cannot follow slow work."""
        form = discord.ui.Modal(title=clip(title, 45), custom_id=custom_id)
        for part in parts:
            form.add_item(part)
        form.stop()  # discord.py stores no stopped form; the router gets the submit
        async with self._speaking:
            if self._is_acknowledged():
                raise QuizgenError("I was too slow to open the form. Please try again.")
            await self._answer(self.interaction.response.send_modal(form))

    async def acknowledge(self) -> None:
        """Tell Discord that an answer is coming, unless one has gone out already."""
        async with self._speaking:
            if not self._is_acknowledged():
                thinking = self.interaction.message is None
                await self._answer(self.interaction.response.defer(ephemeral=True, thinking=thinking))
                self._thinking = thinking

    async def _acknowledge_for_slow_handler(self) -> None:
        with suppress(*DISCORD_FAILURES):  # the handler's own answer then fails too, and is reported
            if not self.if_slow:
                await self.acknowledge()
                return
            async with self._speaking:
                if not self._is_acknowledged():
                    await self._answer(self._send_text(self.if_slow))

    async def _answer(self, first_response: Awaitable[T]) -> T | None:
        try:
            sent = await first_response
        except discord.HTTPException as error:
            if not is_repeat(error):
                raise
            sent = None
        self._answered = True
        return sent

    async def _send_text(self, text: str) -> None:
        # discord.py always asks for the message back and parses it, which is much of the cost of a receipt.
        route = Route(
            "POST",
            "/interactions/{webhook_id}/{webhook_token}/callback",
            webhook_id=self.interaction.id,
            webhook_token=self.interaction.token,
        )
        message = {"content": clip(text, MAX_CONTENT), "flags": _PRIVATE, "allowed_mentions": {"parse": []}}
        payload = {"type": discord.InteractionResponseType.channel_message.value, "data": message}
        await async_context.get().request(route, self.interaction._session, payload=payload)

    def _is_acknowledged(self) -> bool:
        self._watchdog.cancel()  # every caller is about to answer
        return self._answered or self.interaction.response.is_done()

    @property
    def _data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    def _field(self, name: str) -> dict[str, Any]:
        return next((part for part in _parts(self._data) if part.get("custom_id") == name), {})


def student_of(interaction: discord.Interaction[Any]) -> Student:
    return Student(interaction.user.id, interaction.guild_id or NO_SERVER)


async def show_later(bot: "QuizBot", token: str, screen: Screen) -> None:
    """Replace a private message unprompted, with the token of the interaction that last showed it."""
    assert bot.application_id
    # discord.py has no public way to edit "@original" without the Interaction, which a restart loses.
    session = discord.Webhook.partial(bot.application_id, token, client=bot).session
    try:
        with handle_message_parameters(**screen.to_edit(), allowed_mentions=bot.allowed_mentions) as edit:
            await async_context.get().edit_original_interaction_response(
                bot.application_id,
                token,
                session=session,
                payload=edit.payload,
                multipart=edit.multipart,
                files=edit.files,
            )
    except DISCORD_FAILURES as error:
        # The token has expired or the message was dismissed. The next click, if any, shows the same.
        log.info("Could not update a private message: %s", error)


def _parts(parent: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for part in [parent["component"]] if "component" in parent else parent.get("components", []):
        yield part
        yield from _parts(part)
