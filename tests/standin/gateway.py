"""The websocket over which the bot identifies and receives events."""

import contextlib
import json

from aiohttp import WSMsgType, web

from tests.standin.model import (
    APP,
    BASIC,
    BOT,
    DATE,
    GUILDS,
    Json,
)
from tests.standin.state import State


class Gateway(State):
    async def _dispatch(self, name: str, data: Json) -> None:
        self._seq += 1
        if self._ws is not None:
            with contextlib.suppress(ConnectionError):
                await self._ws.send_json({"op": 0, "t": name, "s": self._seq, "d": data})

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        await (ws := web.WebSocketResponse(compress=False)).prepare(request)
        await ws.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in ws:
            got: Json = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": -1}
            if got["op"] == 1:
                await ws.send_json({"op": 11})
            elif got["op"] == 2:  # IDENTIFY: a new session, so whatever happened meanwhile is lost
                self._seq, self._ws, self.intents = 0, ws, got["d"]["intents"]
                await self._dispatch(
                    "READY",
                    {
                        "v": 10,
                        "user": BOT,
                        "session_id": self._id(),
                        "resume_gateway_url": f"ws://{self.host}/",
                        "shard": [0, 1],
                        "application": {"id": APP, "flags": 0},
                        "guilds": [{"id": g, "unavailable": True} for g in GUILDS],
                    },
                )
                for g in GUILDS if self.intents & 1 else ():
                    await self._dispatch(
                        "GUILD_CREATE",
                        {
                            "id": g,
                            "name": "server",
                            "owner_id": "1",
                            "unavailable": False,
                            "member_count": 1,
                            "roles": [{"id": g, "name": "@everyone", "permissions": str(BASIC)}],
                            "channels": [self._channel(str(int(g) + 1), g)],
                            "members": [{"user": BOT, "roles": [], "joined_at": DATE, "flags": 0}],
                        },
                    )
            elif got["op"] == 6:  # RESUME is refused, so the bot identifies again
                await ws.send_json({"op": 9, "d": False})
        return ws
