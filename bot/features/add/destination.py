"""What a typed question and a file share: where they can go, what is said afterwards, and their drafts."""

from typing import TYPE_CHECKING

from discord import ButtonStyle

from quizgen.plurals import counted
from quizgen.store.banks import Status
from quizgen.store.drafts import EXPIRY_TIMER, DraftGone, discard_draft, expire_draft
from quizgen.store.students import NO_SERVER
from quizgen.store.timers import Timer
from quizgen.study.adding.saving import Author, Destination, Saved

from ...feature import Action, Feature
from ...reply import Reply
from ...screen import Button, Screen

if TYPE_CHECKING:
    from ...client import QuizBot

feature = Feature()

BANK_NAMES = {Destination.PERSONAL: "your personal bank", Destination.SERVER: "this server's bank"}


def author_of(reply: Reply) -> Author:
    return Author(reply.student, reply.is_staff)


def destinations(reply: Reply) -> list[Destination]:
    """The first is where Save puts it."""
    if reply.student.server == NO_SERVER:
        return [Destination.PERSONAL]
    return [Destination.SERVER, Destination.PERSONAL] if reply.is_staff else list(Destination)


def save_buttons(reply: Reply, save: Action, draft_id: int) -> list[Button]:
    usual, *others = destinations(reply)
    label = "Save for me only" if reply.is_staff else "Offer to the server"
    return [
        save.button("Save", draft_id, usual, style=ButtonStyle.success),
        *(save.button(label, draft_id, other) for other in others),
    ]


def where_it_goes(reply: Reply) -> str:
    if reply.is_staff:
        return "**Save** adds to this server's bank, and everyone here can be asked at once."
    personal = "**Save** adds to your personal bank, which only you are asked from."
    if reply.student.server == NO_SERVER:
        return personal
    return f"{personal} **Offer to the server** sends it to the staff for approval, with your name."


def receipt(saved: Saved) -> str:
    questions = counted(saved.added, "question")
    if saved.status is Status.PENDING:
        text = (
            f"Offered {questions} to this server. Nobody is asked until the staff approve, under `/manage`."
        )
    else:
        text = (
            f"Saved {questions} to {BANK_NAMES[saved.destination]}, ready for `/quiz`, `/review` and `/exam`."
        )
    return text + (f" Left out {counted(saved.duplicates, 'duplicate')}." if saved.duplicates else "")


@feature.action("add.discard")
async def discard(reply: Reply, draft_id: int) -> None:
    if not await reply.bot.write(discard_draft, reply.student, draft_id):
        raise DraftGone
    await reply.show(Screen("Discarded. Nothing was saved."))


@feature.timer(EXPIRY_TIMER)
async def expire(bot: "QuizBot", timer: Timer) -> None:
    await bot.write(expire_draft, timer.subject, bot.clock())
