import csv
import io
import logging
from dataclasses import replace

import pytest

from quizgen.store import tables
from quizgen.store.banks import Status, questions_of, server_bank
from quizgen.store.tables.classes import reports
from quizgen.study.bank_files import bank_files
from quizgen.study.leaderboard import Period, leaderboard
from quizgen.study.review.cards import remember
from quizgen_bot.features import manage
from tests.bot.adding import CARDS, add, asked_of, upload
from tests.bot.world import files_of, form_values, labels, text_of
from tests.samples import ENTRIES, bank_of, png, sample
from tests.store.adding import add_question

OFFER = "Offer to the server"


@pytest.fixture
def staff(world):
    return world.person("staff", staff=True)


async def home(staff, **options):
    return (await staff.slash("manage", **options)).response


async def choose(person, text, topic="general"):
    """Answer the topic's one question with the choice that has this text, whatever its letter."""
    quiz = (await person.slash("quiz", topic=topic, questions=1)).response
    lettered = person.world.last_served().lettered
    await person.click(quiz, next(letter for letter, choice in lettered if choice.text == text))
    return quiz


async def edit(staff, page, **changes):
    form = await staff.click(page, "Edit")
    return (await staff.submit(form, **form_values(form) | changes)).response


def outcomes(world):
    return [row.outcome for row in sorted(world.rows(tables.answers))]


async def test_it_is_for_staff_at_every_click(world, ann, staff):
    assert all(action.guard.staff for action in manage.feature.actions)
    await add(ann, "Offered", button=OFFER)
    page = await home(staff)
    await staff.click(page, "Offers (1)")
    form = await staff.click(page, "Edit")
    world.demote(staff)
    for label in ("Approve", "Reject", "Edit", "Back"):
        assert "for staff" in (await staff.click(page, label)).response.content
    assert "for staff" in (await staff.submit(form, **form_values(form))).response.content
    assert [row.status for row in world.rows(tables.bank_questions)] == ["pending"]


async def test_offers_are_approved_edited_or_rejected(world, ann, staff):
    for prompt in ("Good", "Bad", "Tpyo"):
        await add(ann, prompt, button=OFFER, image=("a.png", png()) if prompt == "Bad" else [])
        await world.wait(1)
    page = await home(staff)
    await staff.click(page, "Offers (3)")
    assert f"<@{ann.user.id}>" in page.content
    await staff.click(page, "Approve")
    await staff.click(page, "Reject")
    await staff.click(await edit(staff, page, prompt="Typo"), "Save")
    assert await asked_of(ann) == {"Good"}
    await staff.click(page, "Approve")
    assert "No offer is waiting" in page.content
    assert await asked_of(ann) == {"Good", "Typo"}
    assert not world.rows(tables.images)


async def test_a_whole_file_is_approved_and_retired_at_once(world, ann, staff):
    await ann.click(await upload(ann, "deck.csv", CARDS), OFFER)
    await world.wait(1)
    await add(ann, "Apart", button=OFFER)
    page, stale = await home(staff), await home(staff)
    await staff.click(page, "Offers (4)")
    await staff.click(stale, "Offers (4)")
    assert (
        b"What is a knot?"
        in files_of(world, (await staff.click(page, "Read them all")).response)["offered.yaml"]
    )
    await staff.click(page, "Approve all 3")
    assert "not waiting" in (await staff.click(stale, "Reject all 3")).response.content
    assert len(await asked_of(ann)) == 3
    question = await home(staff, question="knot")
    await staff.click(question, "Retire all 3 of its file")
    assert not await asked_of(ann)
    await staff.click(question, "Restore")
    assert await asked_of(ann) == {"What is a knot?"}


async def test_a_duplicate_offer_is_not_approved(world, ann, staff):
    await add(ann, "Same", button=OFFER)
    await add(staff, "Same")
    page = await home(staff)
    await staff.click(page, "Offers (1)")
    assert "has that already" in (await staff.click(page, "Approve")).response.content


async def test_a_built_in_question_is_hidden_in_one_server_only(world, ann, staff):
    (handle,) = await staff.autocomplete("manage", "question", "bagging without")
    await staff.click(await home(staff, question=handle), "Hide")
    assert "No question matches" in (await ann.slash("quiz", kind="short")).response.content
    assert "Question 1" in text_of(
        (await world.visit(ann.user, server="other").slash("quiz", kind="short")).response
    )
    page = await home(staff)
    await staff.click(page, "Hidden (1)")
    await staff.actor.select(page, [handle])
    await staff.click(page, "Unhide")
    assert "Question 1" in text_of((await ann.slash("quiz", kind="short")).response)


async def test_the_default_course_is_set_and_cleared(staff):
    page = await home(staff)
    await staff.actor.select(page, ["ensembles"])
    assert "Ensemble methods" in text_of(page)
    await staff.actor.select(page, ["*"])
    assert "none, so all topics" in text_of(page)


@pytest.mark.parametrize("bot_bank", [bank_of(sample(prompt="Secret exam", reserved="true"), sample("card"))])
async def test_nothing_reserved_personal_or_from_another_server_is_found(world, ann, staff):
    elsewhere = world.visit(staff.user, server="other", staff=True)
    await add(elsewhere, "Secret of theirs")
    await add(ann, "Secret of hers")
    with world.database.writing() as connection:
        question, owner = sample(prompt="Secret final", reserved="true"), server_bank(staff.student.server)
        add_question(connection, owner, question, author=1, status=Status.APPROVED, now=0)
    assert await staff.autocomplete("manage", "question", "secret") == []
    assert len(await elsewhere.autocomplete("manage", "question", "secret")) == 1
    for row in world.rows(tables.bank_questions):
        assert "No question" in (await home(staff, question=row.id)).content
    assert (
        "no questions of its own" in (await staff.click(await home(staff), "Download bank")).response.content
    )


async def test_a_report_reaches_this_servers_staff_until_resolved(world, ann, staff):
    await add(staff, "Ours")
    quiz = await choose(ann, "Bias")
    for reason in ("First thought", "The key is **wrong** @everyone"):
        await ann.submit(await ann.click(quiz, "Report"), reason=reason)
    assert "Not quite" in text_of(quiz)
    assert "Reports (0)" in labels(await home(world.visit(staff.user, server="other", staff=True)))
    page = await home(staff)
    await staff.click(page, "Reports (1)")
    assert r"The key is \*\*wrong\*\*" in text_of(page)
    assert "First thought" not in text_of(page)
    await staff.click(page, "Retire")
    assert not await asked_of(ann)
    await world.wait(1)
    await ann.submit(await ann.click(quiz, "Report"), reason="Not seen yet")
    await staff.click(page, "Resolve")
    assert "Not seen yet" in text_of(page)
    await staff.click(page, "Resolve")
    assert not world.rows(reports)


async def test_a_report_in_a_dm_reaches_the_operator_without_a_name(world, caplog):
    ann = world.person("ann", server=None)
    quiz = (await ann.slash("quiz", kind="single")).response
    await ann.click(quiz, "A")
    await ann.submit(await ann.click(quiz, "Report"), reason="Unclear")
    (line,) = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert line.startswith("Reported: single (seed")
    assert line.endswith("'Unclear'")
    assert not world.rows(reports)


async def test_a_personal_question_is_corrected_or_deleted_by_its_owner(world, ann):
    await add(ann, "Mine")
    page = (await ann.click(await choose(ann, "Bias"), "Report")).response
    await ann.click(await edit(ann, page, key="Variance\n* Bias\nNoise"), "Save")
    assert outcomes(world) == ["right"]
    await ann.click(page, "Delete")
    assert not await asked_of(ann)
    assert not world.rows(reports)


async def test_a_corrected_key_regrades_answers_standings_and_review_in_any_shuffle(world, ann, staff):
    await add(staff, "Ours")
    bob, letters = world.person("bob"), set()
    await choose(bob, "Variance")
    for _ in range(12):
        await world.wait(30)
        await choose(ann, "Bias")
        letters.add(world.last_served().typed_key)
    assert len(letters) > 1
    still_open = (await bob.slash("quiz", topic="general")).response
    lettered = world.last_served().lettered

    def standing():
        with world.database.reading() as connection:
            top = leaderboard(connection, ann.student, Period.ALL, world.now).top
            return [each.user for each in top], [
                card.missed for card in remember(connection, ann.student).cards
            ]

    assert standing() == ([bob.user.id], [True])
    await ann.slash("progress")  # so that the review cards are cached
    shown = await edit(staff, await home(staff, question="Ours"), key="Noise\n* Bias\nVariance")
    assert "regrades 13 past answers (12 to right, 1 to wrong)" in shown.content
    assert outcomes(world) == ["right"] + ["wrong"] * 12
    await staff.click(shown, "Save")
    assert outcomes(world) == ["wrong"] + ["right"] * 12
    assert standing() == ([ann.user.id], [False])
    await bob.click(still_open, next(letter for letter, choice in lettered if choice.text == "Bias"))
    assert outcomes(world)[-1] == "right"


@pytest.mark.parametrize(("button", "outcome"), [("Save", "right"), ("Save and regrade all", "wrong")])
async def test_a_new_wording_regrades_only_on_the_staffs_word(world, ann, staff, button, outcome):
    await add(staff, "What does bagging lower?")
    await choose(ann, "Variance")
    changes = {"prompt": "What does boosting lower?", "key": "Variance\n* Bias\nNoise"}
    shown = await edit(staff, await home(staff, question="bagging lower?"), **changes)
    assert "Asked earlier as\n- What does bagging lower?" in text_of(shown)
    await staff.click(shown, button)
    assert outcomes(world) == [outcome]


async def test_an_edit_never_overwrites_a_later_one(world, staff):
    await add(staff, "Ours")
    page = await home(staff, question="Ours")
    first, second = await edit(staff, page, prompt="First"), await edit(staff, page, prompt="Second")
    await staff.click(second, "Save")
    assert "changed or removed" in (await staff.click(first, "Save")).response.content
    assert await asked_of(staff) == {"Second"}


async def test_what_the_class_gets_wrong_and_its_results(world, ann, staff):
    await add(staff, "=cmd() is hard")
    await add(ann, "Private")
    await ann.click(ann_quiz := (await ann.slash("quiz", kind="truefalse")).response, "B")
    assert "Right" in text_of(ann_quiz)
    trickster = world.person("=1+1")
    for person in (trickster, world.person("bob")):
        await choose(person, "Bias")
        await choose(person, "Variance")
    outsider = world.person("outsider", server="other")
    await outsider.click((await outsider.slash("quiz", kind="truefalse")).response, "A")

    page = await home(staff)
    files = files_of(world, (await staff.click(page, "Download results")).response)
    table = {name: list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) for name, data in files.items()}
    assert [[row[0], *row[2:6]] for row in table["students.csv"][1:]] == [
        ["ann", "1", "1", "1", "1"],
        ["'=1+1", "2", "1", "1", "0"],
        ["bob", "2", "1", "1", "0"],
    ]
    assert [[row[0], *row[3:5]] for row in table["questions.csv"][1:]] == [
        ["'=cmd() is hard", "2", "0"],
        ["Bagging mainly lowers bias.", "1", "1"],
    ]
    await staff.click(page, "What goes wrong")
    assert "**2 of 2 wrong:** =cmd() is hard" in text_of(page)
    assert "Bagging mainly" not in text_of(page)


async def test_the_bank_downloads_whole_and_imports_again(world, staff):
    originals = [
        sample(kind, prompt=f"{kind} ![a patch](blue)", explanation="![why](red)") for kind in ENTRIES
    ]
    with world.database.writing() as connection:
        for now, question in enumerate(originals):
            owner = server_bank(staff.student.server)
            add_question(connection, owner, question, author=1, status=Status.APPROVED, now=now)
    files = files_of(world, (await staff.click(await home(staff), "Download bank")).response)
    elsewhere = world.visit(staff.user, server="other", staff=True)
    await elsewhere.click(await upload(elsewhere, "questions.yaml", files["questions.yaml"]), "Save")
    with world.database.reading() as connection:
        copies = questions_of(connection, server_bank(elsewhere.student.server), Status.APPROVED)
    assert [replace(kept.question, id=kept.question.kind.value) for kept in copies] == originals

    parts = bank_files("questions", originals, len(files["questions.yaml"]) // 2)
    assert len(parts) > 2
    assert sum(part.count(b"prompt:") for part in parts.values()) == len(originals)
