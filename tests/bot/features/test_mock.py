import asyncio
import json
import sys

import pytest

from quizgen.bank.saving import save_questions
from quizgen.store import tables
from quizgen.store.mocks import latest_mock
from quizgen.store.regrading import rewrite_served
from quizgen.store.served import served_in
from quizgen.store.servers import set_default_course
from quizgen.store.tables.study import mocks
from quizgen_bot.features.mock.sitting import START_RATE
from tests.bot.world import labels, text_of
from tests.exams import pages
from tests.samples import bank_of, sample
from tests.standin.server import StandIn
from tests.study.history import wrong_response
from tests.study.review.test_agenda import COURSE


async def mock(person, **options):
    return (await person.slash("mock", **options)).response


async def sit(person, **options):
    """The message and the questions of a mock exam that has just started."""
    message = await mock(person, **options)
    await person.click(message, "Start")
    with person.world.database.reading() as connection:
        served = served_in(connection, latest_mock(connection, person.student).id)
    return message, [each.question for each in served]


async def choose(person, message, value):
    await person.actor.select(message, [str(value)])


async def hand_in(person, message):
    await person.click(message, "Hand in")
    await person.click(message, "Hand in now")


async def test_a_whole_exam_is_answered_changed_and_marked(world, ann):
    message, questions = await sit(ann)
    assert message.ephemeral
    assert {question.kind for question in questions} == {
        "single",
        "multi",
        "truefalse",
        "numeric",
        "short",
        "order",
    }
    for number, question in enumerate(questions, 1):
        await ann.answer(message, question.typed_key)
        assert f"Answered {number} of 6" in text_of(message)
        if number < 6:
            await ann.click(message, "Next")
    await ann.click(message, "Back")
    await ann.click(message, "Clear")
    changed = next(n for n, each in enumerate(questions, 1) if n != 5 and each.kind in ("single", "numeric"))
    await choose(ann, message, changed)
    await ann.answer(message, wrong_response(questions[changed - 1]))
    await ann.click(message, "Flag")
    await ann.click(message, "Hand in")
    assert f"**Not answered:** 5\n**Flagged:** {changed}" in text_of(message)
    await ann.click(message, "Keep working")
    assert f"Question {changed} of 6 (flagged)" in text_of(message)

    await hand_in(ann, message)
    assert "Score: 4/6" in text_of(message)
    assert "Decision trees: 4 of 6" in text_of(message)
    assert pages.text_of(await message.attachments[0].read()).count("Worked solution.") == 6
    logged = sorted((row.mode, row.outcome) for row in world.rows(tables.answers))
    assert logged == [("mock", "right")] * 4 + [("mock", "skipped"), ("mock", "wrong")]
    assert world.rows(tables.timers) == []

    again = await mock(ann)
    await ann.click(again, "Last result")
    assert "Score: 4/6" in text_of(again)


@pytest.mark.parametrize("bot_bank", [bank_of(sample("numeric"))])
async def test_unreadable_input_is_told_at_once_but_nothing_tells_right_from_wrong(world, ann):
    message, _ = await sit(ann)
    shown = []
    for response in ("0.376", "0.375"):
        await ann.answer(message, response)
        shown.append((text_of(message).replace(response, ""), labels(message), message.embeds[0].colour))
    assert shown[0] == shown[1]
    await ann.answer(message, "no idea")
    assert "could not read" in text_of(message)
    assert "Your answer: **0.375**" in text_of(message)
    assert world.rows(tables.answers) == []
    assert set(json.loads(world.rows(mocks)[0].state)["sheet"][0]) == {
        "points",
        "partial_credit",
        "response",
        "flagged",
    }
    assert "nothing here yet" in text_of((await ann.slash("progress")).response)
    assert "Nobody has a point" in text_of((await ann.slash("leaderboard")).response)


async def test_running_it_again_resumes_it_after_hours_and_a_restart(world, ann):
    first, questions = await sit(ann, minutes=180)
    await ann.click(first, "Next")
    await ann.answer(first, questions[1].typed_key)
    await world.wait(179 * 60)
    await world.restart()
    second = await mock(ann, course="prediction")
    assert "Question 2 of 6" in text_of(second)
    assert "Answered 1 of 6" in text_of(second)
    assert "solutions must wait" in text_of(await mock(world.visit(ann.user, server="other")))
    await hand_in(ann, second)
    await ann.click(first, "Clear")
    assert "Score: 1/6" in text_of(first)
    assert len(world.rows(tables.answers)) == 6


@pytest.mark.parametrize(("minutes", "shown_unasked"), [(5, True), (180, False)])
async def test_it_is_handed_in_at_the_deadline_with_nobody_there(world, ann, minutes, shown_unasked):
    message, questions = await sit(ann, minutes=minutes)
    await ann.answer(message, questions[0].typed_key)
    deadline = world.now + minutes * 60
    await world.restart()
    await world.wait(minutes * 60 + 2)
    assert [row.answered_at for row in world.rows(tables.answers)] == [deadline] * 6
    assert ("Score" in text_of(message)) == shown_unasked
    result = await mock(ann)
    assert "Time ran out" in text_of(result)
    assert "Score: 1/6" in text_of(result)
    await ann.click(result, "New mock exam")
    assert labels(result) == ["Start", "Last result"]


@pytest.mark.parametrize("bot_bank", [bank_of(sample("numeric"))])
async def test_an_answer_after_the_deadline_does_not_count_though_no_timer_has_fired(world, ann):
    message, _ = await sit(ann, minutes=1)
    form = await ann.click(message, "Answer")
    world.now += 60.5
    await ann.submit(form, answer="3/8")
    assert "Score: 0/1" in text_of(message)


@pytest.mark.parametrize("bot_bank", [bank_of(sample("numeric"))])
async def test_a_key_that_is_corrected_during_the_exam_is_the_one_that_marks_it(world, ann):
    message, _ = await sit(ann)
    await ann.answer(message, "0.5")
    (served,) = world.rows(tables.served_questions)
    with world.database.writing() as connection:
        rewrite_served(connection, served.id, sample("numeric", answer="0.5"))
    await hand_in(ann, message)
    assert "Score: 1/1" in text_of(message)


async def test_two_starts_make_one_exam_and_starts_are_rate_limited(world, ann):
    covers = [await mock(ann) for _ in range(START_RATE.times + 1)]
    results = [await ann.click(cover, "Start") for cover in covers]
    assert len(world.rows(mocks)) == 1
    assert len(world.rows(tables.served_questions)) == 6
    assert "Try again in" in text_of(results[-1].response)
    assert "Question 1 of 6" in text_of(await mock(ann))


@pytest.mark.parametrize("bot_bank", [COURSE])
async def test_the_cover_offers_the_servers_course_and_a_long_exam_can_be_crossed(world, ann):
    with world.database.writing() as connection:
        set_default_course(connection, ann.student.server, "ensembles")
    cover = await mock(ann)
    assert "Mock exam: Ensemble methods\n**20 questions in 30 minutes" in text_of(cover)
    await choose(ann, cover, "all")
    assert "Mock exam: All topics" in text_of(cover)
    assert "9 short" in text_of(await mock(ann, questions=40))
    message, _ = await sit(ann, questions=30)
    await choose(ann, message, 21)
    await choose(ann, message, 30)
    assert "Question 30 of 30" in text_of(message)


@pytest.mark.parametrize(
    "bot_bank", [bank_of(sample(choices=[{"right": "Yes"}, *({"wrong": f"No {n}"} for n in range(19))]))]
)
async def test_twenty_choices_leave_room_to_move(ann):
    message, (question,) = await sit(ann)
    await ann.answer(message, question.typed_key)
    await hand_in(ann, message)
    assert "Score: 1/1" in text_of(message)


async def test_it_survives_kill_9_and_is_counted_once(database, database_url, tmp_path):
    save_questions(tmp_path / "bank", "ours", [sample(shuffle="false")])
    command = [sys.executable, "-m", "quizgen_bot", "--no-builtin", "--bank", str(tmp_path / "bank")]

    async def shows(message, text):
        await discord.until(lambda: text in message.text, timeout=60)

    async with StandIn(command, {"QUIZGEN_DATABASE_URL": database_url}) as discord:
        ann = discord.user("ann")
        message = (await discord.slash(ann, "mock")).reply
        await shows(message, "cannot be paused")
        await discord.click(ann, message, "Start")
        await shows(message, "Question 1")
        await discord.click(ann, message, "A")
        await shows(message, "Your answer")
        await discord.kill()
        await discord.start_bot()
        await discord.click(ann, message, "Hand in")
        await shows(message, "Hand in your exam?")
        await asyncio.gather(*(discord.click(ann, message, "Hand in now") for _ in range(2)))
        await shows(message, "Score: 1/1")
        assert discord.violations == []
    with database.reading() as connection:
        assert len(connection.execute(tables.answers.select()).all()) == 1
