"""Which entries of the bank fill a blueprint's sections."""

from collections.abc import Sequence
from random import Random

from quizgen.bank.bank import Bank
from quizgen.bank.entries import Entry, Written
from quizgen.bank.selection import Selection, pick
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import MAX_QUESTIONS, Blueprint, SectionPlan


def choose_entries(blueprint: Blueprint, bank: Bank, rng: Random) -> list[list[Entry]]:
    """The entries of each section. Everything that the bank is short of is reported at once."""
    sections = blueprint.sections
    if (total := sum(section.size for section in sections)) > MAX_QUESTIONS:
        raise QuizgenError(f"The exam would have {total:,} questions, and the limit is {MAX_QUESTIONS}.")
    pools = _pools(blueprint, bank)
    chosen: list[list[Entry]] = [[] for _ in sections]
    # The section with the least to spare chooses first.
    for place in sorted(range(len(sections)), key=lambda place: len(pools[place]) - sections[place].size):
        taken = [entry for entries in chosen for entry in entries]
        if sections[place].selection.ids:  # a generator that is named comes up, however often it has already
            taken = [entry for entry in taken if isinstance(entry, Written)]
        chosen[place] = pick(pools[place], sections[place].size, rng, taken)
        while len(chosen[place]) < sections[place].size and _trade(place, pools, chosen, {place}):
            pass
    faults = []
    for section, pool, entries in zip(sections, pools, chosen, strict=True):
        if not entries or (len(entries) < section.size and (section.count or section.selection.ids)):
            faults.append(_shortfall(section, blueprint.topics, len(pool), len(entries)))
        elif section.selection.ids:
            entries[:] = _as_listed(entries, list(section.selection.ids))
    if faults:
        raise QuizgenError("\n".join(faults))
    return chosen


def _pools(blueprint: Blueprint, bank: Bank) -> list[list[Entry]]:
    on_topic = {entry.id: entry for entry in bank.select(Selection(topics=blueprint.topics, reserved=True))}
    pools, faults = [], []
    for section in blueprint.sections:
        try:
            pools.append(_pool(section, bank, on_topic))
        except QuizgenError as error:
            faults.append(f"{section.place}: {error}" if section.place else str(error))
    if faults:
        raise QuizgenError("\n".join(faults))
    return pools


def _pool(section: SectionPlan, bank: Bank, on_topic: dict[str, Entry]) -> list[Entry]:
    pool = [
        entry.about(shared)
        for entry in bank.select(section.selection)
        if entry.id in on_topic and section.generated in (None, not isinstance(entry, Written))
        if (shared := [name for name in entry.concepts if name in on_topic[entry.id].concepts])
        or not entry.concepts
    ]
    found = {entry.id for entry in pool}
    if unfit := [id for id in section.selection.ids if id not in found]:
        raise QuizgenError(f"The topic, kind or other filter rules out what is named: {', '.join(unfit)}.")
    return pool


def _trade(place: int, pools: list[list[Entry]], chosen: list[list[Entry]], asked: set[int]) -> bool:
    """Get a section one more entry: a free one, or one from a section that can itself get another."""
    used = {entry.id for entries in chosen for entry in entries if isinstance(entry, Written)}
    if free := next((entry for entry in pools[place] if entry.id not in used), None):
        chosen[place].append(free)
        return True
    wanted = {entry.id for entry in pools[place]}
    for other, entries in enumerate(chosen):
        entry = next((entry for entry in entries if entry.id in wanted), None)
        if entry and other not in asked:
            asked.add(other)
            if _trade(other, pools, chosen, asked):
                entries.remove(entry)
                chosen[place].append(entry)
                return True
    return False


def _as_listed(entries: list[Entry], ids: list[str]) -> list[Entry]:
    """In the order of `ids`, and then the repeats in that order."""
    rounds = [sum(other is entry for other in entries[:place]) for place, entry in enumerate(entries)]
    ranked = sorted(zip(rounds, entries, strict=True), key=lambda pair: (pair[0], ids.index(pair[1].id)))
    return [entry for _, entry in ranked]


def _shortfall(section: SectionPlan, topics: Sequence[str], fitting: int, found: int) -> str:
    wanted = section.selection
    filters = {
        "course": wanted.courses,
        "topic": wanted.topics,
        "concept": wanted.concepts,
        "kind": wanted.kinds,
        "difficulty": wanted.difficulties,
        "id": wanted.ids,
        "kept to": topics,
    }
    asked = "; ".join(f"{name} {', '.join(values)}" for name, values in filters.items() if values)
    name = f"section '{section.title}'" if section.title else "this section"
    who = f"{section.place}: {name}" if section.place else "The exam"
    elsewhere = f", of which other sections need {fitting - found}" if fitting > found else ""
    return (
        f"{who} needs {section.size} question{'s' * (section.size > 1)}{f' ({asked})' * bool(asked)}, "
        f"but the bank has {fitting}{elsewhere}: {section.size - found} short."
    )
