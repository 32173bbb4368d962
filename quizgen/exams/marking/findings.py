"""What the marker should be told, in sentences that suit both the terminal and the report."""

import re
from collections import Counter
from textwrap import shorten

from quizgen.exams.marking.analysis import Analysis, Doubt, QuestionAnalysis
from quizgen.exams.marking.class_set import ClassSet
from quizgen.exams.marking.feedback import amendment_sentences
from quizgen.exams.marking.marks import UNAMENDED, Amendment
from quizgen.questions.model import Kind
from quizgen.render.plain import to_plain

FEWEST_TO_JUDGE = 20
"""With fewer students, a correlation says too little to warn about."""

_LONGEST_ANSWER = 60


def doubt_findings(analysis: Analysis) -> list[tuple[int, str, str]]:
    """For each key in doubt: the question's number, the evidence, and the option that would change it."""
    return [
        (question.item.number, _evidence(doubt), _remedy(question, doubt))
        for question in analysis.questions
        for doubt in question.doubts
    ]


def warnings(question: QuestionAnalysis) -> str:
    """A few words on a question that may need work before it is set again."""
    if question.amendment.dropped or question.amendment.credited:
        return "dropped" if question.amendment.dropped else "points for all"
    if question.doubts:
        return "check the key"
    found = ["corrected"] * (question.amendment != UNAMENDED)
    if len(question.marks) >= FEWEST_TO_JUDGE:
        found += ["very hard"] * (question.difficulty < 0.2) + ["very easy"] * (question.difficulty > 0.95)
        if question.discrimination is not None and question.difficulty <= 0.95:
            found += ["weak discrimination"] * (question.discrimination < 0.1)
    return ", ".join(found)


def correction_summaries(marked: ClassSet) -> dict[int, str]:
    """By slot, in the letters of the first variant that the correction reaches."""
    variants, reached = len(marked.exam.variants), Counter(slot for _, slot in marked.amendments)
    first: dict[int, tuple[int, Amendment]] = {}
    for (variant, slot), amendment in sorted(marked.amendments.items()):
        if amendment_sentences(amendment):
            first.setdefault(slot, (variant, amendment))
    summaries = {}
    for slot, (variant, amendment) in sorted(first.items()):
        sentences = amendment_sentences(amendment)
        sentences += _meanings(amendment)
        if variants > 1 and (amendment.rekeyed or amendment.also_right):
            scope = "all" if reached[slot] == variants else f"{reached[slot]} of the"
            sentences.append(f"(As on variant {variant}; applied to {scope} {variants} variants.)")
        summaries[slot] = " ".join(sentences)
    return summaries


def _meanings(amendment: Amendment) -> list[str]:
    """Spelling the letters out shows at once if they were taken from another variant."""
    return [
        f"{question.typed_key} is '{shorten(to_plain(str(question.answer)), _LONGEST_ANSWER)}'."
        for question in (amendment.rekeyed, *amendment.also_right)
        if question and question.kind is Kind.SINGLE
    ]


def _evidence(doubt: Doubt) -> str:
    dissent, rival = doubt.dissent, doubt.dissent.rival
    where = f" on variant {doubt.variant}" if doubt.variant else ""
    did = "made the mistake" if rival.text == rival.mistake else "answered"
    return (
        f"Of the {dissent.strongest} strongest students{where}, {dissent.for_rival} {did} "
        f"'{rival.text[:_LONGEST_ANSWER]}' and {dissent.for_key or 'none'} gave the key."
    )


def _remedy(question: QuestionAnalysis, doubt: Doubt) -> str:
    rival = doubt.dissent.rival.text
    # A student typed it, and it may be pasted into a shell.
    if len(rival) > _LONGEST_ANSWER or not re.fullmatch(r"[\w ,./()'+=-]+", rival):
        rival = "ANSWER"
    action = "accept" if question.varies and not doubt.variant else "key"
    given = f"{doubt.question}={rival}"
    return f"--{action} {given}" if re.fullmatch(r"[\w:=.-]+", given) else f'--{action} "{given}"'
