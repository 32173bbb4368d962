import logging

import pytest
import simcord

from tests.bot.world import World
from tests.samples import bank_of


@pytest.fixture
def bot_bank():
    """The operator's bank. Override it in a module, or parametrize it in a test."""
    return bank_of()


@pytest.fixture
async def world(database, bot_bank, caplog):
    """A running bot. The test fails if it logs an error: clear `caplog` after one that is meant."""
    world = World(database, bot_bank)
    world.env = simcord.Env(world.new_bot(), settle_timeout=30)
    await world.env.start()
    yield world
    await world.env.shutdown()
    world.bot.workers.close()
    world.env.raise_errors()
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def ann(world):
    return world.person("ann")
