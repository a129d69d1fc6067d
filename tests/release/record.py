"""Freezes the examples of the users' manual, on the commit that is released: `make release-examples`."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = Path(__file__).with_name("examples.txt")
FOR_CONTRIBUTORS = ("architecture.md", "extending.md", "adding-a-view.md")


def examples_by_page(root=ROOT):
    """Each page's Python examples and command lines. Pages for contributors promise nothing."""
    found = {}
    for page in [root / "README.md", *sorted(root.glob("docs/*.md"))]:
        text = "" if page.name in FOR_CONTRIBUTORS else page.read_text(encoding="utf-8")
        python = re.findall(r"^```pycon\n(.*?)^```", text, re.M | re.S)
        shell = "".join(re.findall(r"^```(?:sh|console)\n(.*?)^```", text, re.M | re.S))
        lines = [f"$ {line}\n" for line in re.findall(r"^(?:\$ )?(troef [^|\n]*)", shell, re.M)]
        if python or lines:
            found[page.name] = "".join([*lines, *python])
    return found


def record(root=ROOT):
    pages = examples_by_page(root).items()
    EXAMPLES.write_text("".join(f"=== {name}\n{text}" for name, text in pages), encoding="utf-8")


if __name__ == "__main__":
    record()
