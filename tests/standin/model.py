"""Discord's objects, as far as the stand-in keeps them."""

import asyncio
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = dict[str, Any]
Files = dict[str, "Upload"]

APP = "900000000000000001"
GUILDS = ("910000000000000000", "920000000000000000")
TOKEN = "standin.fake.token"
BOT: Json = {"id": APP, "username": "bot", "discriminator": "0", "avatar": None, "bot": True}
DATE = "2024-01-01T00:00:00+00:00"
FILE_LIMIT = 10 << 20

# Message flags
EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15

# Permissions
MANAGE, VIEW, SEND, EMBED, ATTACH, HISTORY, COMMANDS = (1 << bit for bit in (5, 10, 11, 14, 15, 16, 31))
BASIC = VIEW | SEND | EMBED | ATTACH | HISTORY | COMMANDS


class Refused(Exception):
    """The test asked for something that Discord's client would not let this user do."""


class ApiError(Exception):
    """Arguments: HTTP status, Discord's error code, explanation."""


class Upload(NamedTuple):
    name: str
    data: bytes


class User(NamedTuple):
    id: str
    name: str
    manage: bool
    guild: str | None
    channel: str


@dataclass
class Message:
    data: Json  # Discord's message object as it stands now
    owner: User | None = None  # set when ephemeral
    files: dict[str, bytes] = field(default_factory=dict)  # current attachments by file name
    history: list[Json] = field(default_factory=list)  # earlier versions

    @property
    def labels(self) -> list[str]:
        return [c["label"] for c in walk(self.data["components"]) if "label" in c]

    @property
    def text(self) -> str:
        shown = [c["content"] for c in walk(self.data["components"]) if c["type"] == 10]
        embeds = [t for e in self.data["embeds"] for t, _ in embed_texts(e)]
        return "\n".join(filter(None, [self.data["content"], *embeds, *shown]))


@dataclass
class Interaction:
    payload: Json
    user: User
    source: Message | None
    sent: float
    acked: asyncio.Event = field(default_factory=asyncio.Event)
    latency: float = math.inf
    kind: int = 0  # response type; 0 while unacknowledged
    data: Json = field(default_factory=dict)  # the modal, or {"choices": [...]}
    message: Message | None = None  # what @original means for this token
    followups: list[Message] = field(default_factory=list)

    @property
    def reply(self) -> Message:
        assert self.message, f"no message: response type {self.kind}"
        return self.message


def need(ok: object, why: str, code: int = 50035, status: int = 400) -> None:
    if not ok:
        raise ApiError(status, code, why)


def allow(ok: object, why: str) -> None:
    if not ok:
        raise Refused(why)


def no_nulls(o: Json) -> Json:
    return {k: v for k, v in o.items() if v is not None}


def walk(items: Sequence[Json]) -> Iterator[Json]:
    for c in items:
        yield c
        yield from walk([*c.get("components", []), *(c[k] for k in ("accessory", "component") if k in c)])


def embed_texts(e: Json) -> list[tuple[str, int]]:
    texts = [(e.get("title"), 256), (e.get("description"), 4096), (e.get("author", {}).get("name"), 256)]
    texts += [(f.get(k), n) for f in e.get("fields", []) for k, n in (("name", 256), ("value", 1024))]
    return [(t.strip(), n) for t, n in [*texts, (e.get("footer", {}).get("text"), 2048)] if t]
