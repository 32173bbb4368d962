import asyncio

from quizgen.store.quizzes import Planned
from quizgen_bot.drawing import Drawer


async def test_a_question_that_is_wanted_now_overtakes_those_drawn_ahead(world, bank, monkeypatch):
    plan, begun, go = [Planned("node-gini", seed) for seed in range(6)], [], asyncio.Event()

    async def draw(_entry, planned):
        begun.append(planned.seed)
        if planned is not plan[-1]:
            await go.wait()
        return planned.seed

    drawer = Drawer(world.bot)
    monkeypatch.setattr(drawer, "_draw", draw)
    for planned in plan:
        drawer.draw_ahead(bank, planned)
    await asyncio.sleep(0)
    assert await drawer.draw(bank, plan[-1]) == 5
    go.set()
    assert [await drawer.draw(bank, planned) for planned in plan[:-1]] == [0, 1, 2, 3, 4]
    assert begun == [0, 1, 5, 2, 3, 4]
