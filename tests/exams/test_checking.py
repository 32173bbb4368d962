"""No exam appears unless each of its keys agrees with a fit, whichever process makes the fit."""

import json
import subprocess
import sys

import pytest

import quizgen
from quizgen.errors import QuizgenError
from quizgen.exams.blueprint import practice_blueprint
from quizgen.exams.drawing import make_exam

GENERATOR = '''"""A mean.

topic: basics
"""
from typing import NamedTuple

from sympy import Rational

from quizgen.generators.problem import Mistake, Problem


class Params(NamedTuple):
    a: int
    b: int


def draw(rng):
    return Params(rng.randint(10, 19), rng.randint(100, 999))


def solve(p):
    return Problem(
        setting=f"The data are {p.a} and {p.b}.",
        question="What is their mean?",
        key=Rational(p.a + p.b, 2) + (SLIP),
        steps=["Add and halve."],
        mistakes=[Mistake("Sum", p.a + p.b, "That is the sum.")],
    )


def fit(p):
    from sklearn.dummy import DummyRegressor

    return DummyRegressor().fit([[0], [0]], [p.a, p.b]).predict([[0]])[0]
'''
# A script with no __main__ guard, as Python users write them.
SCRIPT = """
import sys
import quizgen
from quizgen.exams import checking, folder

checking.CORES = 2
folder._FITS_AT_ONCE = 15
bank = quizgen.load_bank(builtin=False, generators=".")
quizgen.write_exam(quizgen.practice_blueprint(questions=5), bank, "out", variants=8, seed=1)
print("sklearn" in sys.modules)
"""


def run_script(folder, slip, script=SCRIPT, before_fit=""):
    source = GENERATOR.replace("SLIP", slip).replace(
        "    return Dummy", f"    {before_fit}\n    return Dummy"
    )
    (folder / "mean.py").write_text(f"{source}\nimport os, sys\n")
    (folder / "_script.py").write_text(script)
    command = [sys.executable, "_script.py"]
    return subprocess.run(command, cwd=folder, input="", capture_output=True, text=True, timeout=120)


def test_a_second_process_makes_the_fits(tmp_path):
    assert run_script(tmp_path, "0").stdout == "False\n"
    assert (tmp_path / "out" / "solutions-08.pdf").exists()


def test_a_rare_wrong_key_leaves_no_file(tmp_path):
    assert "but the fit gives" in run_script(tmp_path, "1 if p.a == 13 else 0").stderr
    assert not [path for path in tmp_path.iterdir() if path.is_dir() and path.name != "__pycache__"]


def test_the_fits_are_made_here_if_the_second_process_cannot_start(tmp_path):
    script = SCRIPT.replace("checking.CORES = 2", "checking.CORES = 2; sys.executable = 'missing'")
    assert run_script(tmp_path, "0", script).stdout == "True\n"


def test_an_exam_in_memory_is_checked_too(tmp_path):
    (tmp_path / "mean.py").write_text(GENERATOR.replace("SLIP", "1 if p.a == 13 else 0"))
    bank = quizgen.load_bank(builtin=False, generators=tmp_path)
    with pytest.raises(QuizgenError, match="but the fit gives"):
        make_exam(practice_blueprint(questions=5), bank, variants=8, seed=1)


def test_a_fit_that_writes_past_python_does_not_garble_the_report(tmp_path):
    assert run_script(tmp_path, "0", before_fit="os.write(1, b'5\\n')").stdout == "False\n"


def test_a_fit_that_asks_for_input_is_an_error_and_not_a_wait(tmp_path):
    assert "mean.py:34: EOFError" in run_script(tmp_path, "0", before_fit="input()").stderr


def test_the_second_process_ends_with_the_first_even_during_a_fit():
    order = json.dumps("while True: pass") + "\n"
    command = [sys.executable, "-m", "quizgen.exams.fit_runner"]
    assert subprocess.run(command, input=order, text=True, timeout=120).returncode == 0


def test_one_draws_fit_does_not_vouch_for_another_that_shows_the_same_code(tmp_path):
    source = GENERATOR.replace("Rational(p.a + p.b, 2) + (SLIP)", "Rational(7)").partition("def fit")[0]
    fit = "def fit(p):\n    return 7 + (p[0] == 13)\n"
    (tmp_path / "mean.py").write_text(source + fit)
    bank = quizgen.load_bank(builtin=False, generators=tmp_path)
    with pytest.raises(QuizgenError, match="but the fit gives"):
        make_exam(practice_blueprint(questions=5), bank, variants=8, seed=1)


def test_the_fits_are_made_here_if_the_second_process_is_stuck(tmp_path):
    script = SCRIPT.replace("checking.CORES = 2", "checking.CORES = 2; checking._PATIENCE_SECONDS = 0")
    stuck_there = "while sys.argv[0].endswith('fit_runner.py'): pass"
    assert run_script(tmp_path, "0", script, stuck_there).stdout == "True\n"
