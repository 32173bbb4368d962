"""One question, new or edited: from the form, through a preview, to a bank."""

from dataclasses import replace

from discord import ButtonStyle

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.files import MIB
from quizgen.plurals import counted
from quizgen.questions.model import Question
from quizgen.store.drafts import DraftGone, find_draft, new_draft_id, save_draft
from quizgen.study.adding import saving
from quizgen.study.adding.regrading import Regraded, foresee, other_wordings
from quizgen.study.adding.saving import Destination
from quizgen.study.adding.typed import TypedQuestion, checked_question, editing, with_image

from ...drafting import keep_or_hand_back
from ...failures import explain
from ...files import download
from ...rates import Rate
from ...reply import Reply
from ...screen import GREY, RED, Button, Panel, Screen
from ...viewing import opening_of, question_with_key, quoted
from ...work import Lane
from .destination import author_of, discard, feature, receipt, save_buttons, where_it_goes
from .form import filled_in, labelled, labels_form, question_form

MAX_FORM_IMAGE_BYTES = 5 * MIB
FORM_RATE = Rate(times=60, seconds=600)
"""Spent on opening a form, so that a refusal never costs what was typed."""


async def open_blank_form(reply: Reply, topic: str) -> None:
    await reply.open_form("Add a question", submit.id(new_draft_id(), topic), question_form(TypedQuestion()))


@feature.action("add.change", rate=FORM_RATE)
async def edit_stored(reply: Reply, question_id: str) -> None:
    kept = await reply.bot.read(saving.question_to_change, author_of(reply), question_id)
    draft_id, typed = new_draft_id(), editing(kept.question)
    await reply.bot.write(save_draft, reply.student, draft_id, typed, reply.at)
    await reply.open_form("Edit the question", submit_apart.id(draft_id), question_form(typed))


@feature.action("add.edit", rate=FORM_RATE)
async def edit(reply: Reply, draft_id: int) -> None:
    typed = await _draft(reply, draft_id)
    await reply.open_form("Edit the question", submit.id(draft_id, ""), question_form(typed))


@feature.action("add.labels", rate=FORM_RATE)
async def edit_labels(reply: Reply, draft_id: int) -> None:
    typed = await _draft(reply, draft_id)
    await reply.open_form("Topic and difficulty", submit_labels.id(draft_id), labels_form(typed))


@feature.action("add.submit")
async def submit(reply: Reply, draft_id: int, topic: str) -> None:
    await reply.show(await _submitted(reply, draft_id, topic))


@feature.action("add.submit-apart")
async def submit_apart(reply: Reply, draft_id: int) -> None:
    """Leaves the page from which a stored question was opened as it is."""
    await reply.tell(await _submitted(reply, draft_id, ""))


@feature.action("add.label")
async def submit_labels(reply: Reply, draft_id: int) -> None:
    await reply.show(await _preview(reply, draft_id, labelled(reply, await _draft(reply, draft_id))))


@feature.action("add.save")
async def save(reply: Reply, draft_id: int, to: Destination) -> None:
    bot = reply.bot
    saved = await bot.write(saving.save_typed, bot.library.common, author_of(reply), draft_id, to, reply.at)
    await reply.show(Screen(receipt(saved)))


@feature.action("add.correct")
async def save_edit(reply: Reply, draft_id: int, reworded_too: int) -> None:
    done = await reply.bot.write(
        saving.save_edit, author_of(reply), draft_id, reworded_too=bool(reworded_too)
    )
    await reply.show(Screen("Saved." if done == Regraded() else f"Saved, and regraded {_effect(done)}."))


async def _draft(reply: Reply, draft_id: int) -> TypedQuestion:
    typed = await reply.bot.read(find_draft, reply.student, draft_id, TypedQuestion)
    if typed is None:
        raise DraftGone
    if typed.original:
        saving.bank_to_change(author_of(reply), typed.original.id)
    return typed


async def _submitted(reply: Reply, draft_id: int, topic: str) -> Screen:
    try:
        earlier = await reply.bot.read(find_draft, reply.student, draft_id, TypedQuestion)
    except QuizgenError:
        earlier, draft_id = None, new_draft_id()  # what was just typed is still worth keeping
    return await _preview(reply, draft_id, filled_in(reply, earlier or TypedQuestion(topic=topic)))


async def _preview(reply: Reply, draft_id: int, typed: TypedQuestion) -> Screen:
    bot = reply.bot
    await keep_or_hand_back(reply, draft_id, typed, typed.prompt, typed.key, typed.explanation)
    edit_button, discard_button = edit.button("Edit", draft_id), discard.button("Discard", draft_id)
    try:
        for upload in reply.uploads("image"):
            typed = with_image(typed, await download(upload, MAX_FORM_IMAGE_BYTES))
            await bot.write(save_draft, reply.student, draft_id, typed, reply.at)
        question = await bot.workers.run(Lane.TYPESETTING, checked_question, typed)
        panels = await question_with_key(bot, question, "Preview")
        await bot.write(save_draft, reply.student, draft_id, replace(typed, checked=True), reply.at)
    except QuizgenError as error:
        fault = Panel("Not saved yet", explain(error, "/add"), colour=RED)
        return Screen("What you typed is kept.", [fault], [[edit_button, discard_button]])
    if typed.original:
        saving.bank_to_change(author_of(reply), question.id)
        text, remarks, buttons = await _correction(reply, draft_id, question)
        panels += remarks
    else:
        text, buttons = where_it_goes(reply), save_buttons(reply, save, draft_id)
    topic = edit_labels.button(f"Topic: {syllabus().title(question.topic)}", draft_id)
    return Screen(text, panels, [buttons, [edit_button, topic, discard_button]])


async def _correction(
    reply: Reply, draft_id: int, question: Question
) -> tuple[str, list[Panel], list[Button]]:
    certain = await reply.bot.read(foresee, question)
    possible = await reply.bot.read(foresee, question, reworded_too=True)
    effect = "changes no past verdict" if certain == Regraded() else f"regrades {_effect(certain)}"
    text = f"**Save** replaces the question and {effect}."
    buttons = [save_edit.button("Save", draft_id, 0, style=ButtonStyle.success)]
    if possible == certain:
        return text, [], buttons
    text += (
        " Some answers were given to another wording. If it asked the same thing, use "
        f"**Save and regrade all**, which regrades {_effect(possible)}."
    )
    wordings = [
        f"- {quoted(opening_of(each, 600))}" for each in await reply.bot.read(other_wordings, question)
    ]
    buttons.append(save_edit.button("Save and regrade all", draft_id, 1, style=ButtonStyle.danger))
    return text, [Panel("Asked earlier as", "\n".join(wordings), colour=GREY)], buttons


def _effect(regraded: Regraded) -> str:
    total = counted(regraded.now_right + regraded.now_wrong, "past answer")
    return f"{total} ({regraded.now_right:,} to right, {regraded.now_wrong:,} to wrong)"
