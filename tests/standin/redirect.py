"""Copied beside the bot as `sitecustomize.py`, with the address filled in. Not for import."""

import importlib.util
import mmap
import sys
import time
from pathlib import Path


def guard(event, args):  # second line of defence: no name look-up or connection leaves loopback
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect", "socket.sendto"):
        to = (args[0],) if event.startswith("socket.get") else args[1]
        if isinstance(to, tuple) and to[0] not in ("127.0.0.1", "localhost", "::1", None):
            raise PermissionError(f"stand-in: {to[0]!r} is not loopback")


sys.addaudithook(guard)
# A worker never talks to Discord, and the import would inflate its memory.
if importlib.util.find_spec("discord") and "from multiprocessing" not in " ".join(sys.orig_argv):
    import discord
    import yarl

    with Path(__file__).with_name("clock").open("rb") as file:  # StandIn.hurry moves it
        ahead = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")
    time.time = lambda real=time.time: real() + ahead[0]

    # Webhooks share Route.
    discord.http.Route.BASE, discord.Asset.BASE = "http://HOST/api/v10", "http://HOST/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://HOST/")
