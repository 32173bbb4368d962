"""Keeps what was typed into a form, whatever happens next."""

from quizgen.store.database import StorageAway
from quizgen.store.drafts import Draft, save_draft

from .reply import Reply
from .screen import Document, Screen

MAX_FIELD = 4000
"""The most that a form's text field takes."""


async def keep_or_hand_back(reply: Reply, draft_id: int, draft: Draft, *typed: str) -> None:
    """Store the draft. Without a database, the user gets their own words back before the error."""
    try:
        await reply.bot.write(save_draft, reply.student, draft_id, draft, reply.at)
    except StorageAway:
        words = Document("what-you-typed.txt", "\n\n".join(filter(None, typed)).encode())
        await reply.tell(Screen("Here is what you typed, to paste in again.", documents=[words]))
        raise
