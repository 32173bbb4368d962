"""The manual stays true: its examples run, its links lead somewhere, and it names just the commands we have.

A page's examples run from the top in one scratch folder, which holds only what `BROUGHT` puts there. Shell
lines that cannot run here are those that start with a word in `NOT_RUN`.
"""

import re
import shlex
import shutil
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
import typer
from markdown_it import MarkdownIt

import quizgen
from quizgen.cli.main import app
from quizgen_bot.main import app as bot_app
from tests.bot.world import World
from tests.exams.pages import text_of
from tests.samples import png

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

# What these lines name of ours (options, targets, extras, modules, variables) is still checked.
NOT_RUN = {
    "connects to Discord": ["quizgen-bot", "export"],
    "installs, or runs the tests or the benchmarks": [
        "make",
        "python",
        "pip",
        "source",
        ".venvScriptsactivate",
    ],
    "sets up a service": ["install", "editor", "sudo"],
    "backs up a service's database": ["umask", "sqlite3", "pg_dump", "dropdb", "pg_restore", "gpg"],
}
NOT_EXAMPLES = ("text", "ini")

CARDS = "What is bagging?\tAveraging bootstrap fits\nWhat is a stump?\tA tree with one split\n"
MOODLE = """<quiz><question type="shortanswer"><questiontext format="html"><text>Name a one-split tree.</text>
</questiontext><answer fraction="100"><text>stump</text></answer></question></quiz>"""
BROUGHT = {
    "README.md": {"flashcards.txt": CARDS},
    "import-export.md": {"cards.txt": CARDS, "bank.xml": MOODLE},
    "instructors.md": {"class.csv": "Student number\ns001\ns002\n"},
}
TYPED_IN_ADD = "card\nWhy prune a tree?\nTo lower its variance\n\ntrees\ny\n"


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    return [(token.info, token.content) for token in tokens(page) if token.type == "fence"]


def inline(page, kind):
    return [child for token in tokens(page) for child in token.children or [] if child.type == kind]


def shell_lines(text):
    lines = (shlex.split(line, comments=True) for line in text.replace("\\\n", " ").splitlines())
    return [words for words in lines if words]


class Reader:
    """Does with each example what its page says to do. A method is named for its examples' language."""

    def __init__(self, page, cli, home):
        self.page, self.cli, self.home = page, cli, home

    def quizgen(self, *words):
        result = self.cli(*words, input=self._typed(words))
        assert result.exit_code == 0, f"quizgen {shlex.join(map(str, words))}\n{result.output}"
        return result.stdout

    def _typed(self, words):
        if "--mine" in words:
            items = quizgen.load_exam(words[1]).variant(1).items
            return "".join(f"{item.number} {item.question.typed_key}\n" for item in items)
        return TYPED_IN_ADD if words == ("add",) else "skip\nstop\n"

    def sh(self, text):
        for program, *words in shell_lines(text):
            if program == "quizgen":
                self.quizgen(*words)
            else:
                assert any(program in programs for programs in NOT_RUN.values()), f"cannot run {program}"
                check_names([program, *words])

    def python(self, text):
        if "def solve(" not in text:
            exec(compile(text, self.page.name, "exec"), {})
            return
        path = self.home / re.search(r"Save this as `(generators/\w+\.py)`", self.page.read_text("utf-8"))[1]
        path.parent.mkdir()
        path.write_text(text, encoding="utf-8")  # the page's next lines run the checks on it

    def yaml(self, text):
        (field,) = re.findall(r"^(questions|sections|corrections):", text, re.MULTILINE)
        getattr(self, f"_{field}")(text)

    def _questions(self, text):
        Path("example").mkdir()
        Path("example/questions.yaml").write_text(text, encoding="utf-8")
        for name in re.findall(r"!\[.*?\]\((.+?)\)", text):
            Path("example", name).write_bytes(png())
        self.quizgen("check", "--bank", "example", "--no-builtin")
        assert len(quizgen.load_bank("example", builtin=False).entries) == text.count("prompt:")

    def _sections(self, text):
        Path("example.yaml").write_text(text, encoding="utf-8")
        self.quizgen("exam", "--blueprint", "example.yaml", "--out", "example")
        paper = text_of(Path("example/paper-01.pdf").read_bytes())
        assert all(title in paper for title in re.findall(r"title: (.+)", text))

    def _corrections(self, text):
        Path("midterm/corrections.yaml").write_text(text, encoding="utf-8")
        self.quizgen("mark", "midterm")
        feedback = text_of(min(Path("midterm/scores-feedback").glob("*.pdf")).read_bytes())
        assert re.search(r"note: ([^#]+\.)", text)[1] in feedback

    def csv(self, text):
        Path("example.csv").write_text(text, encoding="utf-8")
        marked = self.quizgen(
            "mark", "midterm", "example.csv", "--out", "example-scores.csv", "--scores-only"
        )
        assert f"Marked {len(text.splitlines()) - 1} papers" in marked

    def jinja(self, text):
        Path("example.typ.j2").write_text(text, encoding="utf-8")
        self.quizgen("exam", "--template", "example.typ.j2", "--questions", 3, "--out", "example")
        code = quizgen.load_exam("example").variant(1).code
        for name in ("paper-01.pdf", "solutions-01.pdf"):
            assert f"Form {code}" in text_of(Path("example", name).read_bytes())

    def sit_a_midterm(self):
        """The exam of marking.md: one choice, a number, select-all and a word, with its sheets filled in."""
        Path("course").mkdir()
        (questions,) = [text for language, text in blocks(ROOT / "docs/questions.md") if language == "yaml"]
        Path("course/bagging.yaml").write_text(questions, encoding="utf-8")
        Path("course/third.yaml").write_text(
            "questions: [{kind: single, id: q1, prompt: Shrinks, choices: [Ridge, Trees, PCA], answer: A}]"
        )
        kinds = "".join(f", {{kind: {kind}, count: 1}}" for kind in ("numeric", "multi", "short"))
        Path("midterm.yaml").write_text(f"sections: [{{id: q1}}{kinds}]")
        options = "--blueprint midterm.yaml --bank course --no-builtin --variants 2 --seed 1 --out midterm"
        self.quizgen("exam", *options.split())
        Path("group-b.csv").write_text("student,variant,1,2,3,4\ns003,1,A,0.625,AB,bagging\n")
        shutil.copy("group-b.csv", "midterm/responses.csv")


def commands():
    """The options of each command line, by how it starts."""
    group = typer.main.get_command(app)
    context = typer.Context(group)
    found = {"quizgen": group, "quizgen-bot": typer.main.get_command(bot_app)}
    found |= {
        f"quizgen {name}": group.resolve_command(context, [name])[1] for name in group.list_commands(context)
    }
    return {
        start: {"--help", *(name for each in command.params for name in (*each.opts, *each.secondary_opts))}
        for start, command in found.items()
    }


COMMANDS = commands()
SOURCE = "".join(path.read_text("utf-8") for top in ("quizgen", "bot") for path in (ROOT / top).rglob("*.py"))


def check_names(words):
    line = " ".join(words)
    if ours := re.match(r"quizgen-bot|quizgen( [a-z]+|(?= -))", line):
        assert ours[0] in COMMANDS, line
        assert {word for word in words if word.startswith("--")} <= COMMANDS[ours[0]], line
    elif target := re.match(r"make (\w+)", line):
        assert f"\n{target[1]}:" in (ROOT / "Makefile").read_text(), line
    elif module := re.match(r"python -m (\S+)", line):
        assert find_spec(module[1]), line
    elif variable := re.match(r"export (\w+)=", line):
        assert f'"{variable[1]}"' in SOURCE, line
    elif extras := re.search(r"\.\[([\w,]+)\]", line):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        assert set(extras[1].split(",")) <= project["optional-dependencies"].keys(), line


def anchors(page):
    found = tokens(page)
    headings = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    written = [link.attrs["href"] for link in inline(page, "link_open")]
    written += [image.attrs["src"] for image in inline(page, "image")]
    written += re.findall(r'<img src="(.+?)"', page.read_text(encoding="utf-8"))
    parts = [link.partition("#") for link in written if "://" not in link]
    return [((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in parts]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_the_examples_run(page, cli, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader(page, cli, home)
    for name, text in BROUGHT.get(page.name, {}).items():
        Path(name).write_text(text, encoding="utf-8")
    if page.name == "marking.md":
        reader.sit_a_midterm()
    for language, text in blocks(page):
        if language not in NOT_EXAMPLES:
            getattr(reader, language)(text)


@each_page
def test_commands_and_options_in_the_prose_are_real(page):
    options = set().union(*COMMANDS.values())
    for code in inline(page, "code_inline"):
        check_names(words := code.content.split())
        if re.match(r"--[a-z]", code.content):
            assert words[0] in options


@pytest.mark.parametrize(
    "line",
    ["quizgen quiz", "quizgen exam --shard 1", "quizgen-bot --seed 1", "make docs", "pip install .[mysql]"],
)
def test_a_wrong_name_is_caught(line):
    with pytest.raises(AssertionError):
        check_names(line.split())


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name} has no #{anchor}"


def test_every_page_is_in_the_readme_and_every_picture_is_shown():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}
    assert set((ROOT / "docs/pictures").iterdir()) <= {target for page in PAGES for target, _ in links(page)}


def test_every_command_is_mentioned():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [start for start in COMMANDS if start not in manual] == []


async def test_the_slash_commands_are_those_of_the_bot(database, bank):
    bot = World(database, bank).new_bot()
    bot.workers.close()
    spans = [code.content for page in PAGES for code in inline(page, "code_inline")]
    mentioned = {span[1:] for span in spans if re.fullmatch(r"/[a-z]+", span)}
    assert mentioned == {command.name for command in bot.router.commands}
