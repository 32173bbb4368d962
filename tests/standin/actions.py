"""What a user can do in Discord's client."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from tests.standin.gateway import Gateway
from tests.standin.model import (
    APP,
    BASIC,
    FILE_LIMIT,
    GUILDS,
    MANAGE,
    Interaction,
    Json,
    Message,
    User,
    allow,
    walk,
)


class Actions(Gateway):
    async def redeliver(self, i: Interaction) -> None:
        await self._dispatch("INTERACTION_CREATE", i.payload)

    def user(self, name: str, manage: bool = False, guild: int | None = 0) -> User:
        uid, gid = self._id(), None if guild is None else GUILDS[guild]
        return User(uid, name, manage, gid, str(int(gid or uid) + 1))

    async def slash(
        self, user: User, name: str, /, *, _force: bool = False, _focus: str = "", **given: Any
    ) -> Interaction:
        """Run "group sub". `_force` is an admin's override of who sees it. Values are not checked."""
        root, *subs = name.split()
        scope = next(
            (s for s in (user.guild or "", "") if any(c["name"] == root for c in self.commands.get(s, []))),
            "",
        )
        command = spec = next((c for c in self.commands.get(scope, []) if c["name"] == root), {})
        for sub in subs:
            spec = next((o for o in spec.get("options", []) if o["name"] == sub and o["type"] < 3), {})
        known = {o["name"]: o for o in spec.get("options", [])}
        allow(spec and all(o["type"] > 2 for o in known.values()), f"/{name} is not registered")
        allow(int(not user.guild) in (command.get("contexts") or (0, 1)), f"/{name} is not offered here")
        if user.guild and not _force and (wanted := command.get("default_member_permissions")) is not None:
            allow(
                int(wanted) and not int(wanted) & ~(BASIC | MANAGE * user.manage),
                f"/{name} is hidden from this user",
            )
        allow(given.keys() <= known.keys(), f"/{name} takes only {list(known)}")
        allow(
            _focus or all(k in given for k, o in known.items() if o.get("required")),
            "a required option is missing",
        )
        resolved: Json = {}
        options = [
            {"name": k, "type": known[k]["type"], "value": self._resolve(v, resolved), "focused": k == _focus}
            for k, v in given.items()
        ]
        for depth, sub in enumerate(reversed(subs)):
            options = [{"name": sub, "type": 1 + depth, "options": options}]
        data = {"id": command["id"], "name": root, "type": 1, "options": options, "resolved": resolved}
        return await self._interact(user, 4 if _focus else 2, data | ({"guild_id": scope} if scope else {}))

    async def autocomplete(
        self, user: User, name: str, option: str, typed: str, /, **given: Any
    ) -> list[Json]:
        return list(
            (await self.slash(user, name, _force=False, _focus=option, **given | {option: typed})).data.get(
                "choices", []
            )
        )

    async def click(
        self, user: User, message: Message, key: str, values: list[str] | None = None, at: float = 0
    ) -> Interaction:
        """Press a button or, given `values`, choose in a select. `key`: custom_id, label or placeholder."""
        allow(
            message.data["id"] in self.messages
            and message.data["channel_id"] == user.channel
            and (message.owner or user).id == user.id,
            "this user cannot see that message",
        )
        parts = [c for c in walk(message.data["components"]) if "custom_id" in c]
        c = next((c for c in parts if key in (c["custom_id"], c.get("label"), c.get("placeholder"))), {})
        allow(
            c and not c.get("disabled") and (c["type"] == 2) == (values is None),
            f"no usable component {key!r}",
        )
        data = {"custom_id": c["custom_id"], "component_type": c["type"], "id": c["id"]}
        return await self._interact(
            user, 3, data | ({} if values is None else {"values": self._pick(c, values)}), message, at
        )

    async def submit(self, shown: Interaction, values: Json) -> Interaction:
        """Values: str (text, radio), bool (checkbox), list (select, group, uploads)."""
        allow(shown.kind == 9, "no modal was opened")
        resolved: Json = {}
        rows, left = [], dict(values)
        for top in shown.data["components"]:
            c = top.get("component") or top.get("components", [top])[0]
            value = left.pop(
                c.get("custom_id", ""), left.pop(top.get("label") or c.get("label"), c.get("value"))
            )
            allow(
                value or c["type"] in (10, 23) or not c.get("required", True),
                f"{c.get('custom_id')} is required",
            )
            out = {k: c[k] for k in ("type", "id", "custom_id") if k in c}
            if c["type"] == 4:
                allow(
                    not value or c.get("min_length", 0) <= len(value) <= c.get("max_length", 4000),
                    "text length",
                )
                out["value"] = value or ""
            elif c["type"] in (21, 23):
                out["value"] = bool(value) if c["type"] == 23 else value and self._pick(c, [value])[0]
            elif c["type"] != 10:
                out["values"] = [self._resolve(v, resolved) for v in (self._pick(c, value) if value else [])]
            wrap = {"component": out} if top["type"] == 18 else {"components": [out]}
            rows.append(out if c is top else {"type": top["type"], "id": top["id"], **wrap})
        allow(not left, f"the modal has no field {list(left)}")
        data = {"custom_id": shown.data["custom_id"], "components": rows, "resolved": resolved}
        return await self._interact(shown.user, 5, data, shown.source)

    async def storm(
        self, users: Sequence[User], message: Message, keys: Sequence[str], seconds: float = 1
    ) -> list[Interaction]:
        """All click, evenly over `seconds`, taking the `keys` in turn.

        Latency runs from the planned click, so our own lag counts.
        """
        start, tasks = time.monotonic(), []
        for n, user in enumerate(users):
            if (wait := (at := start + seconds * n / len(users)) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            tasks.append(asyncio.create_task(self.click(user, message, keys[n % len(keys)], at=at)))
        return await asyncio.gather(*tasks)

    def _pick(self, c: Json, values: Sequence[Any]) -> list[Any]:
        allow(
            c.get("min_values", 1) <= len(values) <= c.get("max_values", 10 if c["type"] == 22 else 1),
            "value count",
        )
        allow(
            "options" not in c or set(values) <= {o["value"] for o in c["options"]},
            f"{values} were not all offered",
        )
        return list(values)

    async def _interact(
        self, user: User, kind: int, data: Json, source: Message | None = None, at: float = 0
    ) -> Interaction:
        p = {
            "id": (iid := self._id()),
            "token": f"t{iid}",
            "application_id": APP,
            "type": kind,
            "data": data,
            "version": 1,
            "channel_id": user.channel,
            "channel": self._channel(user.channel, user.guild),
            "locale": "en-GB",
            "context": int(not user.guild),
            "app_permissions": str(self.bot_permissions),
            "entitlements": [],
            "attachment_size_limit": FILE_LIMIT,
            "authorizing_integration_owners": {"0": user.guild or "0"},
        }
        p |= (
            {"guild_id": user.guild, "member": self._member(user)}
            if user.guild
            else {"user": self._member(user)["user"]}
        )
        p |= {"message": source.data} if source else {}
        i = self.interactions[f"t{iid}"] = Interaction(p, user, source, at or time.monotonic())
        await self.redeliver(i)
        try:
            async with asyncio.timeout(i.sent + 3 - time.monotonic()):
                await i.acked.wait()
        except TimeoutError:
            self.violations.append((0, f"not acknowledged in 3 s: {data.get('name') or data['custom_id']}"))
        return i
