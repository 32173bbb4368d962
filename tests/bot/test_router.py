"""The frame, tried with a small feature of the tests' own."""

import asyncio
import threading
from datetime import timedelta

import pytest
from discord import ui

from quizgen.errors import QuizgenError
from quizgen.store import tables
from quizgen.store.database import StorageAway
from quizgen.store.timers import Timer, set_timer
from quizgen_bot import client
from quizgen_bot.feature import Feature, find_features
from quizgen_bot.rates import Rate
from quizgen_bot.screen import Menu, Panel, Screen
from quizgen_bot.work import Lane
from tests.bot.world import text_of

feature = Feature()
fired = []


@feature.command("demo", "Shows a public message")
async def demo(reply, slow: bool = False):
    await asyncio.sleep(0.02 * slow)
    menu = Menu("Pick", picked.id(), {"x": "Ex", "y": "Why"})
    buttons = [
        staff_button.button("Staff", 7, "word"),
        broken.button("Broken"),
        open_form.button("Form"),
        slow_button.button("Slow"),
    ]
    await reply.post(Screen("Demo", rows=[buttons, menu]))


@feature.command("costly", "Is rationed", rate=Rate(2, 60))
async def costly(reply):
    await reply.show(Screen("x" * 3000, [Panel("t" * 300, "𝑥" * 5000), Panel(text="y" * 5000)]))


@feature.command("refuse", "Refuses slowly", staff=True)
async def refuse(reply):
    await asyncio.sleep(0.02)
    raise QuizgenError("No such *thing*.")


@feature.action("demo.staff", staff=True)
async def staff_button(reply, number: int, word: str):
    await reply.tell(f"{number + 1} {word}")


@feature.action("demo.broken")
async def broken(reply):
    raise RuntimeError("inner detail")


@feature.action("demo.slow")
async def slow_button(reply):
    await asyncio.sleep(0.02)
    await reply.show(Screen("Done"))


@feature.action("demo.pick")
async def picked(reply):
    await reply.tell(" ".join(reply.chosen()))


@feature.action("demo.form")
async def open_form(reply):
    parts = [
        ui.Label(text="Name", component=ui.TextInput(custom_id="name")),
        ui.Label(text="File", component=ui.FileUpload(custom_id="file")),
    ]
    await reply.open_form("Form", submitted.id(), parts)


@feature.action("demo.submit")
async def submitted(reply):
    (file,) = reply.uploads("file")
    await reply.tell(f"{reply.text('name')} {(await file.read()).decode()}")


@feature.timer("demo")
async def ring(bot, timer):
    fired.append(timer.note)
    if timer.note == "broken":
        raise RuntimeError


@pytest.fixture(autouse=True)
def _installed(monkeypatch):
    monkeypatch.setattr(client, "find_features", lambda: [*find_features(), feature])
    fired.clear()


async def test_help_lists_whatever_is_installed(ann):
    text = text_of((await ann.slash("help")).response)
    assert text.index("`/demo` Shows a public") < text.index("For staff") < text.index("`/refuse`")


async def test_staff_are_checked_on_every_click_also_after_a_restart(world, ann):
    teacher = world.person("teacher", staff=True)
    message = (await teacher.slash("demo")).response
    await world.restart()
    assert "Manage Server" in (await ann.click(message, "Staff")).response.content
    assert (await teacher.click(message, "Staff")).response.content == "8 word"


async def test_a_button_that_this_release_lacks_says_so(world, ann, monkeypatch):
    message = (await ann.slash("demo")).response
    monkeypatch.setattr(client, "find_features", find_features)
    await world.restart()
    assert "another version" in (await ann.click(message, "Slow")).response.content


async def test_a_fault_is_one_sentence_for_the_user_and_whole_in_the_log(ann, caplog):
    told = (await ann.click((await ann.slash("demo")).response, "Broken")).response
    assert told.ephemeral
    assert "inner detail" not in told.content
    assert "RuntimeError: inner detail" in caplog.text
    caplog.clear()


async def test_slow_work_is_acknowledged_and_ends_up_where_quick_work_would(world, ann):
    world.bot.acknowledge_after = 0.001
    refused = await world.person("teacher", staff=True).slash("refuse")
    assert refused.response.ephemeral
    assert refused.response.content == r"No such \*thing\*."
    (posted,) = (await ann.slash("demo", slow=True)).followups
    assert not posted.ephemeral
    assert (await ann.click(posted, "Slow")).acknowledged
    assert posted.content == "Done"
    first_responses = [
        call.json["type"] for call in world.env.http_requests if call.path.endswith("/callback")
    ]
    assert first_responses == [5, 5, 6]  # thinking, thinking, silent


async def test_menus_fields_and_uploads_reach_the_handler_and_nothing_is_stored(world, ann):
    message = (await ann.slash("demo")).response
    assert (await ann.actor.select(message, ["y"])).response.content == "y"
    form = await ann.click(message, "Form")
    stored = world.bot._connection._view_store
    assert not any([stored._views, stored._modals, stored._synced_message_views])
    assert (await ann.submit(form, name="Ann", file=("a.txt", b"data"))).response.content == "Ann data"


async def test_a_rate_is_for_each_user_and_recovers(world, ann):
    await ann.slash("costly")
    await world.wait(20)
    await ann.slash("costly")
    assert "Try again in 40 seconds" in (await ann.slash("costly")).response.content
    assert (await world.person("bob").slash("costly")).response.embeds
    await world.wait(40)
    assert (await ann.slash("costly")).response.embeds


async def test_text_past_discords_limits_is_cut(ann):
    message = (await ann.slash("costly")).response
    assert len(message.content) == 2000
    assert all(embed.description.endswith("…") for embed in message.embeds)


async def test_a_timer_fires_once_even_if_it_fails(world, caplog):
    with world.database.writing() as connection:
        set_timer(connection, Timer("demo", 1, 0, world.now + 1, "broken"))
        set_timer(connection, Timer("demo", 2, 0, world.now + 5, "sound"))
    for _ in range(3):
        await world.wait(3)
    assert fired == ["broken", "sound"]
    assert world.rows(tables.timers) == []
    assert "Timer demo failed" in caplog.text
    caplog.clear()


async def test_ticks_missed_while_the_machine_slept_are_not_made_up(world):
    timers, hour = world.bot.timers, timedelta(hours=1)
    timers._ticker._next_iteration -= hour
    timers._last_tick -= hour.seconds
    with world.database.writing() as connection:
        set_timer(connection, Timer("demo", 1, 0, world.now + 1, "on waking"))
        set_timer(connection, Timer("demo", 2, 0, world.now + 5, "later"))
    for _ in range(3):
        await world.wait(3)
    assert fired == ["on waking", "later"]
    assert timers._ticker.current_loop < 100


async def test_those_queued_behind_a_locked_database_do_not_each_wait_it_out(world):
    all_queued, tried = threading.Event(), []

    def locked():
        tried.append(all_queued.wait())
        raise StorageAway("database is locked")

    room = asyncio.gather(
        *(world.bot._transact(Lane.WRITING, locked) for _ in range(200)), return_exceptions=True
    )
    await asyncio.sleep(0)
    all_queued.set()
    assert {str(error) for error in await room} == {"database is locked"}
    assert len(tried) <= 4
    assert await world.bot.write(lambda connection: "saved") == "saved"
