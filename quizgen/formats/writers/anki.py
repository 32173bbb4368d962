"""An Anki package: a deck for each topic, and a note for each question and variant."""

import html
import itertools
import json
import re
import sqlite3
from contextlib import closing
from functools import partial

from quizgen.formats.anki_note_type import FIELDS, FIXED_ORDER, rows_html
from quizgen.formats.batch import Batch, digest
from quizgen.formats.flashcards import SELECT_ALL, TRUE_OR_FALSE
from quizgen.formats.packing import zip_bytes
from quizgen.formats.typed_keys import as_shown, key_window
from quizgen.formats.web_pages import WebPages
from quizgen.questions.model import Kind, Question
from quizgen.render.markdown import printable

TITLE = "an Anki package"
SUFFIX = ".apkg"
NEXT_STEP = "In Anki, choose File, then Import. A later export updates these notes and keeps your progress."

_FRONT = """{{Question}}
{{#Instruction}}<p class="aside">{{Instruction}}</p>{{/Instruction}}
<div class="part">{{Choices}}</div>"""
_BACK = """{{FrontSide}}
<hr id="answer">
<div class="key">{{Answer}}</div>
{{#Tolerance}}<p class="aside">Right: {{Tolerance}}</p>{{/Tolerance}}
<div class="part">{{Explanation}}</div>
{{#Mistakes}}<p class="aside">Feedback on other answers</p>{{Mistakes}}{{/Mistakes}}"""
_STYLE = """.card { font: 19px/1.45 sans-serif; text-align: left; }
.card { max-width: 40em; margin: 1em auto; padding: 0 1em; }
.row { display: flex; align-items: baseline; gap: 0.6em; margin: 0.4em 0; }
.row b:empty { display: none; }
.row p:first-child { margin-top: 0; }
.part { margin-top: 1em; }
.key { border-left: 4px solid #2e9e5b; padding-left: 0.7em; }
.aside { opacity: 0.7; font-size: 0.85em; }
img { max-width: 100%; background: white; }
table { border-collapse: collapse; margin: 0.6em 0; }
th { border-bottom: 1px solid; }"""
# Anki would play, speak, run LaTeX on or ask to type what follows these brackets.
_COMMAND = re.compile(r"\[(?=sound:|anki:|type:|/?(?:latex|\$\$?)\])", re.IGNORECASE)


def write(batch: Batch) -> bytes:
    import genanki

    note_type = genanki.Model(
        _number_for("note type"),
        "quizgen question",
        fields=[{"name": name} for name in FIELDS],
        templates=[{"name": "Question", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    pages = WebPages("")
    decks = []
    for topic in batch.topics:
        decks.append(genanki.Deck(_number_for("deck", topic.name), f"quizgen::{topic.title}"))
        # New cards come in this order, so one generator's variants do not come in a row.
        for position, variant in enumerate(sorted(topic.variants, key=lambda variant: variant.number), 1):
            question = variant.question
            fields = _fields(question, pages, batch)
            texts = [_COMMAND.sub("&#91;", printable(fields.get(name, ""))) for name in FIELDS]
            tags = ["-".join(printable(tag).split()) for tag in (*question.concepts, *question.tags)]
            note = genanki.Note(
                note_type, texts, tags=dict.fromkeys(tags), guid=variant.lasting_id, due=position
            )
            decks[-1].add_note(note)
            if variant.number > 1:
                batch.note(question, "Anki draws nothing at random, so each variant is a card of its own")
    # genanki's own way to a file would leave a copy of the keys in the temporary folder.
    with closing(sqlite3.connect(":memory:")) as database:
        ids = itertools.count(int(batch.now * 1000))
        genanki.Package(decks).write_to_db(database.cursor(), batch.now, ids)
        database.commit()
        collection = database.serialize()
    media = json.dumps(dict(enumerate(pages.files))).encode()
    pictures = {str(number): data for number, data in enumerate(pages.files.values())}
    return zip_bytes({"collection.anki2": collection, "media": media, **pictures})


def _fields(question: Question, pages: WebPages, batch: Batch) -> dict[str, str]:
    to_html = partial(pages.html, question)
    fields = {
        "Question": to_html(question.prompt),
        "Instruction": _instruction(question),
        "Explanation": to_html(question.explanation),
        "Kind": question.kind.value + FIXED_ORDER * (not question.shuffle),
    }
    if key := question.number:
        accepted, unit = key_window(question, batch), "%" * key.percent
        fields["Answer"] = html.escape(key.shown)
        if accepted.tolerance != "0":
            fields["Tolerance"] = f"{accepted.value}{unit} ± {accepted.tolerance}"
        fields["Mistakes"] = rows_html(
            (as_shown(wrong.value, key), to_html(wrong.why or wrong.mistake)) for wrong in key.wrong
        )
    elif question.kind is Kind.SHORT:
        texts = enumerate(map(html.escape, question.key))
        fields["Answer"] = rows_html(("or" if place else "", text) for place, text in texts)
    elif question.kind is Kind.CARD:
        fields["Answer"] = to_html(question.key[0])
    elif question.kind is Kind.TRUEFALSE:
        fields["Answer"] = str(question.answer)
    else:
        texts_by_letter = {letter: to_html(choice.text) for letter, choice in question.lettered}
        fields["Choices"] = rows_html(texts_by_letter.items())
        fields["Answer"] = rows_html(
            (letter, texts_by_letter[letter]) for letter in question.typed_key.split(", ")
        )
        fields["Mistakes"] = rows_html(
            (letter, to_html(choice.why)) for letter, choice in question.lettered if choice.why
        )
    return fields


def _instruction(question: Question) -> str:
    """A card has no tick boxes to show how it is answered, so it says so unless its prompt does."""
    if question.kind is Kind.MULTI and not SELECT_ALL.search(question.prompt):
        return "Select all that apply."
    if question.kind is Kind.TRUEFALSE and not TRUE_OR_FALSE.search(question.prompt):
        return "True or false?"
    return "Put these in order." if question.kind is Kind.ORDER else ""


def _number_for(*names: str) -> int:
    return int(digest(*names)[:11], 16)
