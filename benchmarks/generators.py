"""The median time of a draw from each generator, fit included and figure left out."""

import time
from statistics import median

from quizgen.generators.catalogue import builtin_generators
from quizgen.generators.generator import Generator

SEEDS = range(7000, 7060)


def milliseconds(generator: Generator) -> float:
    times = []
    for seed in SEEDS:
        start = time.perf_counter()
        generator.serve(generator.work_out(seed), figure=False)
        times.append(time.perf_counter() - start)
    return 1000 * median(times)


def main() -> None:
    ranked = sorted(
        ((milliseconds(generator), generator.id) for generator in builtin_generators()), reverse=True
    )
    print(f"A draw from the middle one of {len(ranked)} generators: {median(ms for ms, _ in ranked):.1f} ms")
    print("The slowest: " + ", ".join(f"{name} {ms:.0f} ms" for ms, name in ranked[:4]))


if __name__ == "__main__":
    main()
