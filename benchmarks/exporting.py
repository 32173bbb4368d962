"""CPU time to export the whole built-in bank: drawing the variants once, then writing each format."""

import time

import quizgen
from quizgen.formats.exporting import export_questions
from quizgen.formats.variants import DEFAULT_VARIANTS, draw_variants
from quizgen.formats.writers import writers
from quizgen.render.markdown import parse


def main() -> None:
    start = time.process_time()
    bank = quizgen.load_bank()
    questions, notes = draw_variants(bank.entries.values(), DEFAULT_VARIANTS, seed=1)
    drawing = time.process_time() - start
    generators = len(bank) - len(bank.written)
    print(f"{len(questions):,} questions: {len(bank.written)} written, the rest from {generators} generators")
    print(f"Loading, drawing and checking: {drawing:.1f} s; {len(notes)} generators ran out of variants")
    for name in writers():
        parse.cache_clear()
        start = time.process_time()
        export = export_questions(questions, name)
        writing = time.process_time() - start
        print(
            f"{name:7} {writing:4.1f} s, {writing / drawing:.2f} of the drawing; "
            f"{len(export.data) / 1e6:.1f} MB, {len(export.skipped)} skipped"
        )


if __name__ == "__main__":
    main()
