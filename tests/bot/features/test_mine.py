from tests.bot.adding import add, asked_of, upload
from tests.bot.world import labels, text_of


def menu(message):
    (part,) = message.components[0]["components"]
    return {option["label"]: option["value"] for option in part["options"]}


async def test_one_question_of_many_is_found_and_deleted_from_anywhere(world, ann):
    cards = "Front,Back\n" + "".join(f"What is term {n}?,Meaning {n}\n" for n in range(30))
    await ann.click(await upload(ann, "cards.csv", cards.encode()), "Save")
    in_private = world.visit(ann.user, server=None)
    page = (await in_private.slash("mine")).response
    await in_private.click(page, "Next")
    assert (page.content, labels(page)) == ("Questions 26 to 30 of 30.", ["Previous"])

    page = (await ann.slash("mine", question="TERM 27")).response
    await ann.actor.select(page, [menu(page)["What is term 27?"]])
    assert page.ephemeral
    assert "Meaning 27" in text_of(page)
    await ann.click(page, "Delete")
    assert await asked_of(ann) == {f"What is term {n}?" for n in range(30) if n != 27}


async def test_only_ones_own_personal_questions_are_listed(world, ann):
    staff = world.person("staff", staff=True)
    await add(staff, "Ours")
    await add(ann, "Offered", button="Offer to the server")
    await add(ann, "Mine")
    assert list(menu((await ann.slash("mine")).response)) == ["Mine"]
    assert "is empty" in (await staff.slash("mine")).response.content
    assert "No question" in (await staff.slash("mine", question="Mine")).response.content
