import json
import re
from dataclasses import replace

import pytest

from quizgen.errors import QuizgenError
from quizgen.store import tables
from quizgen.store.banks import Status, personal_bank, server_bank, set_status
from quizgen.store.database import StorageAway
from quizgen.store.quizzes import Planned
from tests.bot.world import files_of, labels, text_of
from tests.samples import bank_of, sample
from tests.store.adding import add_question


async def start(person, **options):
    return (await person.slash("quiz", **options)).response


def keep(world, owner, question):
    with world.database.writing() as connection:
        return add_question(connection, owner, question, author=1, status=Status.APPROVED, now=0)


@pytest.mark.parametrize("kind", ["single", "multi", "truefalse", "numeric", "short", "order"])
async def test_each_kind_is_answered_solved_and_scored_in_one_private_message(world, ann, kind):
    quiz = await start(ann, kind=kind)
    assert quiz.ephemeral
    assert "Question 1 of 1" in text_of(quiz)
    await ann.answer(quiz, world.last_served().typed_key)
    assert "Right" in text_of(quiz)
    assert "Worked solution." in text_of(quiz)
    await ann.click(quiz, "Next")
    assert "Score: 1/1" in text_of(quiz)
    assert labels(quiz) == []
    assert len(ann.channel.history(viewer=ann.actor)) == 1


async def test_a_card_is_turned_and_then_self_graded_with_no_clock(world, ann):
    quiz = await start(ann, kind="card", seconds=10)
    assert "variance" not in text_of(quiz)
    await ann.click(quiz, "Show answer")
    assert "To lower its variance" in text_of(quiz)
    await world.wait(100)
    await ann.click(quiz, "I knew it")
    assert [row.outcome for row in world.rows(tables.answers)] == ["right"]


async def test_a_wrong_choice_is_explained_and_named_in_the_summary(world):
    ann = world.person("ann", server=None)
    quiz = await start(ann, kind="single")
    await ann.click(quiz, next(letter for letter, choice in world.last_served().lettered if choice.why))
    assert "They have seen it." in text_of(quiz)
    await ann.click(quiz, "Next")
    assert "0 of 1 right" in text_of(quiz)
    assert "In-bag for out-of-bag" in text_of(quiz)


async def test_an_unreadable_answer_costs_no_attempt(world, ann):
    quiz = await start(ann, kind="numeric")
    await ann.answer(quiz, "abc")
    assert "could not read" in text_of(quiz)
    assert world.rows(tables.answers) == []
    await ann.answer(quiz, "3/8")
    assert "Right" in text_of(quiz)


async def test_the_countdown_ends_by_itself_also_after_a_restart(world, ann):
    quiz = await start(ann, kind="single", seconds=30)
    assert f"<t:{int(world.now) + 30}:R>" in quiz.content
    await world.restart()
    await world.wait(29)
    assert "Time is up" not in text_of(quiz)
    await world.wait(2)
    assert "Time is up" in text_of(quiz)
    assert world.rows(tables.timers) == []


@pytest.mark.parametrize("seconds", [30, 1200])
async def test_a_form_submitted_late_does_not_count(world, ann, seconds):
    quiz = await start(ann, kind="numeric", seconds=seconds)
    form = await ann.click(quiz, "Answer")
    world.now += seconds + 0.1
    await ann.submit(form, answer="0.375")
    assert "too late to count" in text_of(quiz)
    assert [(row.outcome, row.score) for row in world.rows(tables.answers)] == [("late", 0)]


async def test_reading_a_solution_uses_none_of_the_next_questions_time(world, ann):
    quiz = await start(ann, seconds=30)
    await ann.click(quiz, "Skip")
    await world.wait(500)
    await ann.click(quiz, "Next")
    assert f"<t:{int(world.now) + 30}:R>" in quiz.content


async def test_a_second_form_for_the_same_question_changes_nothing(world, ann):
    quiz = await start(ann, kind="numeric")
    first, second = await ann.click(quiz, "Answer"), await ann.click(quiz, "Answer")
    await ann.submit(first, answer="0.5")
    await ann.submit(second, answer="0.375")
    assert [row.response for row in world.rows(tables.answers)] == ["0.5"]
    assert "Not quite" in text_of(quiz)


async def test_stopping_early_counts_only_what_was_answered(world, ann):
    quiz = await start(ann, questions=5)
    await ann.click(quiz, "Skip")
    await ann.click(quiz, "Next")
    await ann.click(quiz, "Stop")
    assert "Score: 0/1" in text_of(quiz)
    assert world.rows(tables.timers) == []


SECRETIVE = sample(
    "short",
    id="pasting",
    topic="pasting",
    prompt="Name this: ![a sketch](red)",
    explanation="Pasting. ![pasting](blue)",
)


@pytest.mark.parametrize("bot_bank", [bank_of(SECRETIVE)])
async def test_nothing_before_the_answer_holds_the_key(world, ann):
    quiz = await start(ann)
    form = await ann.click(quiz, "Answer")
    (picture,) = quiz.attachments
    assert "a sketch" in picture.description
    sent = json.dumps([text_of(quiz), quiz.components, picture.filename, form.modal]).lower()
    assert "pasting" not in sent
    assert not any(image.name in sent for image in SECRETIVE.images)


async def test_choice_buttons_differ_only_in_their_letter(world, ann):
    buttons = (await start(ann, kind="single")).components[0]["components"]
    assert [button["custom_id"][-1] for button in buttons] == ["A", "B", "C"]
    assert len({(button["custom_id"][:-1], button["style"]) for button in buttons}) == 1


HUGE = sample(
    prompt="A long story. " * 280,
    explanation="A longer one. " * 280,
    choices=[{"right" if n == 0 else "wrong": f"Choice {n} " + "word " * 30} for n in range(20)],
)


@pytest.mark.parametrize("bot_bank", [bank_of(HUGE)])
async def test_long_text_and_twenty_choices_fit(world, ann):
    quiz = await start(ann)
    assert labels(quiz)[19:] == ["T", "Skip", "Stop"]
    await ann.click(quiz, "T")
    assert len(quiz.attachments) == 2


@pytest.mark.parametrize("bot_bank", [bank_of(sample("short", prompt="@everyone a_b_c <@123>?"))])
async def test_users_text_stays_text(ann):
    quiz = await start(ann)
    await ann.answer(quiz, "**@everyone**")
    assert not re.search(r"@everyone|<@123>", text_of(quiz))
    assert r"a\_b\_c" in text_of(quiz)
    assert r"You answered \*\*" in text_of(quiz)


async def test_a_generated_question_offers_its_code_only_with_the_solution(world, ann, bank):
    world.bank = bank.without(bank.entries.keys() - {"confusion-metrics"})
    await world.restart()
    quiz = await start(ann, kind="numeric", questions=2)
    for _ in range(2):  # the second was drawn ahead
        question = world.last_served()
        assert "Code" not in labels(quiz)
        await ann.answer(quiz, question.typed_key)
        assert question.code.strip() in text_of((await ann.click(quiz, "Code")).response)
        await ann.click(quiz, "Next")
    assert "Score: 2/2" in text_of(quiz)


async def test_added_questions_are_offered_at_once_and_only_where_they_belong(world, ann):
    bob, cat = world.person("bob"), world.person("cat", server="other")
    keep(world, server_bank(ann.student.server), sample(topic="zebras", prompt="Ours?"))
    keep(world, personal_bank(ann.user.id), sample(topic="zeppelins", prompt="Mine?"))
    assert await ann.autocomplete("quiz", "topic", "ZE") == ["zebras", "zeppelins"]
    assert await bob.autocomplete("quiz", "topic", "ze") == ["zebras"]
    assert await cat.autocomplete("quiz", "topic", "ze") == []
    assert "Ours?" in text_of(await start(bob, topic="zebras"))
    refusal = text_of(await start(cat, topic="zebra"))
    assert "There is no topic" in refusal
    assert "zebras" not in refusal


async def test_every_suggested_topic_gives_a_quiz(world, ann):
    world.bank = bank_of(sample(concepts=["gini-index"]))
    await world.restart()
    suggested = await ann.autocomplete("quiz", "topic", "")
    assert {"trees", "gini-index"} < set(suggested)
    for topic in suggested:
        assert "Question 1" in text_of(await start(ann, topic=topic))


async def test_a_question_retired_during_a_quiz_is_not_asked(world, ann):
    owner = server_bank(ann.student.server)
    kept = [keep(world, owner, sample(topic="ours", prompt=f"Number {n}?")) for n in range(2)]
    quiz = await start(ann, topic="ours")
    with world.database.writing() as connection:
        for question in kept:
            set_status(connection, owner, question.id, Status.RETIRED)
    await ann.click(quiz, "A")
    await ann.click(quiz, "Next")
    assert "Quiz finished" in text_of(quiz)


@pytest.mark.parametrize("bot_bank", [bank_of(replace(sample(), reserved=True))])
async def test_reserved_questions_are_never_asked(ann):
    assert "No question matches" in text_of(await start(ann))
    assert await ann.autocomplete("quiz", "topic", "") == []


async def test_without_the_database_the_user_is_told_and_can_try_again(world, ann, monkeypatch):
    def away():
        raise StorageAway("Cannot use the database /secret/place")

    quiz = await start(ann, kind="single", seconds=30)
    with monkeypatch.context() as patch:
        patch.setattr(world.database, "writing", away)
        told = (await ann.click(quiz, "A")).response
        assert "not saved" in told.content
        assert "secret" not in told.content
        await world.wait(31)
        assert "Time is up" not in text_of(quiz)
    await world.wait(1)
    assert "Time is up" in text_of(quiz)


@pytest.mark.parametrize("bot_bank", [bank_of(sample(prompt="Which 🌲? ![a sketch](red)"))])
async def test_text_that_no_font_has_is_sent_as_text_with_its_figure(ann):
    quiz = await start(ann)
    assert "🌲" in quiz.embeds[0].description
    assert len(quiz.attachments) == 1


@pytest.mark.parametrize(
    "bot_bank", [bank_of(sample("short", prompt="Look.\n\n![a sketch](red)\n\nName it."))]
)
async def test_a_figure_goes_below_words_that_read_as_text(ann):
    quiz = await start(ann)
    assert quiz.embeds[0].description == "Look.\n\nName it."
    (picture,) = quiz.attachments
    assert "a sketch" in picture.description
    assert "a sketch" in json.dumps((await ann.click(quiz, "Answer")).modal)


PICTURED_CHOICES = [{"right": "This:\n\n![one](red)"}, {"wrong": "Neither"}]


@pytest.mark.parametrize("bot_bank", [bank_of(sample(choices=PICTURED_CHOICES))])
async def test_a_choices_picture_stays_beside_its_letter(ann):
    quiz = await start(ann)
    assert not quiz.embeds[0].description
    assert len(quiz.attachments) == 1


@pytest.mark.parametrize(
    "bot_bank", [bank_of(sample("short", prompt="A long 🌲 story. " * 280 + "So what?"))]
)
async def test_text_that_fits_neither_a_message_nor_a_picture_comes_whole_as_a_file(world, ann):
    quiz = await start(ann)
    assert files_of(world, quiz)["whole-text.txt"].endswith(b"So what?")


async def test_a_question_that_cannot_be_drawn_is_passed_over(world, ann, monkeypatch, caplog):
    draw, failed = Planned.draw, []

    def fail_for_the_first(planned, entry):
        failed[:] = failed or [planned]
        if planned in failed:
            raise QuizgenError("The fit disagrees.")
        return draw(planned, entry)

    monkeypatch.setattr(Planned, "draw", fail_for_the_first)
    assert "Question 1 of 2" in text_of(await start(ann, questions=3))
    assert f"seed {failed[0].seed}" in caplog.text
    caplog.clear()
