"""How soon the light commands answer, beside a bare import of sympy and scikit-learn's trees.

The time for `practice` runs to its exit at the first question, so it is an upper bound.
"""

import subprocess
import sys

from benchmarks.exams import best

QUIZGEN = [sys.executable, "-m", "quizgen"]
BARE_IMPORT = [sys.executable, "-c", "import sympy, sklearn.tree, sklearn.metrics"]
COMMANDS = (["--help"], ["list"], ["practice", "--kind", "truefalse"])
LOAD = "from time import perf_counter as t; s = t(); import quizgen; quizgen.load_bank(); print(t() - s)"


def main() -> None:
    floor, *costs = best([BARE_IMPORT, *([*QUIZGEN, *command] for command in COMMANDS)], rounds=5)
    print(f"The bare import: {floor}")
    for command, cost in zip(COMMANDS, costs, strict=True):
        print(f"quizgen {' '.join(command)}: {cost}; {cost.seconds / floor.seconds:.2f} times that")
    load = min(float(subprocess.check_output([sys.executable, "-c", LOAD])) for _ in range(5))
    print(f"Loading the built-in bank, imports included: {load:.2f} s")


if __name__ == "__main__":
    main()
