import pytest

from quizgen.bank.saving import to_yaml
from quizgen.store import banks, tables
from quizgen.store.drafts import DRAFT_DAYS
from quizgen.store.tables.classes import drafts
from tests.bot.adding import CARDS, CHOICES, add, asked_of, preview, upload
from tests.bot.world import files_of, form_values, labels, text_of
from tests.samples import bank_of, png, sample

KEYS = {
    "single": CHOICES,
    "multi": "* Gini\n* Entropy\nDepth",
    "truefalse": "False",
    "numeric": "3/8 ± 0.01",
    "short": "pasting\nsubagging",
    "order": "1. Grow\n2. Prune\n3. Predict",
    "card": "To lower\nits variance",
}


@pytest.mark.parametrize("kind", KEYS)
async def test_each_kind_is_previewed_saved_and_asked_at_once(world, ann, kind):
    form = await ann.slash("add", topic="My topic")
    shown = (
        await ann.submit(form, kind=kind, prompt="New?", key=KEYS[kind], explanation="Because.")
    ).response
    assert shown.ephemeral
    assert "Because." in text_of(shown)
    assert not world.rows(tables.bank_questions)
    await ann.click(shown, "Save")
    assert "your personal bank" in shown.content
    assert "New?" in text_of((await ann.slash("quiz", topic="my-topic")).response)
    assert world.last_served().kind == kind
    assert not world.rows(drafts)


async def test_who_is_asked_depends_on_who_saved_and_where(world, ann):
    staff, bob = world.person("staff", staff=True), world.person("bob")
    await add(ann, "Private")
    await add(ann, "Offered", button="Offer to the server")
    await add(staff, "Ours")
    await add(staff, "Staff only", button="Save for me only")
    assert await asked_of(ann) == {"Private", "Ours"}
    assert await asked_of(bob) == {"Ours"}
    assert await asked_of(staff) == {"Ours", "Staff only"}
    assert await asked_of(world.visit(ann.user, server="other")) == {"Private"}
    in_private = await preview(world.visit(ann.user, server=None), "Another")
    assert labels(in_private) == ["Save", "Edit", "Topic: General", "Discard"]


async def test_staff_who_lose_the_permission_before_saving_only_offer(world):
    staff = world.person("staff", staff=True)
    shown = await preview(staff, "Ours")
    world.demote(staff)
    await staff.click(shown, "Save")
    assert "Offered 1 question" in shown.content


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"key": "Variance\nBias"}, "Put a"),
        ({"prompt": r"What is $\nosuch{x}$?"}, "nosuch"),
        ({"prompt": "See ![it](https://example.com/a.png)"}, "nothing is fetched"),
        ({"image": ("figure.png", b"not a picture")}, "not a PNG"),
    ],
)
async def test_a_fault_is_named_and_the_draft_outlives_it_and_a_restart(world, ann, change, cause):
    typed = {"kind": "multi", "prompt": "New?", "key": CHOICES, "explanation": "Because."} | change
    shown = (await ann.submit(await ann.slash("add"), **typed)).response
    assert cause in text_of(shown)
    assert labels(shown) == ["Edit", "Discard"]
    await world.restart()
    form = await ann.click(shown, "Edit")
    typed.pop("image", None)
    assert form_values(form) == typed
    await ann.submit(form, **typed | {"prompt": "New?", "key": CHOICES})
    await ann.click(shown, "Save")
    assert await asked_of(ann) == {"New?"}


async def test_an_image_is_known_by_its_bytes_and_survives_an_edit(world, ann):
    shown = await preview(ann, "What is this?", key="no mark\nat all", image=("notes.txt", png()))
    form = await ann.click(shown, "Edit")
    await ann.submit(form, **form_values(form) | {"key": CHOICES})
    assert files_of(world, shown)["picture-1.png"].startswith(b"\x89PNG")
    await ann.submit(await ann.click(shown, "Topic: General"), topic="Pictures", difficulty="hard")
    await ann.click(shown, "Save")
    await ann.slash("quiz", topic="pictures")
    assert world.last_served().images[0].data == png()
    assert world.last_served().difficulty == "hard"


async def test_a_duplicate_is_refused_but_tells_nothing_of_other_peoples_questions(world, ann):
    bob = world.person("bob")
    await add(bob, "Secret")
    await add(bob, "Waiting", button="Offer to the server")
    assert "Saved 1" in (await add(ann, "Secret")).content
    assert "Offered 1" in (await add(ann, "Waiting", button="Offer to the server")).content
    for prompt, button in (("secret", "Save"), ("Waiting", "Offer to the server")):
        again = await preview(ann, prompt)
        assert "there already" in (await ann.click(again, button)).response.content
        assert "Edit" in labels(again)


async def test_drafts_are_discarded_or_expire(world, ann):
    first, second = await preview(ann, "One"), await preview(ann, "Two")
    await ann.click(first, "Discard")
    await world.wait(DRAFT_DAYS * 86400 - 1)
    assert len(world.rows(drafts)) == 1
    await world.wait(2)
    assert not world.rows(drafts)
    assert "days old" in (await ann.click(second, "Save")).response.content


async def test_a_file_is_previewed_saved_once_and_can_be_taken_back(world, ann):
    shown = await upload(ann, "deck.csv", CARDS + b"No back,\n")
    assert "3 new questions" in text_of(shown)
    assert "1 skipped" in text_of(shown)
    await world.restart()
    await ann.click(shown, "Save")
    assert await asked_of(ann) == {"What is bagging?", "What is a stump?", "What is a knot?"}
    again = await upload(ann, "deck.csv", CARDS)
    assert "left out there: 3" in text_of(again)
    await ann.click(again, "Save")
    assert "3 duplicates" in again.content
    await ann.click(shown, "Delete them again")
    assert not await asked_of(ann)


@pytest.mark.parametrize("bot_bank", [bank_of(sample())])
async def test_a_students_cards_reach_their_review(world, ann):
    await ann.click(await upload(ann, "deck.csv", CARDS), "Save")
    await ann.slash("review")
    assert banks.is_personal(world.last_served().id)


async def test_a_file_cannot_fish_for_a_key_or_bring_in_reserved_questions(world, ann):
    guess = sample("numeric", answer="0.9")
    secret = sample("short", prompt="The final's first question", reserved="true")
    shown = await upload(ann, "guess.yaml", to_yaml([guess, secret]).encode())
    assert "0.375" not in text_of(shown)
    assert "final" not in text_of(shown)
    assert "1 reserved question" in text_of(shown)
    await ann.click(shown, "Offer to the server")
    assert not world.rows(tables.bank_questions)


async def test_a_file_that_cannot_be_read_gets_a_reason(ann):
    assert "is a PDF" in (await upload(ann, "notes.pdf", b"%PDF-1.7")).content


async def test_too_many_offers_are_refused_and_the_draft_kept(world, ann, monkeypatch):
    monkeypatch.setattr(banks, "MAX_OFFERS", 2)
    shown = await upload(ann, "deck.csv", CARDS)
    assert "waiting for approval" in (await ann.click(shown, "Offer to the server")).response.content
    await ann.click(shown, "Save")
    assert len(await asked_of(ann)) == 3
