"""The HTTP routes that the bot calls. Each refusal is kept as a violation."""

import json
import time
from typing import Any

import orjson
from aiohttp import web

from tests.standin.limits import CALLBACKS, check_choices, check_command, check_components, fits
from tests.standin.model import (
    APP,
    ATTACH,
    BOT,
    DATE,
    EPHEMERAL,
    FILE_LIMIT,
    GUILDS,
    LOADING,
    SEND,
    TOKEN,
    V2,
    VIEW,
    ApiError,
    Files,
    Interaction,
    Json,
    Message,
    Upload,
    User,
    embed_texts,
    need,
    no_nulls,
    walk,
)
from tests.standin.state import State


class Rest(State):
    def _write(
        self, old: Message | None, body: Json, files: Files, channel: str = "", user: User | None = None
    ) -> Message:
        """Create a message or edit `old`; nothing changes if a limit is broken."""
        d = (
            dict(old.data)
            if old
            else {
                "id": self._id(),
                "channel_id": channel,
                "author": BOT,
                "type": 0,
                "timestamp": DATE,
                "edited_timestamp": None,
                "content": "",
                "embeds": [],
                "components": [],
                "attachments": [],
                "mentions": [],
                "mention_roles": [],
                "mention_everyone": False,
                "pinned": False,
                "tts": False,
                "flags": 0,
            }
        )
        d["flags"] = d["flags"] & ~LOADING | (body.get("flags") or 0) & (V2 if old else ~0)
        need(all(len(f.data) <= FILE_LIMIT for f in files.values()), "file over 10 MiB", 40005, 413)
        kept, listed = {a["id"]: a for a in d["attachments"]}, body.get("attachments", d["attachments"]) or []
        need(all(str(a["id"]) in kept | files for a in listed), "unknown attachment id")
        d["attachments"] = [kept[k] for a in listed if (k := str(a["id"])) in kept] + [
            *map(self._attach, files.values())
        ]
        need(len(d["attachments"]) <= 10, "more than 10 attachments", 30015)
        urls = {f"attachment://{a['filename']}": a["url"] for a in d["attachments"]}

        def link(o: Json) -> Json:
            if str(o.get("url")).startswith("attachment://"):
                need(o["url"] in urls, f"{o['url']} is not attached")
                o["url"] = urls[o["url"]]
            return no_nulls(o)

        d |= {
            k: json.loads(json.dumps(body[k] or []), object_hook=link)
            for k in ("embeds", "components")
            if k in body
        }
        d["content"] = body.get("content", d["content"]) or ""
        fits(d["content"], 2000, "content")
        fits(d["embeds"], 10, "embeds")
        for e in d["embeds"]:
            need(
                len(e.get("fields", [])) <= 25 and all(len(t) <= n for t, n in embed_texts(e)),
                "embed part too long",
            )
        fits("".join(t for e in d["embeds"] for t, _ in embed_texts(e)), 6000, "all embeds")
        need(not (d["flags"] & V2 and (d["content"] or d["embeds"])), "content or embeds with Components V2")
        check_components(
            d["components"], *(((1, 9, 10, 12, 13, 14, 17), 40) if d["flags"] & V2 else ((1,), 5))
        )
        need(
            all(c["type"] not in (4, 18, 19, 21, 22, 23) for c in walk(d["components"])),
            "modal-only component",
        )
        need(
            d["content"].strip()
            or d["embeds"]
            or d["components"]
            or d["attachments"]
            or d["flags"] & LOADING,
            "empty",
            50006,
        )
        m = self.messages[d["id"]] = old or Message(d, user if d["flags"] & EPHEMERAL else None)
        m.history += [m.data] if old else []
        m.data, m.files = d, {a["filename"]: self._blobs[a["id"]] for a in d["attachments"]}
        return m

    def _callback(self, i: Interaction | None, body: Json, files: Files) -> Json:
        need(not (i and i.kind), "already acknowledged", 40060)
        if i is None or (latency := time.monotonic() + self.delay - i.sent) > 3:
            if i:
                i.acked.set()  # nothing more can come of it
            raise ApiError(404, 10062, "unknown interaction: later than 3 s")
        kind, data = body["type"], body.get("data") or {}
        need(
            kind in CALLBACKS[i.payload["type"]] and (i.source or kind not in (6, 7)),
            f"response type {kind} not allowed",
        )
        if kind in (4, 5):
            first = data if kind == 4 else {"flags": (data.get("flags") or 0) & EPHEMERAL | LOADING}
            i.message = self._write(None, first, files, i.user.channel, i.user)
        elif kind in (6, 7):
            need(i.source and i.source.data["id"] in self.messages, "unknown message", 10008, 404)
            i.message = i.source if kind == 6 else self._write(i.source, data, files)
        elif kind == 8:
            check_choices(data["choices"])
        else:
            data = json.loads(json.dumps(data), object_hook=no_nulls)
            for key, most in (("title", 45), ("custom_id", 100), ("components", 5)):
                fits(data.get(key), most, f"modal {key}", 1)
            check_components(data["components"], (1, 10, 18), 5)
            need(
                not any(c.get("disabled") or c["type"] == 2 for c in walk(data["components"])),
                "button or disabled field",
            )
        i.kind, i.data, i.latency = kind, data if kind > 7 else {}, latency
        i.acked.set()
        about = {"id": i.payload["id"], "type": i.payload["type"]}
        if i.message and kind != 6:
            about |= {
                "response_message_id": i.reply.data["id"],
                "response_message_loading": kind == 5,
                "response_message_ephemeral": bool(i.reply.owner),
            }
        return {
            "interaction": about,
            "resource": {"type": kind, **({"message": i.reply.data} if kind in (4, 7) else {})},
        }

    def _existing(self, method: str, m: Message | None, body: Json, files: Files) -> Any:
        if m is None or m.data["id"] not in self.messages:
            raise ApiError(404, 10008, "unknown message")
        if method == "DELETE":
            del self.messages[m.data["id"]]
            return None
        return (self._write(m, body, files) if method == "PATCH" else m).data

    def _need_permissions(self, wanted: int) -> None:
        need(self.bot_permissions & VIEW, "missing access", 50001, 403)
        need(not wanted & ~self.bot_permissions, "missing permissions", 50013, 403)

    def _route(self, method: str, path: list[str], body: Any, files: Files) -> Any:
        if path[0] not in ("interactions", "webhooks"):
            self._calls = [t for t in self._calls if t > time.monotonic() - 1]
            need(len(self._calls) < 50, "global rate limit of 50 a second", 429, 429)
            self._calls.append(time.monotonic())
        match method, path:
            case "POST", ["interactions", _, token, "callback"]:
                return self._callback(self.interactions.get(token), body, files)
            case _, ["webhooks", _, token, *rest]:
                if not (i := self.interactions.get(token)) or not i.kind:
                    raise ApiError(404, 10015, "unknown webhook: not acknowledged")
                need(time.monotonic() - i.sent <= 900, "token older than 15 minutes", 50027, 401)
                if rest:
                    mine = {m.data["id"]: m for m in [*i.followups, i.message] if m} | {
                        "@original": i.message
                    }
                    return self._existing(method, mine.get(rest[-1]), body, files)
                loading = i.message if i.kind == 5 and i.reply.data["flags"] & LOADING else None
                i.followups.append(self._write(loading, body, files, i.user.channel, i.user))
                return i.followups[-1].data
            case "POST", ["channels", cid, "messages"]:
                self._need_permissions(SEND | ATTACH * bool(files))
                if body.get("enforce_nonce") and body["nonce"] in self._nonces:
                    return self._nonces[body["nonce"]]
                m = self._write(None, body | {"flags": (body.get("flags") or 0) & ~EPHEMERAL}, files, cid)
                self._nonces[body.get("nonce", "")] = m.data
                return m.data
            case _, ["channels", cid, "messages", mid]:
                self._need_permissions(ATTACH * bool(files))
                m = self.messages.get(mid)
                return self._existing(
                    method, m if m and not m.owner and m.data["channel_id"] == cid else None, body, files
                )
            case "GET", ["channels", cid] if (guild := str(int(cid) - 1)) in GUILDS:
                return self._channel(cid, guild)
            case "GET" | "PUT", ["applications", _, *where, "commands"]:
                scope = where[-1] if where else ""
                if method == "PUT":
                    need(
                        len(chat := [c for c in body if c.get("type", 1) == 1]) <= 100,
                        "over 100 commands",
                        30032,
                    )
                    need(all(check_command(c) <= 8000 for c in chat), "command over 8000 characters")
                    self.commands[scope] = [
                        {"description": "", **c, "id": self._id(), "application_id": APP} for c in body
                    ]
                return self.commands.get(scope, [])
            case "GET", ["gateway", "bot"]:
                return {
                    "url": f"ws://{self.host}/",
                    "shards": 1,
                    "session_start_limit": {
                        "total": 1000,
                        "remaining": 1000,
                        "reset_after": 0,
                        "max_concurrency": 1,
                    },
                }
            case "GET", ["users", "@me"]:
                return BOT
            case "GET", [*_, "applications", "@me"]:
                return {
                    "id": APP,
                    "name": "bot",
                    "description": "",
                    "icon": None,
                    "bot_public": True,
                    "flags": 0,
                    "bot_require_code_grant": False,
                    "owner": BOT | {"id": "1", "bot": False},
                    "verify_key": "",
                }
        raise ApiError(404, -1, "the stand-in does not model this route")

    async def _rest(self, request: web.Request) -> web.Response:
        if request.path.startswith("/cdn/"):
            blob = self._blobs.get(request.path.split("/")[2])
            return web.Response(body=blob, status=404 if blob is None else 200)
        path, files = request.path.removeprefix("/api/v10"), {}
        if request.content_type == "multipart/form-data":
            form = await request.post()
            raw = str(form.get("payload_json", "{}"))
            files = {
                k[6:-1]: Upload(f.filename, f.file.read())
                for k, f in form.items()
                if isinstance(f, web.FileField)
            }
        else:
            raw = await request.text() or "{}"
        body = orjson.loads(raw)
        self.requests.append((request.method, path, body))
        if failure := next((each for each in self._failures if each[0] in path), None):
            self._failures.remove(failure)
            if failure[1]:
                self._route(request.method, path.split("/")[1:], body, files)
            return web.Response(status=500, text="Internal Server Error")
        try:
            known = request.headers.get("Authorization", f"Bot {TOKEN}") == f"Bot {TOKEN}"
            need(known, "401: Unauthorized", 0, 401)
            status, out = 200, self._route(request.method, path.split("/")[1:], body, files)
            if path.endswith("/callback") and not request.query.get("with_response"):
                out = None
        except (ApiError, LookupError, TypeError) as e:
            status, code, why = e.args if isinstance(e, ApiError) else (400, 50035, f"malformed body: {e!r}")
            self.violations.append((code, f"{request.method} {path}: {why}"))
            out = {"code": code, "message": why} | (
                {"retry_after": 1.0, "global": True} if status == 429 else {}
            )
        # discord.py wants this exact content type (no charset), and takes a 429 without Via for a ban.
        return (
            web.Response(status=204)
            if out is None
            else web.Response(
                body=orjson.dumps(out),
                status=status,
                headers={"Content-Type": "application/json", "Via": "1.1 standin"},
            )
        )
