"""Which separators a list of cards uses."""

import re
from collections import Counter
from statistics import median

from quizgen.formats.readers.quizlet.records import EVERYDAY, records_of
from quizgen.formats.source import Source

_MARK = re.compile(
    r"\t| (?:A|(?:Correct )?[Aa]nswer): |\? (?![-–—]|A: |(?:Correct )?[Aa]nswer: )|<[A-Za-z_-]{1,12}>"
    r"|(?!<- )[^\w\s.?!'\"()\[\]’”“]{2,12}| [-–—=/:→] |: |[|;,~^@#=]"
)
_ANSWER_MARK = re.compile(
    r"(?: ?[-–]+ ?(?:correct )?ans(?:wers?)?\b|(?-i: (?:CORRECT )?ANS(?:WERS?)?\b))[ :>=✔✓✅\ufe0f-]*+", re.I
)
"""As in the study documents that are made from a flashcard set: "term - ANSWER ✔✔definition"."""
_FORMULA = re.compile(r"\$[^\s$][^$\t\n]{0,200}\$(?![\d$])|\\\([^\t\n]{1,200}?\\\)")
_LIST_MARK = re.compile(r"[-•◦▪o§·\uf0b7]|\w{1,3}[.)]")
_CLAUSE = re.compile(r"(?:[^\s,]+ ){2,}+[^\s,]+, .*\.$")
_BOLD_FRONT = re.compile(r"^((?:[-*•] |\d{1,4}[.)] )?)\*\*([^*\n]+)\*\*", re.MULTILINE)


def unbolded(source: Source) -> str:
    """Without the bold on the fronts, which would pass for a separator."""
    return _BOLD_FRONT.sub(r"\1\2", source.text) if source.is_markdown else source.text


def ranked(source: Source) -> list[tuple[float, str, str]]:
    """Pairs of separators (between sides, between cards), the likeliest first."""
    sample = _FORMULA.sub(lambda maths: re.sub(r"\W", "", maths[0]), unbolded(source)[:30_000]).strip("\n")
    marks = [mark for mark, _ in Counter(_MARK.findall(sample)).most_common(8)]
    if label := _answer_label(sample):
        marks = [label]
    sides, cards = (
        given and given.replace("\\t", "\t").replace("\\n", "\n")
        for given in (source.options.separator, source.options.card_separator)
    )
    scored = [
        (_fit(sample, between_sides, between_cards) or 0.01 * bool(sides), between_sides, between_cards)
        for between_cards in ([cards] if cards else ["\n", "\n\n", "\n\n\n", *marks])
        for between_sides in ([sides] if sides else marks)
        if between_sides != between_cards
    ]
    return sorted(scored, key=lambda pair: -pair[0]) or [(0, "", "")]


def _answer_label(sample: str) -> str:
    """The words that stand between the sides on many lines, if any do."""
    lines = list(filter(None, sample.split("\n")))
    labels = [
        found[0] for line in lines if (found := _ANSWER_MARK.search(line.lstrip(), 1)) and "\t" not in line
    ]
    label = min((label for label, uses in Counter(labels).items() if uses > 1), key=len, default="")
    return label if len(labels) >= max(3, len(lines) / 10) else ""


def _fit(sample: str, between_sides: str, between_cards: str) -> float:
    """How well two separators explain the text, from 0 to about 0.8."""
    records = records_of(sample, between_sides, between_cards)
    records = [record.strip() for record in records if record.strip()]
    split = [record for record in records if between_sides in record]
    fronts = [record.partition(between_sides)[0] for record in split]
    everyday = between_sides in EVERYDAY or (len(between_sides) == 1 and between_sides not in "\t|")
    needed = 0.4 if between_sides + between_cards == "\t\n" else 0.75 if everyday else 0.6
    is_label = bool(_ANSWER_MARK.fullmatch(between_sides))
    if is_label and between_cards == "\n" and len(split) >= 0.4 * len(records):
        return 0.85
    if sum(bool(_LIST_MARK.fullmatch(front)) for front in fronts) * 2 > len(fronts):
        return 0  # A word processor puts a tab after each bullet.
    # An export has a tab on its first line, however many more lines its definitions take.
    is_export = between_sides + between_cards == "\t\n" and split[:1] == records[:1]
    if is_export and max(3, len(records) / 8) <= len(split) < 0.9 * len(records):
        return 0.75
    if len(split) < max(needed * len(records), 2 if everyday or between_cards != "\n" else 1):
        return 0
    if sum(not front for front in fronts) * 2 >= len(fronts):
        return 0  # A mark that starts its lines, as "##" does.
    if between_sides != "\t" and len(records) == 1 and sample.count(between_sides) > 2:
        return 0  # It parts the cards.
    if everyday and (len(set(fronts)) * 2 <= len(fronts) or median(map(len, fronts)) > 80):
        return 0  # Labels such as "Q: ", or prose.
    if between_sides == "," and sum(bool(_CLAUSE.match(record)) for record in split) * 2 > len(split):
        return 0
    once = sum(record.count(between_sides) == 1 for record in split) / len(records)
    if between_cards != "\n":
        # Cut at some other mark, a text of lines gives sides that span lines, and cards of many sides.
        spanning = sum("\n" in text for text in (split if everyday else fronts))
        if spanning * 3 > len(split) or (once < 0.7 and not everyday):
            return 0
        if between_cards.strip() and between_sides not in records[0]:
            return 0
    return (
        EVERYDAY.get(between_sides, 0.55 if everyday else 0.72) * (len(split) / len(records)) ** 0.5
        + once / 20
    )
