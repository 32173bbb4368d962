"""Every package here is read by Anki's own library."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from anki.collection import Collection, ExportAnkiPackageOptions, ImportAnkiPackageRequest

from quizgen.formats.exporting import export_questions
from quizgen.formats.variants import draw_variants
from tests.formats.reading import read
from tests.formats.writers.exported import TRICKY, TRICKY_HTML
from tests.samples import ENTRIES, sample

NOON = 1_750_000_000


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def load(anki, questions, now=NOON):
    path = Path(anki.path).with_name("deck.apkg")
    path.write_bytes(export_questions(questions, "anki", now=now).data)
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))
    return [anki.get_card(id) for id in anki.find_cards("", order="c.due, c.id")]


def sides(card):
    output = card.render_output()
    return output.question_text, output.answer_text.partition('<hr id="answer">')[2]


def words(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def test_every_kind_is_one_card_with_its_key_on_the_back(anki):
    cards = {card.note()["Kind"]: card for card in load(anki, map(sample, ENTRIES))}
    assert cards.keys() == ENTRIES.keys()
    for kind, card in cards.items():
        answer = sample(kind).answer
        assert all(text in sides(card)[1] for text in ([answer] if isinstance(answer, str) else answer))
        assert "Worked solution." in sides(card)[1]
    assert re.findall("Grow|Prune|Predict", sides(cards["order"])[1]) == ["Grow", "Prune", "Predict"]
    assert "Select all" in sides(cards["multi"])[0]
    assert anki.decks.name(cards["card"].did).startswith("quizgen::")
    assert anki.fix_integrity()[1]


def test_the_letter_on_the_back_is_the_right_choices_on_the_front_and_varies(anki):
    letters = set()
    for card in load(anki, [sample(id=f"q{number}") for number in range(30)]):
        front, back = map(words, sides(card))
        assert back.startswith(f"{back[0]} Those grown without it")
        assert f"{back[0]} Those grown without it" in front
        letters.add(back[0])
    assert len(letters) > 1


@pytest.mark.parametrize("kind", ENTRIES)
def test_a_front_shows_no_key_id_or_concept(anki, kind):
    question = replace(
        sample(kind, id="telling-id", tags=["telling-tag"]), concepts=("telling-concept",), seed=1
    )
    (card,) = load(anki, [question])
    front = sides(card)[0]
    assert not re.search("telling|Worked|seen it|0.375|pasting|variance|False", front)
    assert not any(choice.id in front for choice in question.choices if kind != "truefalse")


def test_a_front_is_the_same_whichever_choice_is_right(anki):
    question = replace(sample(), seed=1)
    first, second = load(anki, [question, replace(question, id="other", key=(question.choices[1].id,))])
    assert sides(first)[0] == sides(second)[0]
    assert sides(first)[1] != sides(second)[1]


def test_a_later_export_updates_the_notes_and_keeps_their_progress(anki, bank):
    def questions(seed, answer):
        return [sample("short", answer=[answer]), *draw_variants([bank.entry("split-gini")], 3, seed)[0]]

    before = load(anki, questions(1, "pasting"))
    backs = {card.id: sides(card)[1] for card in before}
    anki.sched.set_due_date(list(backs), "30")
    note_types = len(anki.models.all())
    after = load(anki, questions(2, "subagging"), now=NOON + 60)
    assert anki.note_count() == 4
    assert len(anki.models.all()) == note_types
    assert all(sides(card)[1] != backs[card.id] and card.due >= 30 for card in after)


def test_another_topics_question_with_the_same_id_is_not_overwritten(anki):
    load(anki, [sample(id="q1")])
    assert len(load(anki, [sample("short", id="q1", topic="history")], now=NOON + 60)) == 2


def test_a_generators_variants_do_not_come_in_a_row(anki, bank):
    variants, _ = draw_variants([bank.entry("split-gini")], 2, seed=1)
    twins = [replace(variant, id="twin", prompt="Twin") for variant in variants]
    cards = load(anki, [*variants, *twins])
    assert ["Twin" in sides(card)[0] for card in cards] == [False, True, False, True]


def test_pictures_arrive_and_maths_is_mathjax(anki):
    (card,) = load(anki, [sample(prompt=f"{TRICKY} ![tree](red)", explanation="![answer](blue)")])
    assert TRICKY_HTML in sides(card)[0]
    check = anki.media.check()
    assert (list(check.missing), list(check.unused)) == ([], [])
    assert len(list(Path(anki.media.dir()).iterdir())) == 2


def test_text_that_anki_would_obey_stays_text(anki):
    (card,) = load(anki, [sample("card", prompt="[sound:a.mp3] [latex]x[/latex] [[type:Answer]] {{Answer}}")])
    assert not card.question_av_tags()
    assert not re.search(r"<img|\[\[type:|variance", card.question())
    assert "{{Answer}}" in card.question()


def test_no_copy_of_the_keys_is_left_on_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    export_questions([sample()], "anki")
    assert not list(tmp_path.iterdir())


def test_a_deck_that_has_been_through_anki_comes_back_unless_an_edit_spoilt_a_key(anki, tmp_path):
    cards = {card.note()["Kind"]: card for card in load(anki, map(sample, ENTRIES))}
    for kind in ("single", "numeric"):
        note = cards[kind].note()
        note["Answer"] = "0.5"
        anki.update_note(note)
    path = tmp_path / "back.apkg"
    anki.export_anki_package(out_path=str(path), options=ExportAnkiPackageOptions(), limit=None)
    reading = read(path.read_bytes(), path.name)
    assert ["edited in Anki" in skipped.reason for skipped in reading.skipped] == [True, True]
    assert {question.kind for question in reading.questions} == ENTRIES.keys() - {"single", "numeric"}
