"""What a student reads during a mock exam. Only `result_panel` depends on a key."""

from collections.abc import Iterable

from quizgen.bank.syllabus import syllabus
from quizgen.exams.drawing import Plan
from quizgen.exams.marking.marks import MarkedPaper
from quizgen.exams.templating import figure_of
from quizgen.plurals import counted
from quizgen.questions.model import Question
from quizgen.questions.rounding import rounded
from quizgen.render.discord import escape_for_discord
from quizgen.store.mocks import Line, Mock
from quizgen.study.wording import INSTRUCTIONS

from ...screen import Panel, clip, countdown

RESUMED = "Your mock exam is still running. Hand it in to start another."

_BLOCK = 20
"""Questions in the menu at once, which leaves room for a link to each other block."""


def cover_panel(plan: Plan) -> Panel:
    count = sum(len(entries) for _, entries in plan.sections)
    return Panel(
        f"Mock exam: {plan.cover.subtitle}",
        f"**{counted(count, 'question')} in {counted(plan.cover.minutes or 0, 'minute')}.** "
        "The clock runs from Start and cannot be paused.\n\n"
        "Answer in any order, and change your mind freely. Each answer is saved at once, and marked when "
        "you hand in or the time is up. If you lose this message, run /mock to go back to it.",
    )


def title(mock: Mock, number: int) -> str:
    return f"Question {number} of {len(mock.sheet)}{' (flagged)' * mock.sheet[number - 1].flagged}"


def status(mock: Mock, question: Question) -> str:
    response = " ".join(mock.sheet[mock.number - 1].response.split())
    given = f" Your answer: **{escape_for_discord(response)}**" if response else ""
    return f"{_standing(mock)}\n{INSTRUCTIONS[question.kind]}{given}"


def jump_options(mock: Mock) -> dict[str, str]:
    options: dict[str, str] = {}
    for first in range(1, len(mock.sheet) + 1, _BLOCK):
        numbers = range(first, min(first + _BLOCK, len(mock.sheet) + 1))
        if mock.number in numbers:
            options |= {str(number): f"{number}: {_state(mock.sheet[number - 1])}" for number in numbers}
        else:
            options[str(first)] = f"Questions {first} to {numbers[-1]}"
    return options


def last_look_panel(mock: Mock) -> Panel:
    numbered = list(enumerate(mock.sheet, 1))
    lines = [
        _standing(mock),
        _listed("Not answered", (number for number, line in numbered if not line.response)),
        _listed("Flagged", (number for number, line in numbered if line.flagged)),
        "Once it is handed in, nothing can be changed.",
    ]
    return Panel("Hand in your exam?", "\n".join(filter(None, lines)))


def handed_in(mock: Mock) -> str:
    assert mock.handed_in_at is not None
    if mock.handed_in_at >= mock.deadline:
        return f"Time ran out {countdown(mock.deadline)}, and your exam was handed in as it stood."
    return f"Handed in after {counted(max(1, round((mock.handed_in_at - mock.started_at) / 60)), 'minute')}."


def result_panel(mock: Mock, paper: MarkedPaper) -> Panel:
    lines = [
        f"**Score: {figure_of(paper.score)}/{figure_of(paper.out_of)}** ({rounded(paper.percent, 0)}%)\n",
        "**By topic, weakest first**",
        *(
            f"- {escape_for_discord(_topic(each.topic))}: {figure_of(each.score)} of {figure_of(each.out_of)}"
            for each in paper.by_topic
        ),
    ]
    footer = "The marked paper has every solution. What you missed comes back in /review."
    return Panel(f"Mock exam: {mock.subject}", "\n".join(lines), footer=footer)


def no_pdf(cause: Exception) -> str:
    return f"I could not make the marked paper: {escape_for_discord(clip(str(cause), 300))}"


def _standing(mock: Mock) -> str:
    answered = sum(bool(line.response) for line in mock.sheet)
    clock = f"{countdown(mock.deadline)}, at <t:{int(mock.deadline)}:t>"
    return f"Answered {answered} of {len(mock.sheet)}. Time runs out {clock}."


def _state(line: Line) -> str:
    return ("answered" if line.response else "not answered") + ", flagged" * line.flagged


def _listed(name: str, numbers: Iterable[int]) -> str:
    text = ", ".join(map(str, numbers))
    return text and f"**{name}:** {text}"


def _topic(name: str) -> str:
    return clip(syllabus().title(name), 60)
