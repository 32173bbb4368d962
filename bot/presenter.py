"""How a question and its solution look in Discord, in every mode."""

import asyncio
import re
from dataclasses import replace
from typing import TYPE_CHECKING

from cachetools import LRUCache

from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.questions.model import Image, Question
from quizgen.render.discord import reads_as_text, to_discord
from quizgen.render.picture import to_png
from quizgen.render.plain import to_plain
from quizgen.store.answers import Answer, Result
from quizgen.store.served import Served
from quizgen.study.wording import HEADLINES, question_text, solution_text

from .screen import GREEN, GREY, RED, Button, Panel, Picture, length
from .work import Lane

if TYPE_CHECKING:
    from .client import QuizBot

MAX_TEXT = 2600
"""A longer text becomes a picture, so that a question and its solution always fit in one message."""
CACHE_BYTES = 8 << 20
"""About two thousand questions with their solutions."""
_SHORT_TEXT = 1000
_FIGURE = re.compile(r"(?:\A|(?<=\n\n))!\[[^\]\n]*\]\([^\s)]+\)(?=\n\n|\s*\Z)")

_COLOURS = {Result.RIGHT: GREEN, Result.WRONG: RED, Result.LATE: GREY, Result.SKIPPED: GREY}


class Presenter:
    def __init__(self, bot: "QuizBot") -> None:
        self._bot = bot
        self._panels: LRUCache[tuple[str, ...], Panel] = LRUCache(CACHE_BYTES, getsizeof=_size)
        self._in_work: dict[tuple[str, ...], asyncio.Future[Panel]] = {}

    async def question(self, question: Question, title: str = "") -> Panel:
        """The prompt and the lettered choices. Nothing in it depends on the key."""
        figure = _FIGURE.search(question.prompt)
        return await self.markdown(
            question_text(question), question.images, title, figure[0] if figure else ""
        )

    async def solution(self, question: Question, answer: Answer | None = None) -> Panel:
        """The key and the worked solution, under the verdict on this answer if one is given."""
        panel = await self.markdown(solution_text(question, answer), question.images, "Solution")
        panel = replace(panel, footer=syllabus().title(question.topic))
        if answer:
            return replace(panel, title=HEADLINES[answer.result], colour=_COLOURS[answer.result])
        return panel

    async def unreadable(self, why: str) -> Panel:
        return await self.markdown(why, title="I could not read that. Try again")

    def solution_buttons(self, served: Served) -> list[Button]:
        """What the features offer under a solution, such as Code."""
        offers = (offer(served) for feature in self._bot.features for offer in feature.solution_buttons)
        return [button for button in offers if button]

    async def markdown(
        self, text: str, images: tuple[Image, ...] = (), title: str = "", figure: str = ""
    ) -> Panel:
        """Our Markdown with maths: as text where text does, otherwise as a picture with alt text.

        `figure` is a paragraph of the text that may go below the rest, as a picture of its own.
        """
        shown = tuple(image for image in images if image.name in text)
        key = (text, *(image.name for image in shown))
        panel = self._panels.get(key)
        if panel is None:
            panel = self._panels[key] = _plain(text) or await self._typeset_once(key, text, shown, figure)
        return replace(panel, title=title)

    async def _typeset_once(
        self, key: tuple[str, ...], text: str, images: tuple[Image, ...], figure: str
    ) -> Panel:
        """A whole room may want the same picture at the same moment."""
        if key not in self._in_work:
            work = asyncio.ensure_future(
                self._bot.workers.run(Lane.TYPESETTING, _typeset, text, images, figure)
            )
            work.add_done_callback(lambda _: self._in_work.pop(key))
            self._in_work[key] = work
        return await asyncio.shield(self._in_work[key])


def warm_up_typesetting() -> None:
    to_png(r"$\frac{1}{2}$")


def _plain(text: str) -> Panel | None:
    """Short prose is quicker to write here than to send to a worker, and never waits behind a picture."""
    if len(text) > _SHORT_TEXT or "$" in text or "\\" in text or not reads_as_text(text):
        return None
    return Panel(text=to_discord(text))


def _typeset(text: str, images: tuple[Image, ...], figure: str) -> Panel:
    if _does_as_text(text):
        return Panel(text=to_discord(text))
    try:
        # Discord shrinks a tall picture until its words cannot be read, and a short one is quicker to make.
        if figure and _does_as_text(words := text.replace(figure, "", 1)):
            return Panel(
                text=to_discord(words), picture=Picture(to_png(figure, images), alt=to_plain(figure))
            )
        return Panel(picture=Picture(to_png(text, images), alt=to_plain(text)))
    except QuizgenError:  # such as a character that no font has; Discord can show that, but not the figures
        figures = "\n\n".join(f"![]({image.name})" for image in images)
        picture = Picture(to_png(figures, images), alt="The figures of this text") if images else None
        return Panel(text=to_discord(text), picture=picture)


def _does_as_text(text: str) -> bool:
    return length(to_discord(text)) <= MAX_TEXT and reads_as_text(text)


def _size(panel: Panel) -> int:
    overhead = 1000
    text = panel.text or (panel.picture.alt if panel.picture else "")
    return min(CACHE_BYTES, overhead + 4 * len(text) + (len(panel.picture.data) if panel.picture else 0))
