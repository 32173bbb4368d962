import io
from fractions import Fraction

import PIL.Image
import pytest

from quizgen.errors import QuizgenError
from quizgen.questions.images import image_of
from quizgen.questions.model import Choice, Kind, NumberKey, Question, WrongNumber
from quizgen.render import compiler
from quizgen.render.validation import check_typesets, typesetting_faults


def question(id="q", prompt="Why?", **fields):
    return Question(id=id, kind=Kind.CARD, prompt=prompt, **{"key": ("So.",), **fields})


def showing(id, data):
    image = image_of(data)
    return question(id, f"![The tree]({image.name})", images=(image,))


def raster(format, size=(40, 30), mode="RGB"):
    file = io.BytesIO()
    PIL.Image.new(mode, size).save(file, format)
    return file.getvalue()


@pytest.mark.parametrize(
    "fields",
    [
        {"prompt": r"$\nope$"},
        {"explanation": r"$\nope$"},
        {"key": (r"$\nope$",)},
        {"choices": (Choice("a", r"$\nope$"),)},
        {"choices": (Choice("a", "A", why=r"$\nope$"),)},
        {"number": NumberKey(Fraction(1), Fraction(0), "1", wrong=(WrongNumber(Fraction(2), r"$\nope$"),))},
    ],
)
def test_a_fault_in_any_text_names_the_question_and_the_command(fields):
    with pytest.raises(QuizgenError, match=r"Question oob: .*\\nope"):
        check_typesets(question("oob", **fields))


def test_only_the_faulty_images_of_a_batch_are_named():
    faults = typesetting_faults(
        [
            *(showing(format, raster(format)) for format in ("PNG", "JPEG", "GIF", "WEBP")),
            showing("cut", raster("PNG")[:50]),
            showing("drawing", b"<svg><g></svg>"),
            showing("huge", raster("PNG", (8000, 8000), "1")),
            question("absent", "![The tree](gone.png)"),
            question("matrix", r"$\begin{pmatrix}1&2\end{pmatrix}$"),
        ]
    )
    assert faults.keys() == {"cut", "drawing", "huge", "absent"}
    assert all('"The tree"' in fault for fault in faults.values())


def test_ordinary_questions_and_rare_characters_pass_without_typst(monkeypatch):
    monkeypatch.delattr(compiler, "run")
    assert typesetting_faults([question(prompt="Is \U0010fff0 $\\frac{1}{2}$?")]) == {}
