import subprocess
import sys

LOAD_EVERY_GENERATOR = """
import sys
from quizgen.generators.catalogue import builtin_generators

print(len([generator.module for generator in builtin_generators()]), *{"sklearn", "scipy"} & set(sys.modules))
"""


def test_loading_the_generators_leaves_scikit_learn_and_scipy_for_later():
    run = subprocess.run(
        [sys.executable, "-c", LOAD_EVERY_GENERATOR], capture_output=True, text=True, check=True
    )
    assert run.stdout.split() == ["48"]
