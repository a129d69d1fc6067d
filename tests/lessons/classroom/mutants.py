"""Mutates a model solution, one small change at a time, and finds the mutants that a set of cases misses."""

import json
import re
import subprocess
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from troef.lessons.classroom.runners import java
from troef.lessons.classroom.runners.javac import Compiler

HERE = Path(__file__).parent


def neighbours(match):
    return [str(int(match[0]) + step) for step in (-1, 1)]


# Each pattern, with what may take its place.
SHARED = {
    r"(?<![\w.'\"])\d+(?![\w'\"])": neighbours,
    r" <= ": [" < ", " > ", " == "],
    r" >= ": [" > ", " < ", " == "],
    r" < ": [" <= ", " > ", " != "],
    r" > ": [" >= ", " < ", " == "],
    r" \+ ": [" - "],
    r" - ": [" + "],
}
CURLY = {
    r" && ": [" || ", " || true || ", " && true || "],
    r" \|\| ": [" && ", " && false && "],
    r"!(?=[a-z(])": [""],
    r"\btrue\b": ["false"],
    r"\bfalse\b": ["true"],
    r" \+= ": [" = ", " -= "],
}
CARDS = r"(?:(?<=in )|(?<=max\())kaarten\b|(?<=[th]\()kaarten(?=\))|(?<=ispaar\()l[12]"
CHANGES = {
    "python": SHARED
    | {
        r" == ": [" != ", " <= ", " >= "],
        r" != ": [" == ", " < ", " > "],
        r" and ": [" or ", " and True or "],
        r"(?<= and )\w+(\([\w, ]*\))?( (in|==) \w+)?(?= and|\)?$)": ["True"],
        r"(?<=return )\w+\([\w, |]*\)(?= and)": ["True"],
        r" or ": [" and "],
        r"\bnot ": [""],
        r"\bTrue\b": ["False"],
        r"\bFalse\b": ["True"],
        r"\ball\b": ["any"],
        r"\bmax\b": ["min"],
        r"\bsorted\b": ["list"],
        r"\bset\b": ["list"],
        r'"\w[\w ]*"(?!")': ['"X"'],
        r"\b[ln][12]\b(?!:)": lambda match: [match[0][0] + "21"[int(match[0][1]) - 1]],
        r"\{soort for": ['{soort in "HR" for'],
        r"eis\((?!voorwaarde).*": ["pass"],
        # Each card in turn is overlooked.
        CARDS: lambda match: [f"({match[0]}[:{n}] + {match[0]}[{n + 1}:])" for n in range(5)],
    },
    "javascript": SHARED
    | CURLY
    | {
        r" === ": [" !== "],
        r" !== ": [" === ", " < ", " > "],
        r'"[^"`]+"(?!`)': ['"X"'],
        r"\.every\(": [".some(", *(f".filter((_, i) => i !== {n}).every(" for n in range(5))],
        r"\.reverse\(\)": [""],
        r"\[\.\.\.this\.#kaarten\]": ["this.#kaarten"],
        r"\(start, end\)(?=\))": ["(start)", "(end, start)", "(0, end)"],
        r"\.at\(index\)": ["[index]", ".at(Math.abs(index))"],
        r"\.\.\.hand, \.\.\.tafel": ["...tafel, ...hand", "...hand"],
        r"\w+\.has\(\w+\(kaart\)\)": ["true"],
        r"\.length\b": [".length - 1", ".length + 1"],
        r"throw .*": [""],
    },
    "java": SHARED
    | CURLY
    | {
        r" == ": [" != "],
        r" == (?=-?\d)": [" <= ", " >= "],
        r" != ": [" == "],
        r"'\w'": ["'X'"],
        r"(?<=Category\.)[A-Z_]+": lambda match: ["PAIR" if match[0] != "PAIR" else "FLUSH"],
        r"(?<=Value\.)[A-Z]+\b": ["KING"],
        r"\ballMatch": ["anyMatch"],
        r"\.reversed\(\)": [""],
        r"\.thenComparing\(Comparator.naturalOrder\(\)\)": [""],
        r"\.getSuit\(\) == (.*)\.getSuit\(\)": lambda match: [
            f".getSuit().isRed() == {match[1]}.getSuit().isRed()"
        ],
        r"cards\.stream\(\)": [f"cards.stream().filter(c -> c != cards.get({n}))" for n in range(5)],
        r"List\.of\(a, b, c\)": ["List.of(a, b)", "List.of(a, c)", "List.of(b, c)"],
        r"(?<=\.)(size\(\)|length\b)": lambda match: [f"{match[0]} - 1"],
    },
}
NO_CODE = re.compile(r'""".*?"""|/\*.*?\*/|(?://|# )[^\n]*|public static void main.*?\n    }', re.S)


class Mutant(NamedTuple):
    start: int
    end: int
    text: str

    def of(self, source):
        return source[: self.start] + self.text + source[self.end :]

    def line(self, source):
        return self.of(source)[source.rfind("\n", 0, self.start) + 1 :].partition("\n")[0].strip()


def code_of(source):
    return NO_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), source)


def mutants(source, language):
    return [
        Mutant(*match.span(), text)
        for pattern, texts in CHANGES[language].items()
        for match in re.finditer(pattern, code_of(source), re.M)
        for text in (texts(match) if callable(texts) else texts)
    ]


def survivors(exercise, folder):
    """How many mutants there are, and the changed line of each that passes the fixed cases."""
    source, language = exercise.solution_files()[exercise.solution], exercise.language.name
    run = {"python": run_python, "javascript": run_javascript, "java": run_java}[language]
    changes, passes = run(exercise, source, [Mutant(0, 0, ""), *mutants(source, language)], folder)
    assert passes[0], "the model solution must pass"
    return len(changes) - 1, [
        each.line(source) for each, ok in zip(changes[1:], passes[1:], strict=True) if ok
    ]


def run_python(exercise, source, changes, folder):
    cases = [case for group in exercise.fixed_cases().values() for case in group]
    steps = [(compile(step.code, "case", "eval"), step) for (step,) in cases]

    def answer(code, names):
        try:
            return "return", repr(eval(code, names))
        except Exception as error:
            return "raise", repr(str(error)) if isinstance(error, AssertionError) else None

    def passes(mutant):
        exec(mutant.of(source), names := {})
        return all(answer(code, names) == (step.must, repr(step.expected)) for code, step in steps)

    return changes, [passes(mutant) for mutant in changes]


def run_javascript(exercise, source, changes, folder):
    steps = [step._asdict() for group in exercise.fixed_cases().values() for case in group for step in case]
    given = json.dumps({"sources": [mutant.of(source) for mutant in changes], "steps": steps})
    command = ["node", HERE / "run_mutants.cjs"]
    return changes, json.loads(subprocess.check_output(command, input=given, text=True, timeout=100))


JAVA_EXPRESSIONS = re.compile(
    r"\breturn (.*);|\bif \((.*)\) {|\bfor \(int i = (.*?); (.*);|\bfor \(.* : (.*)\) {"
    r"|^ +[A-Z]+\(('.'), (\w+)\)|^ +(?:List\.of|Collections.rotate)\((.*)\);| \+?= (.*);|\.sort\((.*)\);",
    re.M,
)
JAVA_STATEMENTS = re.compile(
    r"^ +((?!this\.|return|throw|attributes|[A-Z]+\()[\w.]+(?:\[\w+\] =|\+\+|\(| \+?= ).*;)", re.M
)


def run_java(exercise, source, changes, folder):
    """One compilation holds all the mutants, each behind a test of its number."""
    code, numbered, patches = code_of(source), changes[:1], []
    for match in JAVA_EXPRESSIONS.finditer(code):
        spans = [match.span(group) for group in range(1, len(match.groups()) + 1) if match[group]]
        if match[8]:  # Its arguments, one by one.
            spans = [
                (match.start(8) + m.start(), match.start(8) + m.end())
                for m in re.finditer(r"[^, ]+", match[8])
            ]
        for start, end in spans:
            choices = ""
            for mutant in (each for each in changes if start <= each.start and each.end <= end):
                choices += f"Mutants.is({len(numbered)}) ? ({source[start : mutant.start]}{mutant.text}"
                choices += f"{source[mutant.end : end]}) : "
                numbered.append(mutant)
            patches += [(start, f"({choices}("), (end, "))")] * bool(choices)
    for match in JAVA_STATEMENTS.finditer(code):
        if not code[: match.start()].rstrip().endswith("="):
            patches.append((match.start(1), f"if (!Mutants.is({len(numbered)})) "))
            numbered.append(Mutant(*match.span(1), f"// {match[1]}"))
    for place, text in sorted(patches, reverse=True):
        source = source[:place] + text + source[place:]
    sources = {exercise.solution: source, "Mutants.java": (HERE / "Mutants.java").read_text()}
    with closing(Compiler()) as javac:
        program = java.prepare(javac, exercise, cases := exercise.fixed_cases(), sources, folder)
    assert not program.unfit
    command = [*javac.java, "-cp", "classes", "Mutants", str(len(numbered)), str(len(cases))]
    return numbered, json.loads(subprocess.check_output(command, cwd=folder, text=True, timeout=100))
