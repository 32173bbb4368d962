"""Files to and from Discord, within its limits and ours."""

from collections.abc import Mapping

import discord

from quizgen.errors import QuizgenError
from quizgen.files import MIB

from .failures import DISCORD_FAILURES
from .reply import Reply
from .screen import Document, Screen

_HALF_A_REQUEST = 12 * MIB


def most_bytes(reply: Reply) -> int:
    """For one file, such that two fit in a message."""
    return min(reply.interaction.filesize_limit, _HALF_A_REQUEST)


async def download(upload: discord.Attachment, limit: int) -> bytes:
    if upload.size > limit:
        raise QuizgenError(f"{upload.filename} is larger than the limit of {limit // MIB} MiB.")
    try:
        return await upload.read()
    except DISCORD_FAILURES as error:
        raise QuizgenError(f"Discord did not let me have {upload.filename}. Upload it again.") from error


async def send_documents(reply: Reply, text: str, files: Mapping[str, bytes]) -> None:
    """In as many private messages as they need. One that is too large is named."""
    limit = most_bytes(reply)
    messages: list[list[Document]] = [[]]
    for document in map(Document, files, files.values()):
        if len(document.data) > limit:
            text += f"\n`{document.name}` is too large for Discord. The bot's operator has its contents."
        elif len(messages[-1]) < 10 and sum(len(each.data) for each in [*messages[-1], document]) <= limit:
            messages[-1].append(document)
        else:
            messages.append([document])
    for number, message in enumerate(messages):
        await reply.tell(Screen("" if number else text, documents=message))
