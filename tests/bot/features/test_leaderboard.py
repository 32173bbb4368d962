from tests.bot.world import text_of
from tests.study.history import DAY


async def score(world, person, *kinds):
    for kind in kinds:
        await person.answer((await person.slash("quiz", kind=kind)).response, world.last_served().typed_key)


async def board(person, **options):
    return (await person.slash("leaderboard", **options)).response


async def test_the_week_and_all_time_are_one_click_apart_and_keep_to_their_server(world, ann):
    bob = world.person("bob")
    await score(world, ann, "single", "short", "single")
    await world.wait(7 * DAY)
    await score(world, bob, "single")
    message = await board(ann)
    assert f"` 1` <@{bob.user.id}> 1 point\nYou have no points" in text_of(message)
    await ann.click(message, "All time")
    assert f"` 1` <@{ann.user.id}> 2 points\n` 2` <@{bob.user.id}> 1 point" in text_of(message)
    assert "<@" not in text_of(await board(world.visit(ann.user, server="other"), period="all"))
    assert message.ephemeral
    assert world.bot.allowed_mentions.to_dict() == {"parse": []}


async def test_opting_out_hides_a_student_from_everyone_until_they_opt_back_in(world, ann):
    bob = world.person("bob")
    await score(world, ann, "single", "short")
    await score(world, bob, "single")
    message = await board(ann)
    await ann.click(message, "Opt out")
    await world.restart()
    seen = text_of(await board(bob))
    assert str(ann.user.id) not in seen
    assert "You are number 1 of 1" in seen
    await ann.click(message, "Opt back in")
    assert f"<@{ann.user.id}> 2 points" in text_of(await board(bob))
