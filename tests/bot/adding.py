"""Adding questions through /add, for the tests of what becomes of them."""

from quizgen.store.library import is_built_in

CHOICES = "* Variance\nBias :: Each tree keeps its bias.\nNoise"
CARDS = b"Front,Back\nWhat is bagging?,Averaging\nWhat is a stump?,One split\nWhat is a knot?,A join\n"


async def preview(person, prompt, **fields):
    typed = {"kind": "single", "prompt": prompt, "key": CHOICES} | fields
    return (await person.submit(await person.slash("add"), **typed)).response


async def add(person, prompt, button="Save", **fields):
    """Its topic is `general`."""
    shown = await preview(person, prompt, **fields)
    await person.click(shown, button)
    return shown


async def upload(person, name, data, **options):
    return (await person.slash("add", file=(name, data), **options)).response


async def asked_of(person):
    """The prompts of the added questions that this person can be asked."""
    bank = await person.world.bot.bank_for(person.student)
    return {entry.question.prompt for entry in bank.written if not is_built_in(entry.id)}
