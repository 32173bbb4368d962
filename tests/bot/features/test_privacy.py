import json
from pathlib import Path

import pytest
from sqlalchemy import BigInteger

from quizgen.store import tables
from quizgen.store.tables import metadata
from quizgen.study.privacy import GRACE_DAYS, note_presence
from quizgen_bot.features import privacy
from tests.bot.adding import add, asked_of, preview
from tests.bot.world import files_of, labels, text_of
from tests.samples import png

DAY = 86400
USER_COLUMNS = ("user_id", "author_id")
OTHER_IDS = (
    "id",
    "server_id",
    "channel_id",
    "served_id",
    "open_served_id",
    "sitting_id",
    "round_id",
    "batch_id",
)
USER_TABLES = [table for table in metadata.tables.values() if any(name in table.c for name in USER_COLUMNS)]


async def do_everything(person):
    """Leaves a row in every table that has a user, and questions open in a quiz, a mock and a round."""
    world, name = person.world, person.user.name
    await add(person, f"Personal of {name}", image=("a.png", png("green")))
    await add(person, f"Offer of {name}", button="Offer to the server", image=("a.png", png("blue")))
    await preview(person, f"Draft of {name}")
    await person.click((await person.slash("quiz", topic="general")).response, "A")
    quiz = (await person.slash("quiz", kind="short")).response
    await person.answer(quiz, f"Guess of {name}")
    await person.submit(await person.click(quiz, "Report"), reason=f"Reason of {name}")
    await person.slash("exam", questions=2, topic="trees")
    await person.slash("review", course="ensembles")
    await person.slash("progress")
    await person.click((await person.slash("leaderboard")).response, "Opt out")
    await person.click((await person.slash("mock", course="all", questions=2)).response, "Start")
    await person.slash("quiz", kind="numeric")
    lobby = (await person.slash("live", topic="trees", questions=3, seconds=20)).response
    await person.click(lobby, "Start")
    await answer_live(person)
    for _ in range(20):
        await world.wait(5)
        players = {row.user_id for row in world.rows(metadata.tables["round_players"])}
        if person.user.id in players and await answer_live(person):
            return
    raise AssertionError("the round did not reach its second question")


async def answer_live(person):
    message = person.channel.last_message
    if is_open := bool({"A", "Answer"} & set(labels(message))):
        await person.answer(message, person.world.last_served().typed_key)
    return is_open


async def export(person):
    page = (await person.slash("privacy")).response
    message = (await person.click(page, "Download my data")).response
    assert message.ephemeral
    return files_of(person.world, message)


async def erase(person):
    page = (await person.slash("privacy")).response
    await person.click(page, "Erase my data")
    await person.click(page, "Erase everything")
    assert "has been erased" in page.content


def dump(world):
    return {name: world.rows(table) for name, table in metadata.tables.items()}


def on_disk(world):
    file = Path(world.database.name)
    return b"".join(each.read_bytes() for each in file.parent.glob(f"{file.name}*"))


def test_no_table_hides_a_user_under_another_name():
    ids = {c.name for t in metadata.tables.values() for c in t.c if isinstance(c.type, BigInteger)}
    assert ids - {*USER_COLUMNS, *OTHER_IDS} == {"stamp", "checksum", "subject"}


async def test_every_table_with_a_user_is_exported_and_erased(world, ann):
    bob = world.person("bob", server="other")
    await do_everything(bob)
    await world.wait(4 * 3600)
    for _ in range(6):
        await world.wait(600)
    before = dump(world)
    await do_everything(ann)

    files = await export(ann)
    data = json.loads(files["my-data.json"])
    for table in USER_TABLES:
        (column,) = (name for name in USER_COLUMNS if name in table.c)
        own = [row for row in world.rows(table) if getattr(row, column) == ann.user.id]
        assert own, f"this test must put a row into {table.name}"
        assert len(data.get(table.name, [])) == len(own), f"the export misses {table.name}"
    everything = b"".join(files.values())
    assert all(
        f"{each} of ann".encode() in everything for each in ("Personal", "Offer", "Draft", "Guess", "Reason")
    )
    assert b"base64" in files["my-questions.yaml"]
    assert b"bob" not in everything

    await erase(ann)
    after = dump(world)
    assert str(ann.user.id) not in repr(after)
    assert "of ann" not in repr(after)
    for table in (*USER_TABLES, tables.images):
        assert set(before[table.name]) <= set(after[table.name])
    assert len(after["images"]) == len(before["images"])
    assert not await asked_of(ann)
    if world.database.name.endswith(".db"):
        assert b"Guess of bob" in on_disk(world)
        for trace in (b"of ann", str(ann.user.id).encode(), ann.user.id.to_bytes(8)):
            assert trace not in on_disk(world)
    await world.wait(60)  # the round goes on without its host


async def test_the_export_holds_nothing_of_an_open_question(world, ann):
    await ann.slash("quiz")
    await ann.click((await ann.slash("live", kind="truefalse")).response, "Start")
    assert await answer_live(ann)
    await ann.click((await ann.slash("mock", course="all")).response, "Start")
    exported = b"".join((await export(ann)).values()).decode()
    assert '"held_answers": [\n' in exported
    for trace in ("0.375", "pasting", "Worked solution", "seed", "truefalse", '"numeric"', '"right"'):
        assert trace not in exported


async def test_one_servers_data_is_not_exported_in_another_but_all_of_it_in_a_dm(world, ann):
    elsewhere = world.visit(ann.user, server="other")
    await do_everything(elsewhere)
    here = b"".join((await export(ann)).values()).decode()
    assert "Personal of ann" in here
    for trace in (str(elsewhere.student.server), "Offer of", "Draft of", "Guess of", "Reason of"):
        assert trace not in here
    in_private = b"".join((await export(world.visit(ann.user, server=None))).values()).decode()
    assert "Guess of ann" in in_private


async def test_nothing_is_erased_without_confirmation_and_an_accepted_question_stays(world, ann):
    staff = world.person("staff", staff=True)
    await add(staff, "Ours")
    page = (await staff.slash("privacy")).response
    await staff.click(page, "Erase my data")
    assert "cannot be undone" in text_of(page)
    await staff.click(page, "Keep it")
    assert [row.author_id for row in world.rows(tables.bank_questions)] == [staff.user.id]
    await erase(staff)
    assert [row.author_id for row in world.rows(tables.bank_questions)] == [0]
    assert await asked_of(ann) == {"Ours"}


async def test_a_large_database_is_rewritten_in_a_lull(world, ann, monkeypatch):
    scrubs = []
    monkeypatch.setattr(world.database, "scrub", lambda limit: scrubs.append(limit) or not limit)
    await erase(ann)
    await world.wait(500)
    await ann.click((await ann.slash("quiz", kind="single", seconds=0)).response, "A")
    await world.wait(200)
    assert scrubs == [privacy.QUICK_SCRUB_BYTES]
    await world.wait(600)
    assert scrubs[1:] == [None]
    assert not world.rows(tables.timers)


async def test_a_servers_data_goes_only_after_the_grace_period(world, ann):
    server, elsewhere = ann.student.server, world.person("bob", server="other", staff=True)
    await add(elsewhere, "Theirs")
    await add(world.person("staff", staff=True), "Ours", kind="card", image=("a.png", png("black")))
    await add(ann, "Mine")
    await ann.click((await ann.slash("quiz", topic="general", kind="single")).response, "A")
    await ann.click((await ann.slash("quiz", kind="truefalse")).response, "A")
    await ann.slash("exam")
    world.env.backend.remove_guild(server)
    await world.env.settle()
    await world.wait(GRACE_DAYS * DAY - 1)
    assert len(world.rows(tables.bank_questions)) == 3
    await world.wait(2)
    assert str(server) not in repr(dump(world))
    assert not world.rows(tables.images)
    assert len(world.rows(tables.answers)) == 1
    assert await asked_of(elsewhere) == {"Theirs"}
    assert await asked_of(world.visit(ann.user, server=None)) == {"Mine"}


@pytest.mark.parametrize("event", ["outage", "invited back", "Discord is down"])
async def test_a_servers_data_is_not_lost_by_accident(world, ann, event):
    await add(world.person("staff", staff=True), "Ours")
    gone = {"id": str(ann.student.server)} | ({"unavailable": True} if event == "outage" else {})
    world.env.backend.emit("GUILD_DELETE", gone)
    await world.env.settle()
    assert bool(world.rows(tables.timers)) == (event != "outage")
    if event == "Discord is down":
        world.env.inject_error("GET", "/guilds/*", status=503)
    await world.wait(GRACE_DAYS * DAY + 1)
    assert len(world.rows(tables.bank_questions)) == 1
    assert bool(world.rows(tables.timers)) == (event == "Discord is down")


async def test_a_removal_while_the_bot_was_off_is_noticed_once(world, ann, monkeypatch):
    await add(world.person("staff", staff=True), "Ours")
    await add(world.person("bob", server="other", staff=True), "Theirs")
    with monkeypatch.context() as off:
        off.setattr(world.env.backend, "emit", lambda *_, **__: None)
        world.env.backend.remove_guild(ann.student.server)
    assert not world.rows(tables.timers)
    await world.restart()
    await world.wait(GRACE_DAYS * DAY - 1)
    await world.restart()
    assert len(world.rows(tables.bank_questions)) == 2
    await world.wait(2)
    (kept,) = world.rows(tables.bank_questions)
    assert b"Theirs" in kept.body


async def test_a_return_while_the_bot_was_off_ends_the_grace_period(world, ann):
    await add(world.person("staff", staff=True), "Ours")
    world.env.backend.emit("GUILD_DELETE", {"id": str(ann.student.server)})
    await world.env.settle()
    assert world.rows(tables.timers)
    await world.restart()
    assert not world.rows(tables.timers)


async def test_a_server_that_the_gateway_lists_is_kept_whatever_the_api_says(world, ann):
    await add(world.person("staff", staff=True), "Ours")
    await world.bot.write(note_presence, {ann.student.server: False}, world.now)
    world.env.inject_error("GET", "/guilds/*", status=404, code=10004)
    await world.wait(GRACE_DAYS * DAY + 1)
    assert len(world.rows(tables.bank_questions)) == 1
