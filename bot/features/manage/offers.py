"""Approving and rejecting what members have offered."""

from discord import ButtonStyle
from sqlalchemy import Connection

from quizgen.plurals import counted
from quizgen.questions.model import Question
from quizgen.store.banks import Status, questions_of, server_bank
from quizgen.study import offers
from quizgen.study.bank_files import bank_files

from ...files import most_bytes, send_documents
from ...reply import Reply
from ...screen import Screen
from ...viewing import question_with_key
from ...work import Lane
from ..add.one_question import edit_stored
from .results import DOWNLOAD_RATE
from .staff import BACK, staff_action


@staff_action("offer")
async def show_offer(reply: Reply, place: int) -> None:
    await _show(reply, place)


@staff_action("decide")
async def decide(reply: Reply, question_id: str, place: int, approve: int, whole_file: int) -> None:
    count = await reply.bot.write(
        offers.decide, reply.student.server, question_id, approve=bool(approve), whole_file=bool(whole_file)
    )
    await _show(reply, place, f"{'Approved' if approve else 'Rejected'} {counted(count, 'question')}.\n")


@staff_action("read-file", rate=DOWNLOAD_RATE)
async def read_file(reply: Reply, question_id: str) -> None:
    def in_the_file(connection: Connection, server: int) -> list[Question]:
        ids = set(offers.with_its_file(connection, server, question_id, Status.PENDING))
        waiting = questions_of(connection, server_bank(server), Status.PENDING)
        return [kept.question for kept in waiting if kept.question.id in ids]

    questions = await reply.bot.read(in_the_file, reply.student.server)
    files = await reply.bot.workers.run(Lane.HEAVY, bank_files, "offered", questions, most_bytes(reply))
    await send_documents(reply, f"{counted(len(questions), 'question')} of that file, waiting.", files)


async def _show(reply: Reply, place: int, news: str = "") -> None:
    offer = await reply.bot.read(offers.offer_at, reply.student.server, place)
    if offer is None:
        await reply.show(Screen(f"{news}No offer is waiting.", rows=[[BACK]]))
        return
    question, count = offer.kept.question, offer.in_its_file
    here = (question.id, offer.place)
    rows = [
        [
            decide.button("Approve", *here, 1, 0, style=ButtonStyle.success),
            decide.button("Reject", *here, 0, 0, style=ButtonStyle.danger),
            edit_stored.button("Edit", question.id),
            show_offer.button("Next", offer.place + 1, disabled=offer.waiting == 1),
            BACK,
        ]
    ]
    text = f"{news}Offer {offer.place + 1:,} of {offer.waiting:,}, from <@{offer.kept.author}>."
    if count > 1:
        text += f" It came in a file, of which {count:,} questions are waiting."
        whole_file = [
            decide.button(f"Approve all {count:,}", *here, 1, 1, style=ButtonStyle.success),
            decide.button(f"Reject all {count:,}", *here, 0, 1, style=ButtonStyle.danger),
        ]
        rows.append([*whole_file, read_file.button("Read them all", question.id)])
    await reply.show(Screen(text, await question_with_key(reply.bot, question, "Offered question"), rows))
