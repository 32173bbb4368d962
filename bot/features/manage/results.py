"""What the class gets wrong, and the downloads."""

import asyncio
from contextlib import suppress

from quizgen.errors import QuizgenError
from quizgen.store.banks import Status, questions_of, server_bank
from quizgen.store.class_results import names_from_rounds, student_totals
from quizgen.study.bank_files import bank_files
from quizgen.study.class_results import QuestionResult, question_results, results_tables, weakest_topics

from ...failures import DISCORD_FAILURES
from ...files import most_bytes, send_documents
from ...paging import question_menu
from ...rates import Rate
from ...reply import Reply
from ...screen import Panel, Screen
from ...viewing import opening_of, quoted
from ...work import Lane
from .questions import choose_question
from .staff import BACK, read_here, staff_action

DOWNLOAD_RATE = Rate(times=6, seconds=600)
RESULTS_RATE = Rate(times=10, seconds=60)
MOST_NAMES = 2_000
"""Discord gives 100 for each request, and allows 120 requests of any kind a minute."""

_QUESTIONS_SHOWN = 10
_TOPICS_SHOWN = 5
_NAMES_AT_ONCE = 100
_SECONDS_FOR_A_REQUEST = 2


@staff_action("wrong", rate=RESULTS_RATE)
async def show_difficulties(reply: Reply) -> None:
    results = await read_here(reply, question_results)
    if not (hardest := [each for each in results[:_QUESTIONS_SHOWN] if each.wrong]):
        await reply.show(Screen("Nobody here has got a question wrong at their first try.", rows=[[BACK]]))
        return
    topics = [
        f"{quoted(title)}: {right / tries:.0%} right, of {tries:,}"
        for title, right, tries in weakest_topics(results)[:_TOPICS_SHOWN]
    ]
    panels = [
        Panel("Weakest topics", "\n".join(topics)),
        Panel("Hardest questions", "\n\n".join(map(_difficulty, hardest)), footer="Only first tries count"),
    ]
    menu = question_menu([each.listing for each in hardest], choose_question)
    await reply.show(Screen(panels=panels, rows=[menu, [BACK]]))


@staff_action("results", rate=DOWNLOAD_RATE)
async def download_results(reply: Reply) -> None:
    students = await reply.bot.read(student_totals, reply.student.server)
    if not students:
        raise QuizgenError("Nobody has answered a question in this server yet.")
    questions = await read_here(reply, question_results)
    recent_first = sorted(students, key=lambda each: -each.last_at)
    names = await _names(reply, list(dict.fromkeys(each.user for each in recent_first)))
    files = await reply.bot.workers.run(Lane.HEAVY, results_tables, students, questions, names)
    text = "This server's results. Where a name is missing, paste the `user` cell into Discord to see it."
    await send_documents(reply, text, files)


@staff_action("bank", rate=DOWNLOAD_RATE)
async def download_bank(reply: Reply) -> None:
    bot = reply.bot
    files: dict[str, bytes] = {}
    for stem, status in (("questions", Status.APPROVED), ("retired", Status.RETIRED)):
        questions = [
            each.question for each in await bot.read(questions_of, server_bank(reply.student.server), status)
        ]
        files |= await bot.workers.run(Lane.HEAVY, bank_files, stem, questions, most_bytes(reply))
    if not files:
        raise QuizgenError("This server has no questions of its own yet. Add some with /add.")
    text = "This server's questions, with their keys and images. `/add file` and `quizgen import` read them."
    await send_documents(reply, text, files)


def _difficulty(result: QuestionResult) -> str:
    lines = [
        f"**{result.wrong:,} of {result.students:,} wrong:** {quoted(opening_of(result.listing.prompt, 140))}"
    ]
    lines += [
        f"Common mistake: {quoted(name[:100])} ({count:,})" for name, count in result.mistakes.most_common(1)
    ]
    return "\n".join(lines)


async def _names(reply: Reply, users: list[int]) -> dict[int, str]:
    """Asked for by id, which needs no privileged intent. They are not stored."""
    names = await reply.bot.read(names_from_rounds, reply.student.server)
    if not (guild := reply.bot.get_guild(reply.student.server)):
        return names
    with suppress(*DISCORD_FAILURES):
        for start in range(0, min(len(users), MOST_NAMES), _NAMES_AT_ONCE):
            some = users[start : start + _NAMES_AT_ONCE]
            async with asyncio.timeout(_SECONDS_FOR_A_REQUEST):
                members = await guild.query_members(user_ids=some, limit=_NAMES_AT_ONCE, cache=False)
            names |= {member.id: member.display_name for member in members}
    return names
