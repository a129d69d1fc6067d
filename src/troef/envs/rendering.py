"""How the environments show themselves."""

from abc import ABC, abstractmethod

from troef._support.checks import one_of
from troef.errors import IllegalError

RENDER_MODES = ["ansi", "human"]


class TextRendering(ABC):
    """By both libraries' custom, `ansi` returns the text, and `human` prints it at every change."""

    render_mode: str | None

    @abstractmethod
    def _text(self) -> str: ...

    def render(self) -> str | None:
        """The table as text, without the cards that are face down."""
        if self.render_mode != "human":
            return self._text()
        print(self._text(), end="\n\n")
        return None

    def _changed(self) -> None:
        if self.render_mode == "human":
            self.render()


def read_render_mode(mode: str | None) -> str | None:
    return None if mode is None else one_of("render_mode", mode, RENDER_MODES)


def not_dealt() -> IllegalError:
    return IllegalError("no cards have been dealt yet: call reset() first")
