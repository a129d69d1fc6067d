"""The standalone solutions against `troef.lessons`, and the checker against what students hand in."""

import time

import psutil
import pytest
from lessons.classroom.languages import LESSONS, needs

from troef.lessons.classroom import limits
from troef.lessons.classroom.checker import mark
from troef.lessons.classroom.exercises import EXERCISES
from troef.lessons.classroom.marks import Answer
from troef.lessons.classroom.submissions import read_submission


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
        work = [read_submission(str(tmp_path / str(n)), EXERCISES[lesson]) for n in range(len(submissions))]
        return mark(EXERCISES[lesson], work, seed=seed, seconds=seconds, threads=1)

    return marked


def failing(marks):
    return {name for name, score in marks.functions.items() if score.passed < score.total}


NUMPY_FLUSH = "return numpy.all([soort == kaarten[0][1] for _, soort in kaarten])"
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
        ("System.out.println(hand[i]);", "", {"print"}),
        ("boolean heeft21", "boolean heeft_21", {"heeft21"}),
    ],
    "kaartspel": [
        ("Collections.rotate(values, -1);", "", {"getCategory", "compareTo"}),
    ],
}


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_model_passes_and_each_slip_fails_where_it_is(lesson, marked):
    slips, starter = SLIPS[lesson], EXERCISES[lesson].starter_files()
    wrong = (model(lesson, old, new) for old, new, _ in slips)
    right, start, *wrong = marked(lesson, model(lesson), starter, *wrong, seed=7)
    assert (right.score, right.problem, right.failures, right.remarks) == (1, None, (), ())
    assert (start.score, start.problem) == (0, None)
    assert [failing(marks) for marks in wrong] == [functions for *_, functions in slips]
    assert all(0.8 < marks.score < 1 for marks in wrong)


def remarks(marks):
    assert marks.score == 1
    return [remark.kind for remark in marks.remarks]


def test_python_as_students_write_it(marked):
    text = model("holdem")
    all_marks = marked(
        "holdem",
        {"mijn oplossing.PY": ("# José\n" + text).replace("\n", "\r\n").encode("cp1252")},
        {
            "a.py": text.encode("utf-16"),
            "test_a.py": "import pytest\nfrom a import *",
            ".venv/b.py": text,
            "c.py": "iskaart = a.iskaart",
        },
        text + "\nprint('klaar')\nif __name__ == '__main__':\n    input()\n",
        {
            "main.py": "from hulp import *\n" + text[text.index("def isstraightflush") :],
            "hulp.py": text[: text.index("def isstraightflush")],
        },
        model("holdem", "    eis(len(kaarten) > 0)\n", "    print(kaarten)\n"),
    )
    assert list(map(remarks, all_marks)) == [[], [], ["prints"], ["files"], ["prints"]]


def test_lines_outside_the_functions_cost_no_marks(marked):
    text = model("holdem")
    messy, endless, numpy = marked(
        "holdem",
        f"import nergens\nnaam = input()\n{text}\nexit()",
        text + "while True:\n    print('Geef een kaart' * 99)",
        "import numpy\n" + model("holdem", "return len({soort for _, soort in kaarten}) == 1", NUMPY_FLUSH),
    )
    assert list(map(remarks, (messy, endless, numpy))) == [["throws"] * 3, ["endless"], ["numpy"]]
    assert messy.remarks[1].detail == "holdem.py:2: EOFError: EOF when reading a line"


def test_what_cannot_be_marked_gets_a_reason(marked, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEMORY", 100 << 20)
    reasons = {
        " ": "missing",
        "def iskaart(:": "compile",
        "naam = input()": "load",
        "from troef.lessons.holdem import *": "load",
        "import os; os._exit(0)": "exit",
        "while True: print('x' * 1000)": "output",
        "import time; x = b'x' * (200 << 20); time.sleep(20)": "memory",
        "#" * 2**21: "large",
    }
    folders = [{"Hand.java": ""}, {"an.py": model("holdem"), "bo.py": model("holdem", new="x = 1")}]
    *broken, right = marked("holdem", *reasons, *folders, model("holdem"))
    assert [marks.problem.kind for marks in broken] == [*reasons.values(), "missing", "several"]
    assert ({marks.score for marks in broken}, right.score) == ({None}, 1)


@pytest.mark.parametrize(("body", "kind"), [("while True: pass", "time"), ("import os; os._exit(1)", "exit")])
def test_a_function_that_stops_the_run_costs_only_itself(body, kind, marked):
    (marks,) = marked("holdem", model("holdem", new=f"def int2soort(n):\n    {body}"), seconds=0.5)
    assert (failing(marks), marks.problem.kind) == ({"int2soort"}, kind)
    assert [(f.calls, f.actual) for f in marks.failures] == [
        (("int2soort(0)",), Answer(kind="stops", text=kind))
    ]


def test_however_many_functions_stop_the_others_are_marked(marked):
    (marks,) = marked("holdem", model("holdem", new="def iskaart(k):\n    while True: print('x' * 9999)"))
    assert failing(marks) == {"iskaart", "iskaarten", "ishand", "istafel"}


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
        model("kaarten", new="/*\nimport niets\n*/\nrequire('assert');"),
        model("kaarten", "  return typeof kaart", "  laatste = kaart;\n  return typeof kaart"),
        "const prompt = require('prompt-sync')();\n"
        + model("kaarten", new="const kaarten = new Kaarten('8♥', '8♥');\nprocess.exit();"),
        model("kaarten", new="export {};\nprompt();"),
        'import prompt from "prompt-sync";\n' + model("kaarten", "class Kaarten", "export class Kaarten"),
        model("kaarten", new="for (;;) console.log('x'.repeat(9999));"),
        "\nclass Kaarten { at( }",
    )
    assert list(map(remarks, right)) == [
        *([], ["module"], ["undeclared"], [], [], ["sloppy"]),
        *(["throws"] * 3, ["module", "throws"], ["module", "throws"], ["endless"]),
    ]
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
        {"an/Hand.java": text, "bo/Hand.java": text + "class Extra {}"},
    )
    assert list(map(remarks, right)) == [[], ["package"]]
    assert (broken.problem.kind, twice.problem.kind) == ("compile", "several")
    assert broken.problem.detail.startswith("Hand.java:43: error: ';' expected")
