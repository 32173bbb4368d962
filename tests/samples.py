"""One small question of each kind. Every key and explanation holds a word that no prompt does."""

import io

from PIL import Image

from quizgen.bank.bank import Bank
from quizgen.questions.written import build_question

ENTRIES = {
    "single": {
        "prompt": "Which trees vote on a row's out-of-bag prediction?",
        "choices": [
            {"right": "Those grown without it"},
            {"wrong": "Those grown with it", "why": "They have seen it.", "mistake": "In-bag for out-of-bag"},
            {"wrong": "The deepest ones"},
        ],
    },
    "multi": {
        "prompt": "Which measure impurity?",
        "choices": [{"right": "Gini"}, {"right": "Entropy"}, {"wrong": "Depth"}],
    },
    "truefalse": {"prompt": "Bagging mainly lowers bias.", "answer": "false"},
    "numeric": {"prompt": "A node holds 3 cats and 1 dog. What is its Gini impurity?", "answer": "0.375"},
    "short": {"prompt": "Bagging without replacement is called ____.", "answer": ["pasting"]},
    "order": {"prompt": "Put the steps in order.", "answer": ["Grow", "Prune", "Predict"]},
    "card": {"prompt": "Why prune a tree?", "answer": "To lower its variance"},
}


def png(colour="red"):
    data = io.BytesIO()
    Image.new("RGB", (40, 30), colour).save(data, "png")
    return data.getvalue()


def sample(kind="single", **changes):
    """Its id is its kind. An image such as `![alt](blue)` is a patch of that colour."""
    entry = {"id": kind, "kind": kind, "topic": "trees", "explanation": "Worked solution.", **ENTRIES[kind]}
    return build_question(entry | changes, image=png)


def bank_of(*questions):
    """With no arguments, one question of each kind."""
    return Bank([]).plus(questions or map(sample, ENTRIES))
