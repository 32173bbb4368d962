import io

from PIL import Image

from quizgen.store.banks import Status, server_bank
from quizgen_bot.features.progress import MOST_TOPICS, PROGRESS_RATE
from tests.bot.world import text_of
from tests.samples import sample
from tests.store.adding import add_question
from tests.study.history import answer


async def progress(person):
    return (await person.slash("progress")).response


def miss_a_class_question(world, person, **changes):
    question = sample(choices=[{"right": "Yes"}, {"wrong": "No", "mistake": "@everyone **Slip**"}], **changes)
    with world.database.writing() as connection:
        owner = server_bank(person.student.server)
        question = add_question(connection, owner, question, author=1, status=Status.APPROVED, now=0)
        answer(connection, person.student, question, right=False)
    return question


async def test_mastery_and_mistakes_are_shown_and_the_weakest_can_be_practised(world, ann):
    assert "nothing here yet" in text_of(await progress(ann))
    missed = miss_a_class_question(world, ann, topic="week-nine")
    with world.database.writing() as connection:
        answer(connection, ann.student, missed, right=False)
        answer(connection, ann.student, sample("short"))
    message = await progress(ann)
    assert message.ephemeral
    alt = message.attachments[0].description
    assert (
        "Week nine: 0 known, 1 to revise, 0 not yet met. Decision trees: 1 known, 0 to revise, 6 not" in alt
    )
    assert r"\*\*Slip\*\* (2 times)" in text_of(message)
    await ann.click(message, "Practise the weakest")
    assert world.last_served().id == missed.id


async def test_nothing_of_one_server_shows_in_another(world, ann):
    miss_a_class_question(world, ann, topic="week-nine")
    for place in ("other", None):
        elsewhere = world.visit(ann.user, server=place)
        with world.database.writing() as connection:
            answer(connection, elsewhere.student, sample("short"))
        shown = text_of(await progress(elsewhere))
        assert "Answers right: 1 of 1" in shown
        assert "nine" not in shown
        assert "Slip" not in shown


async def test_many_topics_with_any_names_still_fit_a_phone(world, ann):
    for number in range(MOST_TOPICS + 2):
        miss_a_class_question(
            world, ann, topic=f"week-{number}-" + "x" * (number == 0) * 60, prompt=f"{number}?"
        )
    message = await progress(ann)
    assert "2 more topics are not shown" in text_of(message)
    sizes = [Image.open(io.BytesIO(await each.read())).size for each in message.attachments]
    assert [height <= width for width, height in sizes] == [True, True]


async def test_no_topic_gets_a_picture_to_itself(world, ann):
    for number in range(13):
        miss_a_class_question(world, ann, topic=f"week-{number}", prompt=f"{number}?")
    assert [each.description.count("to revise") for each in (await progress(ann)).attachments] == [7, 6]


async def test_it_is_rate_limited(ann):
    for _ in range(PROGRESS_RATE.times):
        await progress(ann)
    assert "Try again in" in text_of(await progress(ann))
