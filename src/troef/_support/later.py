"""Lets a package load a module only when one of its names is first used."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def loaded_later(
    package: dict[str, Any], modules: Mapping[str, str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` for a package's globals. A module without names stands for itself."""

    def load(name: str) -> Any:
        for path, names in modules.items():
            if name in (names or path).split():
                module = import_module(f"{package['__name__']}.{path}")
                return package.setdefault(name, getattr(module, name) if names else module)
        raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")

    return load, lambda: sorted({*package, *package["__all__"]})
