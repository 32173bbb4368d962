"""Imported once, by the process that workers are forked from, so that they share one copy in memory.

Nothing here may start a thread, as a fork would not have it.
"""

import gc
import os
from importlib import import_module

_LIBRARIES = (
    "sympy",
    "sklearn.decomposition",
    "sklearn.ensemble",
    "sklearn.neural_network",
    "scipy.signal",
    "matplotlib.figure",
    "matplotlib.backends.backend_svg",
)

os.environ.setdefault("OMP_NUM_THREADS", "1")
for _name in _LIBRARIES:
    import_module(_name)
gc.freeze()  # a collection in a worker would write to every shared page, and so copy it
