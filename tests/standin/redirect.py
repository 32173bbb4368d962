"""Copied beside the bot as `sitecustomize.py`, with the address filled in. Not for import."""

import importlib.util
import sys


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

    # Webhooks share Route.
    discord.http.Route.BASE, discord.Asset.BASE = "http://HOST/api/v10", "http://HOST/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://HOST/")
