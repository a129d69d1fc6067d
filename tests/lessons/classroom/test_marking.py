"""The standalone solutions against `troef.lessons`, and the checker against what students hand in."""

import os
import shutil
import time

import psutil
import pytest

from troef.lessons.classroom import limits
from troef.lessons.classroom.exercises import EXERCISES
from troef.lessons.classroom.marking import mark
from troef.lessons.classroom.marks import Answer


def needs(tool):
    is_missing = not shutil.which(tool) and not os.environ.get("TROEF_REQUIRE_LANGUAGES")
    return pytest.mark.skipif(is_missing, reason=f"{tool} is not installed")


def model(lesson, old="", new=""):
    text = EXERCISES[lesson].solution_files()[EXERCISES[lesson].solution]
    assert old in text
    return text.replace(old, new) if old else text + new


@pytest.fixture
def marked(tmp_path):
    """Marks submissions, each one file's text or a folder's files by name."""

    def marked(lesson, *submissions, seed=1, seconds=5):
        for number, files in enumerate(submissions):
            for name, text in (
                files if isinstance(files, dict) else {EXERCISES[lesson].solution: files}
            ).items():
                path = tmp_path / str(number) / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text if isinstance(text, bytes) else text.encode())
        paths = [str(tmp_path / str(number)) for number in range(len(submissions))]
        return mark(EXERCISES[lesson], paths, seed=seed, seconds=seconds, threads=1)

    return marked


def failing(marks):
    return {name for name, score in marks.functions.items() if score.passed < score.total}


SLIPS = {
    "holdem": [
        ("(1, 14):", "(14,):", {"isstraat", "isstraightflush"}),
        ("len(l1) == n1 and len(l2) == n2", "True", {"isxpaar"}),
        ("len(kaarten) == len(set(kaarten))", "len(set(kaarten))", {"ishand", "istafel"}),
        ("14), soort2int(soort)", "14), soort", {"get_high_card"}),
        (
            "return len({soort for _, soort in kaarten}) == 1",
            "return int(len({s for _, s in kaarten}) == 1)",
            {"isflush", "isstraightflush"},
        ),
    ],
    "kaarten": [
        ("[...this.#kaarten].reverse()", "this.#kaarten.reverse()", {"omkeren"}),
        ("this.#kaarten.at(index)", "this.#kaarten[index]", {"at"}),
        ("return this.at(4)", "return this.at(4).toString()", {"magic"}),
        ('new Error("ongeldige splitsing")', '"Error: ongeldige splitsing"', {"splitsen"}),
    ],
    "blackjack": [
        ("hand[i] = null;", "", {"nieuwSpel"}),
        ("System.out.println(hand[i]);", "", {"print"}),
        ("boolean heeft21", "boolean heeft_21", {"heeft21"}),
        ("totaleWaarde() == 21", "totaleWaarde() >= 21", {"heeft21"}),
    ],
    "kaartspel": [
        ("Collections.rotate(values, -1);", "", {"getCategory", "compareTo"}),
        ("i < a.attributes.size()", "i < 3", {"isSet"}),
    ],
}
LESSONS = [
    "holdem",
    pytest.param("kaarten", marks=needs("node")),
    *(pytest.param(lesson, marks=needs("javac")) for lesson in ("blackjack", "kaartspel")),
]


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_model_passes_and_each_slip_fails_where_it_is(lesson, marked):
    slips = SLIPS[lesson]
    right, *wrong = marked(lesson, model(lesson), *(model(lesson, old, new) for old, new, _ in slips), seed=7)
    assert (right.passed, right.problem, right.failures) == (right.total, None, ())
    assert [failing(marks) for marks in wrong] == [functions for *_, functions in slips]


@pytest.mark.parametrize("lesson", EXERCISES)
def test_cases_follow_from_the_seed(lesson):
    cases = EXERCISES[lesson].cases
    assert cases(1) == cases(1) != cases(2)
    assert len({sum(map(len, cases(seed).values())) for seed in range(5)}) == 1


def test_python_as_students_write_it(marked):
    text = model("holdem")
    all_marks = marked(
        "holdem",
        {"mijn oplossing.PY": ("# José\n" + text).replace("\n", "\r\n").encode("cp1252")},
        {"a.py": text.encode("utf-16"), "test_a.py": "import pytest\nfrom a import *", ".venv/b.py": text},
        text + "\nprint('klaar')\nif __name__ == '__main__':\n    input()\n",
        {
            "main.py": "from hulp import *\n" + text[text.index("def isstraightflush") :],
            "hulp.py": text[: text.index("def isstraightflush")],
        },
        model("holdem", "    eis(len(kaarten) > 0)\n", "    print(kaarten)\n"),
    )
    assert [failing(marks) for marks in all_marks] == [set()] * 5


def test_what_cannot_be_marked_gets_a_reason(marked, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEMORY", 100 << 20)
    reasons = {
        " ": "missing",
        "def iskaart(:": "compile",
        "naam = input()": "load",
        "from troef.lessons.holdem import *": "load",
        "raise SystemExit": "exit",
        "while True: print('x' * 1000)": "output",
        "import time; x = b'x' * (200 << 20); time.sleep(20)": "memory",
        "#" * 2**21: "large",
    }
    folders = [{"Hand.java": ""}, {"an.py": model("holdem"), "bo.py": model("holdem")}]
    *broken, right = marked("holdem", *reasons, *folders, model("holdem"))
    assert [marks.problem.kind for marks in broken] == [*reasons.values(), "missing", "several"]
    assert ({marks.passed for marks in broken}, right.passed) == ({0}, right.total)


@pytest.mark.parametrize(("body", "kind"), [("while True: pass", "time"), ("raise SystemExit", "exit")])
def test_a_function_that_stops_the_run_costs_only_itself(body, kind, marked):
    (marks,) = marked("holdem", model("holdem", new=f"def int2soort(n):\n    {body}"), seconds=1)
    assert (failing(marks), marks.problem.kind) == ({"int2soort"}, kind)
    assert [(f.calls, f.actual) for f in marks.failures] == [
        (("int2soort(0)",), Answer(kind="stops", text=kind))
    ]


def test_what_a_submission_starts_is_ended_too(marked, tmp_path):
    note = tmp_path / "pid"
    text = "import subprocess as s, sys\nchild = s.Popen([sys.executable, '-c', 'while 1: pass'])\n"
    (marks,) = marked(
        "holdem", f"{text}open({str(note)!r}, 'w').write(str(child.pid))\nchild.wait()", seconds=0.4
    )
    assert marks.problem.kind == "time"
    time.sleep(0.2)
    pid = int(note.read_text())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


@needs("node")
def test_javascript_as_students_write_it(marked):
    *right, broken = marked(
        "kaarten",
        '\ufeff"use strict";\nconst fs = require("fs");\n'
        + model("kaarten", new="module.exports = Kaarten; // klaar"),
        model("kaarten", "class Kaarten", "export default class Kaarten"),
        model("kaarten", "class Kaarten", "module.exports = class Kaarten"),
        model("kaarten", "new Error", "new RangeError") + "setInterval(() => {}, 1000);",
        "\nclass Kaarten { at( }",
    )
    assert [failing(marks) for marks in right] == [set()] * 4
    assert (broken.problem.kind, broken.problem.detail.splitlines()[0]) == ("compile", "kaarten.js:2")


@needs("javac")
def test_java_as_students_write_it(marked):
    text = model("blackjack", "println(hand[i])", 'print(i + 1 + ") " + hand[i].getWaarde() + " ♥, ")')
    *right, broken, twice = marked(
        "blackjack",
        {"jan peeters.java": ("// public class Één\n" + model("blackjack")).encode("cp1252")},
        {
            "src/spel/Hand.java": "package spel;\n" + text.replace("public ", ""),
            "src/spel/Kaart.java": "package spel; public class Kaart {}",
            "test/HandTest.java": "import org.junit.Test; class HandTest { Hand hand; }",
        },
        model("blackjack", "return totaal;", "return totaal"),
        {"an/Hand.java": text, "bo/Hand.java": text},
    )
    assert [failing(marks) for marks in right] == [set()] * 2
    assert (broken.problem.kind, twice.problem.kind) == ("compile", "several")
    assert broken.problem.detail.startswith("Hand.java:43: error: ';' expected")
