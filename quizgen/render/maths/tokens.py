"""Cut a formula into tokens, expand its macros within bounds, and match its braces."""

import re
from dataclasses import dataclass

from quizgen.errors import QuizgenError
from quizgen.render.maths.vocabulary import SHORTHANDS, SYNONYMS

MAX_FORMULA_TOKENS = 10_000
MAX_FORMULA_DEPTH = 20

_TOKEN = re.compile(r"\\(?:begin|end) ?\{[A-Za-z]+\*?\}|\\[A-Za-z]+|\\.|.")
_DEFINERS = (r"\newcommand", r"\renewcommand", r"\providecommand", r"\def", r"\DeclareMathOperator")


class FaultyFormula(QuizgenError):
    pass


class TooDeep(FaultyFormula):
    def __init__(self) -> None:
        super().__init__(f"it is nested more than {MAX_FORMULA_DEPTH} deep")


@dataclass(frozen=True, slots=True)
class Group:
    """What stands in braces, in an environment, or between \\left and \\right."""

    opener: str
    items: list["Item"]


Item = str | Group


def read_items(latex: str) -> list[Item]:
    groups = [Group("", [])]
    for token in _expanded(_tokens(latex)):
        if token in ("{", r"\left") or token.startswith(r"\begin{"):
            groups.append(Group(token, []))
            groups[-2].items.append(groups[-1])
            if len(groups) > MAX_FORMULA_DEPTH:
                raise TooDeep
        elif token in ("}", r"\right") or token.startswith(r"\end{"):
            if token != _closer(groups[-1].opener):
                raise FaultyFormula(_unclosed(groups[-1]) if len(groups) > 1 else f"{token} closes nothing")
            groups.pop()
        else:
            groups[-1].items.append(token)
    if len(groups) > 1:
        raise FaultyFormula(_unclosed(groups[-1]))
    return groups[0].items


def _closer(opener: str) -> str:
    return {"{": "}", r"\left": r"\right"}.get(opener) or opener.replace("begin", "end", 1)


def _unclosed(group: Group) -> str:
    return f"{group.opener} has no {_closer(group.opener)}"


def _tokens(latex: str) -> list[str]:
    found = _TOKEN.findall(re.sub(r"\s+", " ", latex + " "))
    return [token.replace(" {", "{") for token in found[: -1 if found[-1] == " " else None]]


def _expanded(tokens: list[str]) -> list[str]:
    macros: dict[str, tuple[int, list[str]]] = {}
    waiting = tokens[::-1]
    work = len(waiting)
    done = []
    while waiting:
        if work > MAX_FORMULA_TOKENS:
            raise FaultyFormula(
                f"it has more than {MAX_FORMULA_TOKENS:,} symbols, or a macro that never ends"
            )
        token = waiting.pop()
        if token in macros:
            count, body = macros[token]
            arguments = {f"#{number + 1}": _argument(waiting, token) for number in range(count)}
            for part in reversed(body):
                replacement = arguments.get(part, [part])
                work += len(replacement) + 1
                if work <= MAX_FORMULA_TOKENS:
                    waiting += reversed(replacement)
            if work > MAX_FORMULA_TOKENS:
                waiting.append(token)
        elif meaning := SHORTHANDS.get(token) or SYNONYMS.get(token):
            waiting += reversed(_tokens(meaning))
        elif token in _DEFINERS:
            name, count, body = _definition(waiting, token)
            macros[name] = count, body
        else:
            done.append(token)
    return done


def _definition(waiting: list[str], definer: str) -> tuple[str, int, list[str]]:
    star = [waiting.pop()] if waiting[-1:] == ["*"] else []
    name = "".join(_argument(waiting, definer)).strip()
    header = ""
    while waiting and waiting[-1] != "{":
        header += waiting.pop().strip()
    if not re.fullmatch(r"\\[A-Za-z]+", name) or not re.fullmatch(r"\[[0-9]\]|(#[1-9])*", header):
        raise FaultyFormula(f"{definer} needs a name, plain arguments and a body")
    body: list[str] = []
    for token in _argument(waiting, definer):
        if body[-1:] == ["#"]:
            body[-1] += token
        else:
            body.append(token)
    if definer == r"\DeclareMathOperator":
        return name, 0, [r"\operatorname", *star, "{", *body, "}"]
    return name, int(header.strip("[]")[-1:] or 0), body


def _argument(waiting: list[str], command: str) -> list[str]:
    while waiting[-1:] == [" "]:
        waiting.pop()
    taken, depth = [], 0
    while waiting:
        taken.append(waiting.pop())
        depth += {"{": 1, "}": -1}.get(taken[-1], 0)
        if depth <= 0:
            return taken[1:-1] if taken[0] == "{" else taken
    raise FaultyFormula(f"{command} lacks an argument")
