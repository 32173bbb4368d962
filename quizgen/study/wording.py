"""What a student reads during a quiz, as Markdown, so that the terminal and Discord say the same."""

from quizgen.questions.model import Kind, Question
from quizgen.render.markdown import escape
from quizgen.store.answers import Answer, Result

HEADLINES = {
    Result.RIGHT: "Right",
    Result.WRONG: "Not quite",
    Result.LATE: "Time is up",
    Result.SKIPPED: "Skipped",
}

INSTRUCTIONS = {
    Kind.SINGLE: "Choose one.",
    Kind.TRUEFALSE: "True or false?",
    Kind.MULTI: "Choose all that apply.",
    Kind.NUMERIC: "Give a number, a fraction or a calculation.",
    Kind.SHORT: "Give a word or short phrase.",
    Kind.ORDER: "Give all the letters in the right order.",
    Kind.CARD: "Think of your answer, then compare.",
}


def question_text(question: Question) -> str:
    """All that may be seen before the answer."""
    return _paragraphs(
        question.prompt, *(_labelled(letter, choice.text) for letter, choice in question.lettered)
    )


def solution_text(question: Question, answer: Answer | None = None) -> str:
    """The key and the worked solution, after what was wrong with this answer, if anything."""
    remarks = []
    if answer and answer.response and question.kind is not Kind.CARD:
        late = ", too late to count" if answer.result is Result.LATE else ""
        remarks.append(f"You answered {escape(' '.join(answer.response.split()))}{late}.")
        if answer.result is Result.WRONG:
            remarks.append(question.grade(answer.response).feedback)
    return _paragraphs(*remarks, _key_text(question), question.explanation)


def _key_text(question: Question) -> str:
    if question.kind is Kind.CARD:
        return question.key[0]
    if not question.choices:
        return f"**Answer:** {escape(question.typed_key) if question.number else question.typed_key}"
    texts = {letter: choice.text for letter, choice in question.lettered}
    right = [_labelled(letter, texts[letter]) for letter in question.typed_key.split(", ")]
    if len(right) == 1:
        return _labelled(f"Answer: {question.typed_key}", texts[question.typed_key])
    return _paragraphs(f"**Answer: {question.typed_key}**", *right)


def _labelled(label: str, text: str) -> str:
    # A table, list or block of code only stays one if it starts its own line.
    return f"**{label}.**\n\n{text}" if "\n" in text.strip() else f"**{label}.** {text}"


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(text.strip("\n") for text in texts if text.strip())
