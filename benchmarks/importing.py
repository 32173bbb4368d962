"""Time and memory of `quizgen import`, and how soon `quizgen practice` starts with the bank that it wrote.

Each command runs in a process of its own. Times are CPU seconds, so other work on the machine matters little.
The time for `practice` runs to its exit at the first question, so it is an upper bound on its start.
"""

import html
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import genanki

from quizgen.sheets import write_csv, write_xlsx

SIZES = (1_000, 10_000)


def prompt(n: int) -> str:
    """Every fourth has a formula of its own."""
    size = rf"\(n = {n}^2\)" if n % 4 == 0 else f"{n} rows"
    return f"A tree is grown on a sample with {size}. Which change would most reduce its variance?"


def html_prompt(n: int) -> str:
    """Every fourth has markup beyond its paragraph."""
    return f"<p>{prompt(n).replace('most', '<b>most</b>') if n % 4 == 1 else prompt(n)}</p>"


def choices(n: int) -> list[str]:
    return [f"{verb} it {n + 2} times" for verb in ("Bagging", "Deepening", "Copying", "Rescaling")]


def aiken(size: int) -> bytes:
    layout = "{}\nA. {}\nB. {}\nC. {}\nD. {}\nANSWER: A\n\n"
    return "".join(layout.format(prompt(n), *choices(n)) for n in range(size)).encode()


def gift(size: int) -> bytes:
    layout = "::Q:: {} {{\n={}\n~{}\n~{}\n~{}\n}}\n\n"
    return "".join(layout.format(prompt(n), *choices(n)) for n in range(size)).encode()


def pasted(size: int) -> bytes:
    return "".join(f"{prompt(n)}\n\n{choices(n)[0]}.\n\n" for n in range(size)).encode()


def table(size: int) -> list[list[str]]:
    return [["question", *"ABCD", "answer"], *([prompt(n), *choices(n), "A"] for n in range(size))]


def moodle(size: int) -> bytes:
    def question(n: int) -> str:
        answers = "".join(
            f'<answer fraction="{100 * (not place)}" format="html"><text><![CDATA[<p>{text}</p>]]></text>'
            '<feedback format="html"><text></text></feedback></answer>'
            for place, text in enumerate(choices(n))
        )
        return (
            f'<question type="multichoice"><name><text>Q{n}</text></name><questiontext format="html">'
            f"<text><![CDATA[{html_prompt(n)}]]></text></questiontext><single>true</single>{answers}</question>"
        )

    return f"<quiz>{''.join(map(question, range(size)))}</quiz>".encode()


def qti(size: int) -> bytes:
    def material(text: str) -> str:
        return f'<material><mattext texttype="text/html">{html.escape(text)}</mattext></material>'

    def item(n: int) -> str:
        labels = "".join(
            f'<response_label ident="{place}">{material(f"<p>{text}</p>")}</response_label>'
            for place, text in enumerate(choices(n))
        )
        return (
            f'<item ident="i{n}"><presentation>{material(html_prompt(n))}<response_lid ident="r">'
            f"<render_choice>{labels}</render_choice></response_lid></presentation><resprocessing>"
            '<respcondition><conditionvar><varequal respident="r">0</varequal></conditionvar>'
            "<setvar>100</setvar></respcondition></resprocessing></item>"
        )

    return f"<questestinterop>{''.join(map(item, range(size)))}</questestinterop>".encode()


def anki(size: int) -> bytes:
    deck = genanki.Deck(1 << 30, "Trees")
    for n in range(size):
        deck.add_note(genanki.Note(genanki.BASIC_MODEL, [html_prompt(n), choices(n)[0]]))
    with tempfile.TemporaryDirectory() as folder:
        genanki.Package(deck).write_to_file(path := Path(folder, "deck.apkg"))
        return path.read_bytes()


FILES: dict[str, Callable[[int], bytes]] = {
    "aiken.txt": aiken,
    "gift.txt": gift,
    "pasted.txt": pasted,
    "table.csv": lambda size: write_csv(table(size)),
    "table.xlsx": lambda size: write_xlsx(table(size)),
    "moodle.xml": moodle,
    "qti.xml": qti,
    "anki.apkg": anki,
}


def run(home: Path, *arguments: str) -> tuple[float, float, bytes]:
    """CPU seconds, peak MiB and output of a command whose input ends at once."""
    command = [sys.executable, "-m", "quizgen", *arguments]
    environment = os.environ | {"QUIZGEN_HOME": str(home)}
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise SystemExit(f"quizgen {' '.join(arguments)} failed.")
        output.seek(0)
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read()


def main() -> None:
    print(f"{'file':12}{'1,000':>9}{'10,000':>9}{'ratio':>7}{'peak':>10}{'practice':>10}")
    for name in sys.argv[1:] or FILES:
        seconds = []
        with tempfile.TemporaryDirectory() as folder:
            for size in SIZES:
                home, file = Path(folder, str(size)), Path(folder, name)
                file.write_bytes(FILES[name](size))
                spent, peak, output = run(home, "import", str(file), "--json")
                if json.loads(output)["imported"] != size:
                    raise SystemExit(f"{name}: not all {size} questions were imported.")
                seconds.append(spent)
            start = run(home, "practice", "--topic", "trees" if name == "anki.apkg" else file.stem)[0]
        small, large = seconds
        print(f"{name:12}{small:7.2f} s{large:7.2f} s{large / small:7.1f}{peak:6.0f} MiB{start:8.2f} s")


if __name__ == "__main__":
    main()
