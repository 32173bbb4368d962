"""A file of questions: read in a worker, previewed, then saved or offered as one batch."""

import discord
from discord import ButtonStyle
from sqlalchemy import Connection

from quizgen.formats.source import Options
from quizgen.formats.uploads import MAX_UPLOAD_BYTES, read_upload
from quizgen.plurals import counted
from quizgen.questions.written import fingerprint
from quizgen.store import banks
from quizgen.store.banks import Status, personal_bank
from quizgen.store.drafts import new_draft_id, save_draft
from quizgen.study.adding import saving
from quizgen.study.adding.saving import Destination, Upload

from ...files import download
from ...rates import Rate
from ...reply import Reply
from ...screen import Document, Panel, Screen, clip
from ...viewing import question_with_key, quoted
from ...work import Lane
from .destination import (
    BANK_NAMES,
    author_of,
    destinations,
    discard,
    feature,
    receipt,
    save_buttons,
    where_it_goes,
)

FILE_RATE = Rate(times=10, seconds=600)
_REMARKS_SHOWN = 6
_REMARK_LENGTH = 250


async def preview_file(reply: Reply, file: discord.Attachment, options: Options) -> None:
    bot, draft_id = reply.bot, new_draft_id()
    bot.router.rates.spend(FILE_RATE, reply.student.user)
    data = await download(file, MAX_UPLOAD_BYTES)
    account = await bot.workers.run(Lane.HEAVY, read_upload, data, file.filename, options)
    upload = Upload(account.questions)
    lines = [quoted(account.summary), *await bot.read(_duplicates, reply, upload)]
    lines += [f"- {quoted(clip(line, _REMARK_LENGTH))}" for line in account.remarks[:_REMARKS_SHOWN]]
    documents = []
    if account.remarks[_REMARKS_SHOWN:] or any(len(line) > _REMARK_LENGTH for line in account.remarks):
        lines.append("The attached file lists every skipped item and note in full.")
        documents.append(Document("skipped.txt", "\n".join(account.remarks).encode()[: 5 << 20]))
    panels = [Panel(file.filename, "\n".join(lines))]
    if not upload.questions:
        await reply.show(Screen("There is nothing to save.", panels, documents=documents))
        return
    await bot.write(save_draft, reply.student, draft_id, upload, reply.at)
    panels += await question_with_key(bot, upload.questions[0], "The first question")
    buttons = [*save_buttons(reply, save_file, draft_id), discard.button("Discard", draft_id)]
    await reply.show(Screen(where_it_goes(reply), panels, [buttons], documents))


@feature.action("add.file")
async def save_file(reply: Reply, draft_id: int, to: Destination) -> None:
    bot = reply.bot
    saved = await bot.write(saving.save_upload, bot.library.common, author_of(reply), draft_id, to, reply.at)
    can_undo = saved.added and to is Destination.PERSONAL
    rows = [[undo.button("Delete them again", draft_id, style=ButtonStyle.danger)]] if can_undo else []
    await reply.show(Screen(receipt(saved), rows=rows))


@feature.action("add.undo")
async def undo(reply: Reply, batch: int) -> None:
    def remove(connection: Connection) -> int:
        owner = personal_bank(reply.student.user)
        ids = banks.ids_of(connection, owner, Status.APPROVED, batch)
        return banks.remove(connection, owner, ids, Status.APPROVED)

    removed = counted(await reply.bot.write(remove), "question")
    await reply.show(Screen(f"Deleted {removed} from your personal bank."))


def _duplicates(connection: Connection, reply: Reply, upload: Upload) -> list[str]:
    asked, lines = set(map(fingerprint, upload.questions)), []
    for to in destinations(reply):
        if count := len(asked & saving.known_in(connection, reply.bot.library.common, author_of(reply), to)):
            lines.append(f"Not new to {BANK_NAMES[to]}, and so left out there: {count:,}.")
    return lines
