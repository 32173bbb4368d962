from dataclasses import replace

import aiohttp
import pytest
from simcord import ResponseMessage

from quizgen.bank.bank import Bank
from quizgen.bank.syllabus import syllabus
from quizgen.errors import QuizgenError
from quizgen.store import tables
from quizgen.store.answers import solved_by
from quizgen.store.banks import Status, personal_bank
from quizgen.store.erasure import erase_user
from quizgen.store.leaderboard import set_opted_out
from quizgen.store.rounds import round_in
from quizgen.store.servers import set_default_course
from quizgen.store.tables.live import held_answers, rounds
from quizgen.store.timers import Timer, due_timers
from quizgen.store.user_data import data_of
from quizgen.study.live.rules import LOBBY_SECONDS
from quizgen_bot.features.live import running
from quizgen_bot.features.live.hosting import round_is_due
from tests.bot.world import labels, text_of
from tests.samples import bank_of, sample
from tests.store.adding import add_question

SECONDS = 30


@pytest.fixture
def bot_bank():
    singles = [sample(id=f"q{n}", prompt=f"Which trees vote in forest {n}?") for n in range(3)]
    return bank_of(*singles, *map(sample, ["numeric", "multi", "short", "order", "truefalse", "card"]))


@pytest.fixture
def bob(world):
    return world.person("bob")


def latest(person):
    """The newest message that the whole channel sees."""
    channel = person.channel
    return ResponseMessage(
        person.world.env, person.world.env.backend.get_message(channel.id, channel.history()[-1].id)
    )


async def started(host, **options):
    lobby = (await host.slash("live", **{"kind": "single", "seconds": SECONDS} | options)).response
    await host.click(lobby, "Start")
    return lobby


def key(world):
    return world.last_served().typed_key


def miss(world):
    return next(letter for letter, choice in world.last_served().lettered if choice.why)


async def test_a_round_from_lobby_to_podium(world, ann, bob):
    lobby = (await ann.slash("live", kind="single", questions=2, seconds=SECONDS)).response
    assert not lobby.ephemeral
    assert "2 questions, with 30 seconds" in text_of(lobby)
    await ann.click(lobby, "Start")
    assert labels(lobby) == ["A", "B", "C", "Skip", "Stop"]
    await ann.click(lobby, key(world))
    await bob.click(lobby, miss(world))
    await world.wait(SECONDS)
    for part in ("Worked solution", "1 of 2 got it right", f"{key(world)} (right): 1", "1,100", "2 players"):
        assert part in text_of(lobby)
    mine = (await bob.click(lobby, "My result")).response
    assert mine.ephemeral
    assert "place 2 of 2" in mine.content
    assert "They have seen it" in text_of(mine)

    await world.wait(20)
    second = latest(ann)
    assert "Question 2 of 2" in text_of(second)
    assert labels(lobby)[0] == "My result"
    assert "Next" not in labels(lobby)
    await world.wait(SECONDS / 2)
    await world.person("latecomer").click(second, key(world))
    await world.wait(SECONDS / 2)
    await ann.click(second, "Next")
    first_place, second_place = latest(ann).embeds[0].description.splitlines()
    assert all(part in first_place for part in ("🥇", "ann", "1,100"))
    assert all(part in second_place for part in ("🥈", "latecomer", "1,050"))
    assert {row.mode for row in world.rows(tables.answers)} == {"live"}
    assert world.rows(tables.timers) == world.rows(held_answers) == []
    assert "Start" in labels((await bob.slash("live")).response)


@pytest.mark.parametrize("kind", ["single", "truefalse", "numeric", "multi", "short", "order"])
async def test_every_kind_is_graded_and_nothing_tells_before_it_closes(world, ann, bob, kind):
    message = await started(ann, kind=kind, questions=1)
    question, before = world.last_served(), text_of(message)
    wrong = {"numeric": "7", "short": "rude word", "order": question.typed_key[::-1].replace(" ,", ", ")}.get(
        kind
    ) or next(letter for letter, _ in question.lettered if letter not in question.typed_key)
    receipts = [await ann.answer(message, question.typed_key), await bob.answer(message, wrong)]
    assert [receipt.response.content for receipt in receipts] == [
        f"Your answer to question 1 is in: {response}" for response in (question.typed_key, wrong)
    ]
    assert all(receipt.response.ephemeral for receipt in receipts)
    assert text_of(message) == before
    assert "Worked" not in before
    assert world.rows(tables.answers) == []
    (served,) = world.rows(tables.served_questions)
    with world.database.reading() as connection, pytest.raises(QuizgenError):
        solved_by(connection, ann.student, served.id)
    await ann.click(message, "Skip")
    assert "1 of 2 got it right" in text_of(message)
    assert "rude" not in text_of(message)
    with world.database.reading() as connection:
        assert solved_by(connection, ann.student, served.id)


async def test_the_first_readable_answer_counts(world, ann):
    message = await started(ann, kind="numeric")
    assert "could not read" in text_of((await ann.answer(message, "lots")).response)
    await ann.answer(message, "0.5")
    assert "counts: 0.5" in (await ann.answer(message, "3/8")).response.content
    await world.wait(SECONDS)
    assert [(row.response, row.outcome) for row in world.rows(tables.answers)] == [("0.5", "wrong")]


async def test_a_form_sent_after_the_deadline_does_not_count(world, ann):
    message = await started(ann, kind="numeric")
    form = await ann.click(message, "Answer")
    world.now += SECONDS + 0.01
    assert "has closed" in (await ann.submit(form, answer="3/8")).response.content
    await world.wait(1)
    assert world.rows(tables.answers) == []


async def test_a_click_in_time_counts_though_the_deadline_passes_before_its_commit(world, ann, monkeypatch):
    message = await started(ann)
    write = world.bot.write

    async def write_after_the_timer_fires(*arguments):
        monkeypatch.setattr(world.bot, "write", write)
        world.now += SECONDS + 1
        (row,) = world.rows(tables.timers)
        world.bot.in_background(round_is_due(world.bot, Timer(*row)))
        for _ in range(20):  # far more turns than the timer needs to close the question, if it did not wait
            await world.bot.read(due_timers, 0, None, 1)
        return await write(*arguments)

    monkeypatch.setattr(world.bot, "write", write_after_the_timer_fires)
    assert "is in" in (await ann.click(message, key(world))).response.content
    await world.wait(1)
    assert [row.outcome for row in world.rows(tables.answers)] == ["right"]


async def test_only_the_host_and_staff_run_a_round(world, ann, bob):
    lobby = (await ann.slash("live", kind="single")).response
    assert "Only the host" in (await bob.click(lobby, "Start")).response.content
    await ann.click(lobby, "Start")
    await bob.click(lobby, key(world))
    for label in ("Skip", "Stop"):
        assert "Only the host" in (await bob.click(lobby, label)).response.content
    await world.person("teacher", staff=True).click(lobby, "Stop")
    assert "Worked solution" in text_of(lobby)
    assert "bob" in text_of(latest(ann))
    assert "Podium" in text_of(latest(ann))


async def test_a_channel_has_one_round_and_staff_can_free_it(world, ann, bob):
    lobby = (await ann.slash("live")).response
    await delete(world, lobby)
    refused = (await bob.slash("live")).response
    assert "has a round already" in refused.content
    assert labels(refused) == []
    assert "Start" in labels((await world.person("cat", server="other").slash("live")).response)
    teacher = world.person("teacher", staff=True)
    await teacher.click((await teacher.slash("live")).response, "Stop")
    assert "Start" in labels((await bob.slash("live")).response)


async def delete(world, message):
    await world.bot.get_partial_messageable(message.channel_id).get_partial_message(message.id).delete()


async def test_an_abandoned_lobby_ends(world, ann):
    lobby = (await ann.slash("live")).response
    await world.wait(LOBBY_SECONDS)
    assert "before it started" in lobby.content
    assert labels(lobby) == []
    assert [(row.channel_id, row.user_id) for row in world.rows(rounds)] == [(None, None)]


async def test_a_question_that_the_downtime_ate_is_opened_again_and_speed_does_not_count(world, ann, bob):
    message = await started(ann, questions=1)
    await ann.click(message, key(world))
    world.bot.timers.stop()
    world.now += 3600
    await world.restart()
    await world.wait(0)
    assert "extra time" in message.content
    assert "Worked" not in text_of(message)
    await world.wait(SECONDS - 1)
    await bob.click(message, key(world))
    await world.wait(1)
    await world.wait(20)
    assert text_of(latest(ann)).count("🥇") == text_of(latest(ann)).count("1,000") == 2


async def test_standings_follow_the_log(world, ann, bob):
    message = await started(ann)
    await ann.click(message, key(world))
    await bob.click(message, miss(world))
    await ann.click(message, "Stop")
    with world.database.writing() as connection:
        connection.execute(tables.answers.update().values(score=1 - tables.answers.c.score))
    assert "place 1 of 2, with 1,100" in (await bob.click(latest(ann), "My result")).response.content


async def test_names_stay_text(world, ann):
    message = await started(ann)
    await world.person("@everyone **<@1>**").click(message, key(world))
    await ann.click(message, "Skip")
    assert "@\u200beveryone \\*\\*\\<@\u200b1>" in text_of(message)


async def test_cards_and_personal_and_reserved_questions_are_never_asked(world, ann):
    world.bank = bank_of(sample("card"), replace(sample("numeric"), reserved=True))
    await world.restart()
    with world.database.writing() as connection:
        owner = personal_bank(ann.user.id)
        add_question(connection, owner, sample(), author=ann.user.id, status=Status.APPROVED, now=0)
    assert "No question matches" in (await ann.slash("live")).response.content


async def test_a_question_that_left_the_bank_is_passed_over(world, ann):
    message = await started(ann)
    world.bank = bank_of(sample("card"))
    await world.restart()
    await ann.click(message, "Skip")
    await ann.click(message, "Next")
    assert "over, after 1 question." in latest(ann).content


async def test_a_player_who_opted_out_is_not_named(world, ann, bob):
    with world.database.writing() as connection:
        set_opted_out(connection, bob.student, True)
    message = await started(ann)
    await bob.click(message, key(world))
    await ann.click(message, "Stop")
    assert "*Anonymous* · **1,100**" in text_of(latest(ann))
    assert "bob" not in text_of(latest(ann)) + text_of((await ann.click(message, "My result")).response)


async def test_the_default_course_applies(world, ann, bank):
    world.bank = Bank(bank.written)
    await world.restart()
    course, about = min(syllabus().courses.items(), key=lambda pair: len(pair[1].concepts))
    with world.database.writing() as connection:
        set_default_course(connection, ann.student.server, course)
    await ann.slash("live", questions=20)
    with world.database.reading() as connection:
        plan = round_in(connection, ann.channel.id).remaining
    assert {planned.concepts[0] in about.concepts for planned in plan} == {True}


async def test_time_without_the_gateway_is_given_back(world, ann):
    message = await started(ann)
    await world.wait(5)
    await world.bot.on_shard_disconnect(0)
    await world.wait(10)
    await world.bot.on_shard_resumed(0)
    await world.wait(15)
    assert "extra time" in message.content
    await world.wait(15)
    assert "Nobody answered" in text_of(message)


async def test_a_round_that_cannot_be_shown_gives_up_and_keeps_its_answers(world, ann, monkeypatch):
    async def refuse(*_):
        raise aiohttp.ClientError

    message = await started(ann)
    await ann.click(message, key(world))
    monkeypatch.setattr(running, "_put", refuse)
    await world.wait(SECONDS)
    assert world.rows(rounds)[0].channel_id
    await world.wait(running.PATIENCE_SECONDS + 1)
    assert world.rows(rounds)[0].channel_id is None
    assert (len(world.rows(tables.answers)), world.rows(tables.timers)) == (1, [])


async def test_a_quiz_cannot_be_used_to_look_up_the_open_question(world, ann):
    message = await started(ann, kind="numeric")
    for player in (ann, world.visit(ann.user, server=None)):
        assert "No question matches" in (await player.slash("quiz", kind="numeric")).response.content
    await ann.click(message, "Skip")
    assert "3 cats" in text_of((await ann.slash("quiz", kind="numeric")).response)


async def test_time_that_the_machine_slept_is_given_back(world, ann):
    message = await started(ann)
    world.bot.timers._last_tick -= 3600
    await world.wait(3600)
    assert "extra time" in message.content


async def test_no_command_changes_while_an_answer_is_held(world, ann):
    async def seen():
        replies = [await ann.slash(name) for name in ("progress", "leaderboard")]
        return [text_of(reply.response) for reply in replies]

    message = await started(ann)
    before = await seen()
    await ann.click(message, key(world))
    assert await seen() == before
    await ann.click(message, "Skip")
    assert all(now != was for now, was in zip(await seen(), before, strict=True))


async def test_an_export_holds_an_open_answer_but_no_verdict_or_key(world, ann):
    await ann.answer(await started(ann, kind="numeric"), "3/8")
    with world.database.reading() as connection:
        exported = str(data_of(connection, ann.student).records)
    assert "3/8" in exported
    assert not [word for word in ("0.375", "right", "score", "Worked") if word in exported]


async def test_the_room_plays_on_when_its_host_erases_their_data(world, ann, bob):
    message = await started(ann, questions=1)
    for player in (ann, bob):
        await player.click(message, key(world))
    with world.database.writing() as connection:
        erase_user(connection, ann.user.id)
    await world.wait(SECONDS)
    await world.wait(20)
    assert "bob" in text_of(latest(bob))
    assert "1 player" in text_of(latest(bob))
    assert str(ann.user.id) not in str([world.rows(table) for table in tables.metadata.sorted_tables])
