"""The websocket over which the bot identifies and receives events."""

import asyncio
import contextlib
import json

import orjson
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

# discord.py's heartbeat thread notes the time only after sending. An answer that beats it there is timed from
# the heartbeat before, and logged as "Can't keep up ... 41.3s behind". No real network is that quick.
_ROUND_TRIP_SECONDS = 0.1


def _holds(shard: tuple[int, int], guild: str) -> bool:
    return (int(guild) >> 22) % shard[1] == shard[0]


class Gateway(State):
    async def hang_up(self, code: int) -> None:
        for ws in list(self._shards.values()):
            await ws.close(code=code)

    async def _dispatch(self, name: str, data: Json) -> None:
        """To the shard that has the event's server. Shard 0 has the DMs."""
        for shard, ws in list(self._shards.items()):
            if _holds(shard, data.get("guild_id", "0")):
                await self._send(ws, name, data)

    async def _send(self, ws: web.WebSocketResponse, name: str, data: Json) -> None:
        self._seq += 1
        with contextlib.suppress(ConnectionError):
            await ws.send_frame(orjson.dumps({"op": 0, "t": name, "s": self._seq, "d": data}), WSMsgType.TEXT)

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        await (ws := web.WebSocketResponse(compress=False)).prepare(request)
        await ws.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in ws:
            got: Json = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": -1}
            if got["op"] == 1:
                await asyncio.sleep(_ROUND_TRIP_SECONDS)
                with contextlib.suppress(ConnectionError):
                    await ws.send_json({"op": 11})
            elif got["op"] == 2:  # IDENTIFY: a new session, so whatever happened meanwhile is lost
                shard, self.intents = tuple(got["d"].get("shard", (0, 1))), got["d"]["intents"]
                self._shards[shard] = ws
                guilds = [g for g in GUILDS if _holds(shard, g)]
                await self._send(
                    ws,
                    "READY",
                    {
                        "v": 10,
                        "user": BOT,
                        "session_id": self._id(),
                        "resume_gateway_url": f"ws://{self.host}/",
                        "shard": shard,
                        "application": {"id": APP, "flags": 0},
                        "guilds": [{"id": g, "unavailable": True} for g in guilds],
                    },
                )
                for g in guilds if self.intents & 1 else ():
                    await self._send(
                        ws,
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
