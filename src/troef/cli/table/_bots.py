"""Finds the bots that a command names."""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from importlib import import_module, util
from pathlib import Path
from random import Random
from threading import Lock
from types import ModuleType
from typing import Any, NamedTuple, cast

from troef._support.checks import listed, quote
from troef.cli._options import one_path
from troef.errors import NotationError
from troef.poker import Action, Bot, View, bots

SOLVED = "solved"

_IMPORTING = Lock()


def load_bots(specs: Sequence[str]) -> dict[str, Bot]:
    """The bots by name. Several of a kind get a letter each."""
    totals, seen, run = Counter(specs), Counter[str](), _Run(Path.cwd(), time.time_ns())
    loaded: dict[str, Bot] = {}
    for spec in specs:
        name = f"{spec}-{chr(ord('A') + seen[spec])}" if totals[spec] > 1 else spec
        seen[spec] += 1
        if spec == SOLVED:
            from troef.poker.study import SolvedBot

            loaded[name] = SolvedBot()
        else:
            loaded[name] = getattr(bots, spec) if spec in bots.__all__ else _UsersBot(spec, run).checked()
    return loaded


def solved_summaries(loaded: Mapping[str, Bot]) -> list[str]:
    """How often each bot that plays solutions has had one."""
    if not any(name.startswith(SOLVED) for name in loaded):
        return []
    from troef.poker.study import SolvedBot

    return [f"{name} {bot.summary}." for name, bot in loaded.items() if isinstance(bot, SolvedBot)]


class _Run(NamedTuple):
    folder: Path
    began: int
    """A cluster's worker outlives a run, and must read an edited bot anew for the next."""


class _UsersBot:
    """Travels to a worker as its address, and is loaded there on first use."""

    def __init__(self, spec: str, run: _Run) -> None:
        self._spec, self._run = spec, run

    def __reduce__(self) -> tuple[object, ...]:
        return _UsersBot, (self._spec, self._run)

    def __call__(self, view: View, generator: Random) -> Action:
        return self._bot(view, generator)

    def checked(self) -> Bot:
        """The bot to seat. One that learns never leaves this process."""
        return self._bot if hasattr(self._bot, "hand_ended") else self

    @cached_property
    def _bot(self) -> Bot:
        source, _, name = self._spec.rpartition(":")
        if not source or not name:
            kinds = listed([*bots.__all__, SOLVED, "your own as module:function or file.py:function"])
            raise NotationError(f"{quote(self._spec)} is no bot: give {kinds}")
        try:
            with _IMPORTING:
                found = getattr(_module(source, self._run), name, None)
            bot: Any = found() if isinstance(found, type) else found
        except (Exception, SystemExit) as error:
            reason = f"{type(error).__name__}: {error}"
            raise NotationError(f"the bot {quote(self._spec)} cannot be loaded: {reason}") from None
        if found is None:
            raise NotationError(
                f"the bot {quote(self._spec)} cannot be loaded: {source} has no {quote(name)}"
            )
        if not callable(bot):
            raise NotationError(f"the bot {quote(self._spec)} must be a function of a view and a generator")
        return cast(Bot, bot)


@cache
def _module(source: str, run: _Run) -> ModuleType:
    path = run.folder / one_path(f"{source.removesuffix('.py')}.py")
    if source.endswith(".py") or path.is_file():
        return _run_file(path.resolve())
    with _searched_first(run.folder):
        return import_module(source)


@contextmanager
def _searched_first(folder: Path) -> Iterator[None]:
    """Afterwards the folder comes last, or a `random.py` in it would shadow Python's own in new workers."""
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        sys.path.append(str(folder))


def _run_file(path: Path) -> ModuleType:
    """Keeps the file and the modules beside it apart from namesakes, as in `old/bot.py` and `new/bot.py`."""
    spec = util.spec_from_file_location(f"troef_bot_{abs(hash(path))}", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = util.module_from_spec(spec)
    before = set(sys.modules)
    with _searched_first(path.parent):
        spec.loader.exec_module(module)
    for name in set(sys.modules) - before:
        neighbour = path.parent / name.partition(".")[0]
        if neighbour.with_suffix(".py").exists() or (neighbour / "__init__.py").exists():
            del sys.modules[name]
    return module
