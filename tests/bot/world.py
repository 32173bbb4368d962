"""A bot on simcord's in-process Discord, with a clock that tests move, and the people who use it."""

import pickle
from functools import partial

import discord

from quizgen.store.served import served_by_id
from quizgen.store.students import Student
from quizgen.store.tables import served_questions
from quizgen_bot.client import QuizBot
from quizgen_bot.timers import TICK_SECONDS
from quizgen_bot.work import Lane, Workers


class ThreadWorkers(Workers):
    """Threads start at once where processes take seconds. What a process would refuse is still refused."""

    async def run(self, lane, work, *args, **kwargs):
        job = partial(work, *args, **kwargs)
        if lane in (Lane.DRAWING, Lane.TYPESETTING, Lane.HEAVY):
            return _pickled(await super().run(Lane.CHOOSING, _pickled(job)))
        return await super().run(lane, job)


def _pickled(value):
    return pickle.loads(pickle.dumps(value))


class World:
    def __init__(self, database, bank):
        self.database, self.bank = database, bank
        self.now = 1_800_000_000.0
        self.env = None
        self._servers = {}

    @property
    def bot(self):
        return self.env.bot

    def new_bot(self):
        # A slow machine must not turn replies into deferred ones; tests of that lower `acknowledge_after`.
        return QuizBot(
            self.database,
            self.bank,
            shard_count=1,
            clock=lambda: self.now,
            workers=ThreadWorkers(),
            acknowledge_after=600,
        )

    async def restart(self):
        """A new bot on the same database, with the operator's bank as `self.bank` now has it."""
        old = self.bot
        await self.env.restart_bot(self.new_bot())
        old.workers.close()

    async def wait(self, seconds):
        """Move the bot's clock, and let the timers that are then due fire."""
        self.now += seconds
        await self.env.advance_time(TICK_SECONDS)

    def person(self, name, *, server="class", staff=False):
        """A member of that server or, with `server=None`, someone in a DM with the bot."""
        return self.visit(self.env.create_user(name), server=server, staff=staff)

    def visit(self, user, *, server, staff=False):
        """The same `person.user` in another place."""
        if server is None:
            return Person(self, user, user, None)
        if server not in self._servers:
            guild = self.env.create_guild(server)
            role = guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
            self._servers[server] = guild, guild.create_text_channel("quiz"), role
        guild, channel, role = self._servers[server]
        return Person(self, user, guild.add_member(user, roles=[role] if staff else []), channel)

    def demote(self, person):
        """Take their staff role away."""
        self.env.backend.get_member(person.student.server, person.user.id).role_ids.clear()

    def last_served(self):
        """The newest question as it was served, key and all."""
        with self.database.reading() as connection:
            newest = connection.execute(
                served_questions.select().order_by(served_questions.c.id.desc())
            ).first()
            return served_by_id(connection, newest.id).question

    def rows(self, table):
        with self.database.reading() as connection:
            return connection.execute(table.select()).all()


class Person:
    """Each verb returns simcord's `InteractionResult`. Its `.response` follows later edits."""

    def __init__(self, world, user, actor, channel):
        self.world, self.user, self.actor, self.channel = world, user, actor, channel
        self.student = Student(user.id, actor.guild.id if channel else 0)
        self._where = [channel] if channel else []

    async def slash(self, name, /, **options):
        return await self.actor.slash(*self._where, name, **options)

    async def autocomplete(self, name, option, typed):
        return [
            choice["value"] for choice in await self.actor.autocomplete(*self._where, name, option, typed)
        ]

    async def click(self, message, label):
        return await self.actor.click(message, label=label)

    async def submit(self, form, **values):
        """Values by the fields' custom ids."""
        return await self.actor.submit_modal(form, values)

    async def answer(self, message, response):
        """Press the letter or, where there is none, fill in the Answer form."""
        if response in labels(message):
            return await self.click(message, response)
        form = await self.click(message, "Answer")
        has_checkboxes = form.modal["components"][-1]["component"]["type"] == 22
        return await self.submit(form, answer=response.split(", ") if has_checkboxes else response)


def text_of(message):
    """All that the message says, its pictures' alt text included."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(filter(None, [*parts, *(file.description for file in message.attachments)]))


def labels(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [part["label"] for row in rows for part in row["components"] if "label" in part]


def files_of(world, message):
    """The bytes of its attachments, by name."""
    return {file.filename: world.env.backend.cdn.get(file.url) for file in message.attachments}


def form_values(form):
    """What a form's text fields and radio groups hold when it opens, by custom id."""
    fields = [part["component"] for part in form.modal["components"] if "component" in part]
    values = {field["custom_id"]: field["value"] for field in fields if field.get("value")}
    for field in fields:
        for option in field.get("options", []):
            if option.get("default"):
                values[field["custom_id"]] = option["value"]
    return values
