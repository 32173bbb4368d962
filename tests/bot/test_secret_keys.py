"""No command shows the solution of a question that is still open elsewhere."""

import pytest

from quizgen.store.quizzes import find_quiz
from quizgen.store.tables import quizzes
from tests.bot.features.test_mock import hand_in, mock, sit
from tests.bot.world import labels, text_of
from tests.samples import bank_of, sample

WAIT = "their solutions must wait"


@pytest.fixture
def bot_bank():
    return bank_of(sample("numeric"), sample("short"))


@pytest.mark.parametrize("server", ["class", "other", None])
@pytest.mark.parametrize("command", ["quiz", "exam"])
async def test_a_mocks_questions_wait_until_it_is_handed_in(world, ann, command, server):
    message, _ = await sit(ann)
    elsewhere = ann if server == "class" else world.visit(ann.user, server=server)
    assert WAIT in text_of((await elsewhere.slash(command)).response)
    assert labels((await world.person("bob").slash(command)).response)
    await hand_in(ann, message)
    assert labels((await elsewhere.slash(command)).response)


async def test_review_and_ones_own_round_ask_nothing_from_a_mock(world, ann):
    quiz = (await ann.slash("quiz")).response
    await ann.click(quiz, "Skip")
    await world.wait(3600)
    before = text_of((await ann.slash("progress")).response)
    await sit(ann)
    assert "Skip" not in labels((await ann.slash("review")).response)
    assert WAIT in text_of((await ann.slash("live")).response)
    assert text_of((await ann.slash("progress")).response) == before


async def test_a_quiz_begun_before_a_mock_waits_for_it(ann):
    quiz = (await ann.slash("quiz")).response
    await ann.click(quiz, "Skip")
    message, _ = await sit(ann)
    assert WAIT in text_of((await ann.click(quiz, "Next")).response)
    await hand_in(ann, message)
    await ann.click(quiz, "Next")
    assert "Question 2 of 2" in text_of(quiz)


@pytest.mark.parametrize("bot_bank", [bank_of(sample("numeric"), sample("short"), sample("single"))])
async def test_a_quiz_begun_before_a_round_puts_off_its_open_question(world, ann):
    quiz = (await ann.slash("quiz")).response
    await ann.click(quiz, "Skip")
    with world.database.reading() as connection:
        quiz_id = connection.scalar(quizzes.select())
        coming, last = find_quiz(connection, ann.student, quiz_id, lock=False).remaining
    (kind,) = world.bank.entry(coming.id).kinds
    await ann.click((await ann.slash("live", kind=kind.value)).response, "Start")
    await ann.click(quiz, "Next")
    assert world.last_served().id == last.id
    await ann.click(quiz, "Skip")
    assert WAIT in text_of((await ann.click(quiz, "Next")).response)


async def test_an_earlier_start_button_leads_to_the_running_mock(ann):
    cover = await mock(ann)
    await sit(ann)
    await ann.click(cover, "Start")
    assert "still running" in text_of(cover)


async def test_a_topic_without_questions_is_not_blamed_on_the_mock(ann):
    await sit(ann)
    assert "No question matches" in text_of(
        (await ann.slash("quiz", topic="course:flexible-models")).response
    )
