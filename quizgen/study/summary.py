"""The score of a finished quiz, and what to revise."""

from collections import Counter
from collections.abc import Sequence

from quizgen.bank.syllabus import syllabus
from quizgen.render.markdown import escape
from quizgen.store.answers import Answer, Result

_MOST_TOPICS = 12
_MOST_NAMED = 5


def summary_text(answers: Sequence[Answer]) -> str:
    """Markdown: the score, then the topics with a miss, weakest first, then the named mistakes."""
    if not answers:
        return "No questions answered."
    right = sum(answer.result is Result.RIGHT for answer in answers)
    parts = [f"**Score: {right}/{len(answers)}** ({right / len(answers):.0%})"]
    by_topic: dict[str, list[Answer]] = {}
    for answer in answers:
        by_topic.setdefault(answer.served.question.topic, []).append(answer)
    weak = sorted((each for each in by_topic.values() if _share_right(each) < 1), key=_share_right)
    if weak:
        parts += ["**To revise**", "\n".join(_topic_line(each) for each in weak[:_MOST_TOPICS])]
    else:
        parts.append("Nothing to revise this time.")
    if mistakes := Counter(answer.mistake for answer in answers if answer.mistake):
        lines = (f"- {escape(name)}" for name, _ in mistakes.most_common(_MOST_NAMED))
        parts += ["**Mistakes to watch for**", "\n".join(lines)]
    return "\n\n".join(parts)


def _share_right(answers: Sequence[Answer]) -> float:
    return sum(answer.result is Result.RIGHT for answer in answers) / len(answers)


def _topic_line(answers: Sequence[Answer]) -> str:
    missed = [answer.served.question for answer in answers if answer.result is not Result.RIGHT]
    concepts = Counter(concept for question in missed for concept in question.concepts)
    line = f"{syllabus().title(missed[0].topic)}: {len(answers) - len(missed)} of {len(answers)} right"
    named = ", ".join(concept.replace("-", " ") for concept, _ in concepts.most_common(_MOST_NAMED))
    return "- " + escape(f"{line} ({named})" if named else line)
