import asyncio

from quizgen_bot.gathering import Gatherer


async def test_what_arrives_during_one_batch_forms_the_next_and_a_failure_stays_with_its_batch():
    batches, go = [], asyncio.Event()

    async def work(key, items):
        batches.append((key, items))
        await go.wait()
        return [10 // item for item in items]

    gatherer = Gatherer(work)
    failing = gatherer.put("room", 0)
    await asyncio.sleep(0)
    later = [gatherer.put("room", item) for item in (1, 2, 5)]
    go.set()
    await gatherer.settle("room")
    assert isinstance(failing.exception(), ZeroDivisionError)
    assert [each.result() for each in later] == [10, 5, 2]
    assert batches == [("room", [0]), ("room", [1, 2, 5])]
    assert await gatherer.put("room", 10) == 1
