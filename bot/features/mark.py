"""/mark: the score and explanations for a paper that the student made with /exam."""

from discord import ButtonStyle, TextStyle, app_commands, ui
from sqlalchemy import Connection

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.exams.marking.feedback import feedback_pdf
from quizgen.exams.marking.marks import Mark
from quizgen.exams.templating import figure_of
from quizgen.questions.model import Kind
from quizgen.questions.rounding import rounded
from quizgen.render.discord import escape_for_discord
from quizgen.render.plain import to_plain
from quizgen.store.answers import answer_to
from quizgen.store.drafts import DraftGone, find_draft, new_draft_id, take_draft
from quizgen.study import papers
from quizgen.study.papers import AnswerSheet, Marking

from ..drafting import MAX_FIELD, keep_or_hand_back
from ..failures import explain
from ..feature import Feature
from ..files import most_bytes
from ..rates import Rate
from ..reply import Reply
from ..screen import MAX_OPTIONS, RED, Document, Menu, Panel, Screen, clip
from ..work import Lane

feature = Feature()

MARK_RATE = Rate(times=20, seconds=600)
"""Spent on opening the form, so that a refusal never costs what was typed."""
_LONGEST_CODE = 20


@feature.command("mark", "Mark your answers to a paper from /exam", rate=MARK_RATE)
@app_commands.describe(
    code="The form code at the foot of each page", answers="Such as 1 B; 2 0.375. Leave it out to get a form"
)
async def mark_command(
    reply: Reply,
    code: app_commands.Range[str, 1, _LONGEST_CODE] = "",
    answers: app_commands.Range[str, 1, MAX_FIELD] = "",
) -> None:
    if code and answers:
        await _mark(reply, new_draft_id(), AnswerSheet(code, answers))
    else:
        await _open_form(reply, new_draft_id(), AnswerSheet(code, answers))


@feature.action("mark.open", rate=MARK_RATE)
async def open_sheet(reply: Reply, code: str) -> None:
    await _open_form(reply, new_draft_id(), AnswerSheet(code))


@feature.action("mark.edit", rate=MARK_RATE)
async def edit_sheet(reply: Reply, draft_id: int) -> None:
    sheet = await reply.bot.read(find_draft, reply.student, draft_id, AnswerSheet)
    if sheet is None:
        raise DraftGone
    await _open_form(reply, draft_id, sheet)


@feature.action("mark.submit")
async def submit_sheet(reply: Reply, draft_id: int) -> None:
    await _mark(reply, draft_id, AnswerSheet(reply.text("code"), reply.text("answers")))


@feature.action("mark.explain")
async def show_solution(reply: Reply, code: str, _menu: int) -> None:
    bot, number = reply.bot, int(reply.chosen()[0])
    served = await bot.read(papers.question_on, reply.student, code, number)
    answer = await bot.read(answer_to, served, reply.student.user)
    panels = [
        await bot.presenter.question(served.question, f"Question {number}"),
        await bot.presenter.solution(served.question, answer),
    ]
    # Those buttons work only in the place where the question was served.
    buttons = bot.presenter.solution_buttons(served) if served.server == reply.student.server else []
    await reply.tell(Screen(panels=panels, rows=[buttons] if buttons else []))


async def _open_form(reply: Reply, draft_id: int, sheet: AnswerSheet) -> None:
    code: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="code", default=sheet.code, max_length=_LONGEST_CODE
    )
    answers: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="answers",
        default=sheet.answers,
        style=TextStyle.paragraph,
        placeholder="1 B\n2 0.375\n3 A, C",
        max_length=MAX_FIELD,
    )
    how = "One a line, after its number. For an open question, compare and type right or wrong."
    parts = [
        ui.Label(text="Form code", description="The letters at the foot of each page", component=code),
        ui.Label(text="Your answers", description=how, component=answers),
    ]
    await reply.open_form("Mark my paper", submit_sheet.id(draft_id), parts)


async def _mark(reply: Reply, draft_id: int, sheet: AnswerSheet) -> None:
    """The result is a new message, since the one that was clicked may hold the paper."""

    def hand_in(connection: Connection) -> Marking:
        take_draft(connection, reply.student, draft_id, AnswerSheet)
        return papers.mark(connection, reply.student, sheet, reply.at)

    await keep_or_hand_back(reply, draft_id, sheet, sheet.answers)
    try:
        marking = await reply.bot.write(hand_in)
    except QuizgenError as error:
        fault = Panel("Not marked yet", explain(error, "/mark"), colour=RED)
        edit = edit_sheet.button("Edit", draft_id, style=ButtonStyle.primary)
        await reply.tell(Screen("What you typed is kept.", [fault], [[edit]]))
        return
    code = marking.paper.code
    pdf = await reply.bot.workers.run(Lane.HEAVY, feedback_pdf, marking.exam, marking.marked)
    documents = [Document(f"marked-{code}.pdf", pdf)] if len(pdf) <= most_bytes(reply) else []
    await reply.tell(Screen(_note(reply, marking), _panels(marking), _menus(marking), documents))


def _note(reply: Reply, marking: Marking) -> str:
    if not marking.logged:
        return (
            "You have marked this paper before. `/review` and the solutions below go by your first answers."
        )
    if marking.paper.student != reply.student:
        return "Your answers count for `/review` in the place where you made the paper."
    return "Your answers now count for `/review`."


def _panels(marking: Marking) -> list[Panel]:
    marked = marking.marked
    score = f"Score: {figure_of(marked.score)}/{figure_of(marked.out_of)} ({rounded(marked.percent, 0)}%)"
    topics = [
        f"{escape_for_discord(syllabus().title(each.topic))}: "
        f"{figure_of(each.score)}/{figure_of(each.out_of)}"
        for each in marked.by_topic
    ]
    panels = [Panel(score, "\n".join(topics), footer=f"Paper {marking.paper.code}, weakest topic first")]
    if missed := [_correction(mark) for mark in marked.marks if mark.share < 1]:
        panels.append(Panel("To look at again", "\n".join(missed), colour=RED))
    return panels


def _correction(mark: Mark) -> str:
    question, parts = (
        mark.item.question,
        [f"you wrote {clip(mark.response, 30)}" if mark.verdict else "blank"],
    )
    if question.kind is not Kind.CARD:
        key = str(question.answer) if question.kind is Kind.TRUEFALSE else question.typed_key
        parts.append(f"the answer is {clip(to_plain(key), 40)}")
    mistake = f" ({mark.verdict.mistake})" if mark.verdict and mark.verdict.mistake else ""
    return f"**Question {mark.item.number}:** {escape_for_discord('; '.join(parts) + mistake)}"


def _menus(marking: Marking) -> list[Menu]:
    labels = [
        (str(mark.item.number), f"Question {mark.item.number}: {_outcome(mark)}")
        for mark in marking.marked.marks
    ]
    pages = [labels[start : start + MAX_OPTIONS] for start in range(0, len(labels), MAX_OPTIONS)]
    return [
        Menu(
            f"Show a solution ({page[0][0]} to {page[-1][0]})",
            show_solution.id(marking.paper.code, at),
            dict(page),
        )
        for at, page in enumerate(pages)
    ]


def _outcome(mark: Mark) -> str:
    return mark.verdict.outcome.value if mark.verdict else "blank"
