import re
from contextlib import contextmanager

import pytest

from quizgen.bank.bank import Bank
from quizgen.store import tables
from quizgen.store.banks import Status, server_bank
from quizgen.store.database import StorageAway
from quizgen.store.served import served_in
from quizgen.store.servers import set_default_course
from quizgen.store.tables.classes import drafts, papers
from quizgen.study.review.cards import remember
from quizgen_bot.features import exam as exam_feature
from tests.bot.world import files_of, form_values, text_of
from tests.exams import pages
from tests.samples import bank_of, sample
from tests.store.adding import add_question


async def make(person, **options):
    message = (await person.slash("exam", **options)).response
    return message, re.search(r"form code is \*\*(\w+)", message.content)[1]


def printed(world, code):
    (paper,) = [row for row in world.rows(papers) if row.code == code]
    with world.database.reading() as connection:
        return [served.question for served in served_in(connection, paper.id)]


def sheet(questions, **instead):
    keys = {"card": "right"} | instead
    return "\n".join(f"{n} {keys.get(q.kind, q.typed_key)}" for n, q in enumerate(questions, 1))


async def mark(person, code, answers):
    return (await person.submit(await person.slash("mark"), code=code, answers=answers)).response


async def test_the_paper_and_its_solutions_come_privately_and_a_small_bank_gives_a_shorter_one(world, ann):
    message, code = await make(ann)
    assert message.ephemeral
    assert "7 questions" in message.content
    assert "all I have" in message.content
    paper, solutions = map(pages.text_of, files_of(world, message).values())
    assert code in paper
    assert "pasting" not in paper
    assert "pasting" in solutions


async def test_the_length_and_paper_size_can_be_chosen(world, ann):
    message, code = await make(ann, questions=2, paper="Letter", topic="trees")
    assert len(printed(world, code)) == 2
    assert re.search(rb"MediaBox ?\[0 0 612 792\]", files_of(world, message)[f"paper-{code}.pdf"])


async def test_one_generator_does_not_fill_a_long_paper(world, ann, bank):
    world.bank = Bank([bank.entry("spline-df")])
    await world.restart()
    _, code = await make(ann, questions=50)
    assert len({question.prompt for question in printed(world, code)}) == len(printed(world, code)) == 3


async def test_the_default_course_applies_but_keeps_the_servers_own_questions(world, ann):
    world.bank = bank_of(sample(concepts=["oob-error"]), sample("short", topic="splines", concepts=["none"]))
    await world.restart()
    with world.database.writing() as connection:
        set_default_course(connection, ann.student.server, "ensembles")
        ours = sample("card")
        add_question(
            connection, server_bank(ann.student.server), ours, author=1, status=Status.APPROVED, now=0
        )
    message, code = await make(ann)
    assert "Ensemble methods" in message.content
    assert {question.kind for question in printed(world, code)} == {"single", "card"}
    assert "Question 1 of 2" in text_of((await ann.slash("quiz")).response)
    _, code = await make(ann, topic="splines")
    assert [question.kind for question in printed(world, code)] == ["short"]


@pytest.mark.parametrize("bot_bank", [bank_of(sample(), sample("card", prompt="What is \U0010fffd?"))])
async def test_a_question_that_no_font_prints_is_left_out(ann):
    message, _ = await make(ann)
    assert "I left out 1 question" in message.content


async def test_a_paper_past_the_file_size_limit_is_refused_and_not_kept(world, ann, monkeypatch):
    monkeypatch.setattr(exam_feature, "most_bytes", lambda _: 2000)
    assert "too large" in (await ann.slash("exam")).response.content
    assert not world.rows(papers)


async def test_exams_are_rate_limited(ann):
    for _ in range(exam_feature.EXAM_RATE.times):
        await ann.slash("exam", topic="nonsense")
    assert "Try again in 10 minutes" in (await ann.slash("exam")).response.content


async def test_marking_scores_explains_and_feeds_review_once_but_never_the_leaderboard(world, ann):
    message, code = await make(ann)
    await world.restart()
    questions = printed(world, code)
    form = await ann.click(message, "Mark my answers")
    assert form_values(form)["code"] == code
    result = (await ann.submit(form, code=code, answers=sheet(questions, numeric="0.5", short="-"))).response
    assert result.ephemeral
    assert "Score: 5/7" in text_of(result)
    assert "you wrote 0.5; the answer is 0.375" in text_of(result)
    assert "Worked solution" in pages.text_of(files_of(world, result)[f"marked-{code}.pdf"])
    assert len(message.attachments) == 2
    assert "Worked solution" in text_of((await ann.actor.select(result, ["1"])).response)

    again = await mark(ann, code.lower(), sheet(questions))
    assert "Score: 7/7" in text_of(again)
    assert "marked this paper before" in text_of(again)
    logged = world.rows(tables.answers)
    assert sorted(row.outcome for row in logged) == ["right"] * 5 + ["skipped", "wrong"]
    assert not any(row.ranked for row in logged)
    with world.database.reading() as connection:
        assert sum(card.missed for card in remember(connection, ann.student).cards) == 2


async def test_answers_can_be_given_in_the_command(world, ann):
    _, code = await make(ann)
    answers = sheet(printed(world, code)).replace("\n", "; ")
    assert "Score: 7/7" in text_of((await ann.slash("mark", code=code, answers=answers)).response)


async def test_an_unreadable_answer_costs_nothing_and_what_was_typed_is_kept(world, ann):
    _, code = await make(ann)
    typed = sheet(printed(world, code), numeric="about half")
    fault = await mark(ann, code, typed)
    assert "cannot read 'about half'" in text_of(fault)
    assert "Score" not in text_of(fault)
    assert not world.rows(tables.answers)
    form = await ann.click(fault, "Edit")
    assert form_values(form) == {"code": code, "answers": typed}
    result = await ann.submit(form, code=code, answers=typed.replace("about half", "3/8"))
    assert "Score: 7/7" in text_of(result.response)
    assert not world.rows(drafts)


async def test_only_its_maker_marks_a_paper_and_not_in_another_server(world, ann):
    _, code = await make(ann)
    answers = sheet(printed(world, code))
    assert f"You have no paper {code}" in text_of(await mark(world.person("bob", staff=True), code, answers))
    assert "another server" in text_of(await mark(world.visit(ann.user, server="other"), code, answers))
    assert "is not a form code" in text_of(await mark(ann, code[:-1], answers))
    assert not world.rows(tables.answers)
    assert "Score: 7/7" in text_of(await mark(world.visit(ann.user, server=None), code, answers))
    assert {row.server_id for row in world.rows(tables.answers)} == {ann.student.server}


async def test_without_a_database_the_typed_answers_are_handed_back(world, ann, monkeypatch):
    @contextmanager
    def away():
        raise StorageAway("locked")
        yield

    form = await ann.slash("mark")
    monkeypatch.setattr(world.database, "writing", away)
    result = await ann.submit(form, code="CCCCCC", answers="1 B")
    assert files_of(world, result.response) == {"what-you-typed.txt": b"1 B"}
    assert "not saved" in result.followups[0].content
