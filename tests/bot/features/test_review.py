import pytest

from quizgen.store import tables
from quizgen.store.banks import Status, personal_bank
from quizgen.store.servers import set_default_course
from tests.bot.world import labels, text_of
from tests.samples import sample
from tests.store.adding import add_question
from tests.study.history import DAY, wrong_response
from tests.study.review.test_agenda import CONCEPTS, COURSE


async def review(person, **options):
    return (await person.slash("review", **options)).response


async def test_a_miss_in_a_quiz_comes_back_until_it_is_right_and_then_days_later(world, ann):
    assert "Nothing is due yet" in text_of(await review(ann))
    quiz = (await ann.slash("quiz", kind="numeric")).response
    await ann.answer(quiz, "0.9")
    assert "Nothing is due yet" in text_of(await review(world.visit(ann.user, server="other")))

    message = await review(ann)
    assert message.ephemeral
    assert "Due today: 1." in text_of(message)
    await world.wait(3600)  # there is no clock
    await ann.answer(message, wrong_response(world.last_served()))
    await ann.click(message, "Next")
    await ann.click(message, "Go on")
    await ann.answer(message, "3/8")
    await ann.click(message, "Next")
    midnight = int(world.now // DAY + 1) * DAY
    assert f"Come back <t:{midnight}:R>" in text_of(message)
    assert [row.mode for row in world.rows(tables.answers)] == ["quiz", "review", "review"]

    await world.restart()
    assert "Nothing is due now" in text_of(await review(ann))
    await world.wait(DAY)
    assert "3 cats" in text_of(await review(ann))


async def test_a_personal_card_comes_up_unasked_and_has_one_schedule_everywhere(world, ann):
    with world.database.writing() as connection:
        card = sample("card", prompt="My own card?")
        add_question(connection, personal_bank(ann.user.id), card, author=1, status=Status.APPROVED, now=0)
    assert "Nothing is due" in text_of(await review(world.person("bob")))
    message = await review(ann)
    assert "My own card?" in text_of(message)
    await ann.click(message, "Show answer")
    await ann.click(message, "I knew it")
    for place in (None, "other"):
        assert "Come back" in text_of(await review(world.visit(ann.user, server=place)))


@pytest.mark.parametrize("bot_bank", [COURSE])
async def test_an_exam_date_is_remembered_and_paces_the_servers_course(world, ann):
    with world.database.writing() as connection:
        set_default_course(connection, ann.student.server, "ensembles")
    message = await review(ann, exam_date="Monday", questions=20)
    assert "Exam on Monday 18 January 2027, in 3 days: Ensemble methods" in text_of(message)
    assert "Due today: 11." in text_of(message)
    for _ in range(11):
        await ann.answer(message, world.last_served().typed_key)
        await ann.click(message, "Next")
    assert f"still to come up: {len(CONCEPTS) - 11}" in text_of(message)
    assert labels(message) == ["Work ahead"]
    await ann.click(message, "Work ahead")
    assert world.last_served().id == CONCEPTS[11]

    await world.restart()
    await world.wait(DAY)
    assert "in 2 days" in text_of(await review(ann))
    assert "could be" in text_of(await review(ann, exam_date="3/4", course="prediction"))
    assert "in 2 days: Ensemble methods" in text_of(await review(ann))
    assert "Exam" not in text_of(await review(ann, exam_date="none"))
