"""Stands in for the kernel where that could not be compiled: its names can be imported, and refuse to work.

Python prefers a compiled module to a source file of the same name, so with a kernel this never runs.
"""

import sys
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from troef.errors import TroefError

IS_STAND_IN = True

# The limits that modules read as they are imported. A test holds them to the kernel's.
_CONSTANTS = {
    "blackjack": {
        "HIGHEST_INDEX": 1_000_000,
        "HIGHEST_TAG": 1000,
        "MOST_OTHERS": 6,
        "PARTS_OF_POINT": 3_000_000,
    },
    "solver": {"ROW_ALIGNMENT": 16},
}


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TroefError(
        "this needs Troef's C++ kernel, and Troef was installed without it. Install a C++17 compiler, "
        "and then run this in Troef's folder: pip install --force-reinstall --no-cache-dir ."
    )


class _Missing(type):
    """A class, a function or a number of the kernel. It is a type so that annotations can name it."""

    __call__ = __index__ = __float__ = __neg__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _refuse
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _refuse

    def __getattr__(cls, name: str) -> type:
        return __getattr__(name)


def __getattr__(name: str) -> type:
    if name.startswith("_"):
        raise AttributeError(name)
    return _Missing(name, (), {})


# Each part of the kernel has a file of type stubs.
for _stubs in Path(__file__).with_suffix("").glob("[!_]*.pyi"):
    _part = globals()[_stubs.stem] = ModuleType(f"{__name__}.{_stubs.stem}")
    vars(_part).update(_CONSTANTS.get(_stubs.stem, {}), __getattr__=__getattr__)
    sys.modules[_part.__name__] = _part
