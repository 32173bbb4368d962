"""The Code button: the Python that reproduces a generated question's key."""

from quizgen.store.answers import solved_by
from quizgen.store.served import Served

from ..feature import Feature
from ..reply import Reply
from ..screen import MAX_PANEL_TEXT, Button, Document, Panel, Screen, length

feature = Feature()


@feature.solution_button
def offer_code(served: Served) -> Button | None:
    return show_code.button("Code", served.id) if served.question.code else None


@feature.action("code")
async def show_code(reply: Reply, served_id: int) -> None:
    served = await reply.bot.read(solved_by, reply.student, served_id)
    block = f"```python\n{served.question.code.strip()}\n```"
    if length(block) <= MAX_PANEL_TEXT:
        await reply.tell(Screen(panels=[Panel("Check it yourself", block)]))
    else:
        await reply.tell(
            Screen("Check it yourself:", documents=[Document("check.py", served.question.code.encode())])
        )
