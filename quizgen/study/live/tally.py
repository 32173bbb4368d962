"""How a room answered one question. Typed text is never repeated, as the whole room will see this."""

from collections import Counter
from collections.abc import Mapping

from quizgen.questions.model import Kind, Question
from quizgen.render.bars import Bar

_MOST_WRONG_BARS = 4


def tally(question: Question, counts: Mapping[str, int]) -> list[Bar]:
    """From how often each response was given: a bar for each choice, or for the key and the common misses."""
    letters = {choice.id: letter for letter, choice in question.lettered}
    right = 0
    wrong: Counter[str] = Counter()
    for response, count in counts.items():
        verdict = question.grade(response)
        chosen = [letters[choice] for choice in verdict.chosen]
        if verdict.outcome == "right":
            right += count
        elif chosen:
            wrong[", ".join(chosen if question.kind is Kind.ORDER else sorted(chosen))] += count
        else:
            wrong[verdict.mistake] += count
    if question.kind in (Kind.SINGLE, Kind.TRUEFALSE):
        return [
            Bar(letter, right, right=True) if letter == question.typed_key else Bar(letter, wrong[letter])
            for letter in letters.values()
        ]
    common = [Bar(label, count) for label, count in wrong.most_common() if label][:_MOST_WRONG_BARS]
    bars = [
        Bar("Accepted" if question.kind is Kind.SHORT else question.typed_key, right, right=True),
        *common,
    ]
    if others := wrong.total() - sum(bar.count for bar in common):
        bars.append(Bar("Other answers", others))
    return bars
