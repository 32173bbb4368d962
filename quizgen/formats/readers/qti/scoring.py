"""An item's response processing, which is where QTI keeps the key."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from quizgen.formats.entries import is_number, number_of
from quizgen.formats.xml_elements import text_of


@dataclass(slots=True)
class Rule:
    """One <respcondition>: what it tests, what it scores and which feedback it shows."""

    score: float = 0
    equal: list[tuple[str, str]] = field(default_factory=list)
    """A response's name and a value that it is to have."""
    unequal: list[tuple[str, str]] = field(default_factory=list)
    lower: str = ""
    upper: str = ""
    feedback: list[str] = field(default_factory=list)

    def values(self, response: str | None) -> list[str]:
        """What the named response is to be. None stands for an item's only response, whatever its name."""
        return [value for name, value in self.equal if response in (None, name)]


def rules_of(item: Element) -> list[Rule]:
    rules = []
    for condition in item.iter("respcondition"):
        rule = Rule()
        for child in condition:
            if child.tag == "conditionvar":
                _collect(child, rule, negated=False)
            elif child.tag == "setvar":
                rule.score += _score(child)
            elif child.tag == "displayfeedback":
                rule.feedback.append(child.get("linkrefid", ""))
        rules.append(rule)
    return rules


def weights(rules: list[Rule], response: str | None, multi: bool) -> dict[str, float]:
    """Each value's percentage of the best score. Scales differ: 1, 10 and 100 all mean full marks."""
    scoring = [rule for rule in rules if rule.score and rule.values(response)]
    best = max(scoring, key=lambda rule: rule.score, default=None)
    if multi and best and best.score > 0 and (best.unequal or len(best.equal) > 1):
        return dict.fromkeys(best.values(response), 100)  # The rule spells out the whole right answer.
    scores: dict[str, float] = {}
    for rule in scoring:
        for value in dict.fromkeys(rule.values(response)):
            scores[value] = scores.get(value, 0) + rule.score
    top = max(scores.values(), default=0)
    return {value: 100 * score / top for value, score in scores.items()} if top > 0 else {}


def _collect(test: Element, rule: Rule, negated: bool) -> None:
    for child in test:
        if child.tag in ("and", "or", "not"):
            _collect(child, rule, negated != (child.tag == "not"))
        elif child.tag == "varequal":
            (rule.unequal if negated else rule.equal).append((child.get("respident", ""), text_of(child)))
        elif child.tag in ("vargte", "vargt", "varlte", "varlt"):
            if child.tag.startswith("varg") != negated:
                rule.lower = text_of(child)
            else:
                rule.upper = text_of(child)


def _score(setvar: Element) -> float:
    text = text_of(setvar)
    # Blackboard writes SCORE.max, and Brightspace counts wrong choices in a variable of their own.
    score = float(number_of(text)) if is_number(text) else 100.0 * text.lower().endswith(".max")
    against = setvar.get("action") == "Subtract" or "incorrect" in setvar.get("varname", "").lower()
    return -abs(score) if against else score
