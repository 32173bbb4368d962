"""What the stand-in remembers, and the payloads that it builds from that."""

import mimetypes
import time
from typing import Any

from aiohttp import web

from tests.standin.model import (
    BASIC,
    DATE,
    MANAGE,
    Interaction,
    Json,
    Message,
    Upload,
    User,
)


class State:
    def __init__(self) -> None:
        self.commands: dict[str, list[Json]] = {}  # by guild id; "" holds the global ones
        self.messages: dict[str, Message] = {}  # deleted ones are removed
        self.interactions: dict[str, Interaction] = {}  # by token
        # (error code, why); 0: never acknowledged, -1: not modelled
        self.violations: list[tuple[int, str]] = []
        self.requests: list[tuple[str, str, Any]] = []  # (method, path, JSON body)
        self.delay = 0.0  # seconds by which an acknowledgement counts as later than it came
        self.bot_permissions = BASIC
        self.intents = -1
        self.host = ""
        self._shards: dict[tuple[int, int], web.WebSocketResponse] = {}  # by (shard, count)
        self._failures: list[tuple[str, bool]] = []
        self._nonces: dict[str, Json] = {}
        self._blobs: dict[str, bytes] = {}
        self._calls: list[float] = []
        self._last_id = self._seq = 0

    def age_tokens(self, seconds: float) -> None:
        """Make every token issued so far older. The bot's own clock does not move."""
        for i in self.interactions.values():
            i.sent -= seconds

    def fail(self, path: str, times: int = 1, *, after_acting: bool = False) -> None:
        """Answer the next calls whose path holds this text with status 500, perhaps having done the work."""
        self._failures += [(path, after_acting)] * times

    def delete(self, message: Message) -> None:
        """As a moderator would, or as a user dismisses a private one."""
        del self.messages[message.data["id"]]

    def public(self, user: User) -> list[Message]:
        """What everyone in this user's channel sees, oldest first."""
        return [m for m in self.messages.values() if not m.owner and m.data["channel_id"] == user.channel]

    def _id(self) -> str:
        self._last_id = max(self._last_id + 1, int(time.time() * 1000 - 1420070400000) << 22)
        return str(self._last_id)

    def _member(self, u: User) -> Json:
        return {
            "user": {
                "id": u.id,
                "username": u.name,
                "global_name": u.name,
                "discriminator": "0",
                "avatar": None,
            },
            "roles": [],
            "joined_at": DATE,
            "flags": 0,
            "permissions": str(BASIC | MANAGE * u.manage),
        }

    def _attach(self, file: Upload) -> Json:
        self._blobs[key := self._id()] = file.data
        return {
            "id": key,
            "filename": file.name,
            "size": len(file.data),
            "url": (url := f"http://{self.host}/cdn/{key}"),
            "proxy_url": url,
            "content_type": mimetypes.guess_type(file.name)[0] or "application/octet-stream",
        }

    def _resolve(self, value: Any, resolved: Json) -> Any:
        if isinstance(value, Upload):
            a = self._attach(value)
            return resolved.setdefault("attachments", {}).setdefault(a["id"], a)["id"]
        if isinstance(value, User):
            member = resolved.setdefault("members", {})[value.id] = self._member(value)
            return resolved.setdefault("users", {}).setdefault(value.id, member.pop("user"))["id"]
        return value

    def _channel(self, cid: str, guild: str | None) -> Json:
        return (
            {"id": cid, "type": 0, "guild_id": guild, "name": "quiz", "position": 0}
            if guild
            else {"id": cid, "type": 1}
        )
