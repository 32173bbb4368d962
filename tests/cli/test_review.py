from types import SimpleNamespace

import pytest

from quizgen.bank.saving import save_questions
from quizgen.cli import terminal_quiz, terminal_review
from tests.samples import sample
from tests.study.history import DAY, NOW


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=NOW + 4 * 3600, time=lambda: clock.now)
    monkeypatch.setattr(terminal_quiz, "time", clock)
    monkeypatch.setattr(terminal_review, "time", clock)
    return clock


def test_own_questions_come_up_unasked_and_again_when_due(cli, home, clock):
    save_questions(home / "questions", "mine", [sample("card"), sample("numeric")])
    shown = cli("practice", "--review", input="\ny\n0.5\n").stdout
    assert shown.startswith("Due today: 2.")
    assert shown.endswith("Due today: 1.\nRun the same command again to go on.\n")
    assert "Nothing is due now. Come back on" in cli("practice", "--review", input="3/8\n").stdout
    clock.now += 3 * DAY
    assert "Due today: 2." in cli("practice", "--review", input="stop\n").stdout
    assert "Due today: 1." in cli("practice", "--review", "--kind", "card", input="stop\n").stdout


def test_the_exam_date_and_the_course_are_remembered(cli, clock):
    first = cli("practice", "--exam-date", "in 3 days", "--course", "ensembles", input="stop\n")
    shown = " ".join(first.stdout.split())
    assert "in 3 days: Ensemble methods. Concepts still to come up: 31. Due today: 11." in shown
    clock.now += DAY
    assert "in 2 days: Ensemble methods" in cli("practice", "--review", input="stop\n").stdout


@pytest.mark.parametrize(
    ("option", "typed", "cause"), [("--exam-date", "3/4", "could be"), ("--course", "ensemble", "ensembles")]
)
def test_an_unclear_goal_is_refused(cli, option, typed, cause):
    result = cli("practice", "--review", option, typed)
    assert result.exit_code == 1
    assert cause in result.stderr
