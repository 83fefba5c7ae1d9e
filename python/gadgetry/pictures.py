"""Pictures of the games."""

import os
from dataclasses import astuple, dataclass
from pathlib import Path

from . import _core
from .games import Game
from .instances import Instance, InstanceLike, Solution, SolutionLike, StrPath, for_notebook, instance_of
from .results import Listing


@dataclass(frozen=True)
class _Options:
    gadget: str
    step: int | None
    title: str | None
    full: bool
    partial: bool
    legend: bool
    notes: bool
    width: str | None


@dataclass(frozen=True, repr=False)
class Picture:
    """What draw() returns. A notebook shows it, and str() gives it for a terminal."""

    _instance: Instance
    _solutions: list[Solution]
    _options: _Options

    def svg(self) -> str:
        """The text of an SVG file."""
        return self._drawn(".svg")

    def tikz(self) -> str:
        """A file for pdflatex, which a document can also input."""
        return self._drawn(".tex")

    def html(self) -> str:
        """The interactive page."""
        return self._drawn(".html")

    def save(self, path: StrPath) -> None:
        """In the form that the name's end asks for: .svg, .tex, .html or .txt."""
        _core.write_file(os.fsencode(path), self._drawn(Path(path).suffix))

    def _drawn(self, extension: str) -> str:
        handles = [solution._handle for solution in self._solutions]
        return self._instance._handle.draw(handles, extension, _core.DrawOptions(*astuple(self._options)))

    def __str__(self) -> str:
        return self._drawn(".txt")

    __repr__ = __str__

    def _repr_svg_(self) -> str:
        return for_notebook(self.svg())


def draw(instance: "InstanceLike | Game", solution: "SolutionLike | Listing | None" = None, *,
         gadget: str = "", step: int | None = None, title: str | None = None, full: bool = False,
         partial: bool = False, legend: bool = True, notes: bool = True, width: str | None = None) -> Picture:
    """A board, with a solution, a gallery of those from solve_all(), or a Game's moves so far.

    The options are those of `gadgetry draw`. An empty title is left out, and a width reads like "12cm".
    """
    if isinstance(instance, Game):
        solution, partial = instance.solution, True
        instance = instance.instance
    instance = instance_of(instance)
    if instance.problem not in ("two-dots", "kingdomino", "kingdomino-draft"):
        raise _core.InputError(f"{instance.problem} has no board to draw; reduce() it first")
    given: list[SolutionLike] = (
        [*solution] if isinstance(solution, Listing) else [] if solution is None else [solution])
    return Picture(instance, [Solution(instance, one, partial=partial) for one in given],
                   _Options(gadget, step, title, full, partial, legend, notes, width))
