"""A user's data as files, and when data is deleted for good."""

import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import Connection

from quizgen.store.erasure import erase_server, erase_user, last_answered_at
from quizgen.store.students import NO_SERVER
from quizgen.store.timers import Timer, cancel_timer, set_timer, subjects_of
from quizgen.store.user_data import UserData
from quizgen.study.bank_files import bank_files

FORMAT = 1
GRACE_DAYS = 30
"""How long a server's data is kept after the bot was removed from it, in case that was a mistake."""
REMOVAL_TIMER = "server.removal"
SCRUB_TIMER = "database.scrub"

_DAY = 24 * 3600
_QUIET_SECONDS = 600


def export_files(data: UserData, most_bytes: int) -> dict[str, bytes]:
    """By name. A draft can be large, so each has a file of its own."""
    drafts = data.records["drafts"]
    records = data.records | {"drafts": [each | {"body": f"draft-{each['id']}.json"} for each in drafts]}
    documents = {"my-data": {"format": FORMAT, **records}} | {f"draft-{d['id']}": d["body"] for d in drafts}
    return (
        dict(_json_file(stem, document, most_bytes) for stem, document in documents.items())
        | bank_files("my-questions", data.personal, most_bytes)
        | bank_files("my-offers", data.offers, most_bytes)
    )


def forget_user(connection: Connection, user: int, now: float) -> Timer:
    """Returns the timer that scrubs the database, unless the caller does so first."""
    erase_user(connection, user)
    return _order_scrub(connection, now)


def note_presence(connection: Connection, present: Mapping[int, bool], now: float) -> None:
    """Whether the bot is in each server. A removal that was noted before keeps its date."""
    noted = subjects_of(connection, REMOVAL_TIMER)
    for server, is_in in present.items():
        if is_in and server in noted:
            cancel_timer(connection, REMOVAL_TIMER, server)
        elif not is_in and server not in noted:
            set_timer(connection, Timer(REMOVAL_TIMER, server, server, now + GRACE_DAYS * _DAY))


def check_removal_later(connection: Connection, server: int, now: float) -> None:
    set_timer(connection, Timer(REMOVAL_TIMER, server, server, now + _DAY))


def forget_server(connection: Connection, server: int, now: float) -> None:
    erase_server(connection, server)
    _order_scrub(connection, now)


def put_off_scrub(connection: Connection, timer: Timer, now: float) -> Timer:
    later = replace(timer, due=now + _QUIET_SECONDS)
    set_timer(connection, later)
    return later


def may_scrub(connection: Connection, timer: Timer, now: float) -> bool:
    """Scrubbing a large file holds up answers. So it waits for a lull, but no longer than a day."""
    return now - last_answered_at(connection) >= _QUIET_SECONDS or now - float(timer.note) >= _DAY


def _order_scrub(connection: Connection, now: float) -> Timer:
    """One timer for each hour, so that later erasures cannot put off an earlier one's for ever."""
    timer = Timer(SCRUB_TIMER, int(now // 3600), NO_SERVER, now + _QUIET_SECONDS, str(now))
    set_timer(connection, timer)
    return timer


def _json_file(stem: str, document: object, most_bytes: int) -> tuple[str, bytes]:
    data = json.dumps(document, ensure_ascii=False, indent=1, default=str).encode()
    if len(data) <= most_bytes:
        return f"{stem}.json", data
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{stem}.json", data)
    return f"{stem}.zip", packed.getvalue()
