"""Two Dots and Kingdomino, one move at a time."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from . import _core
from .instances import Instance, InstanceLike, Solution, SolutionLike, instance_of, raw_solution, svg_or_none

Move: TypeAlias = "Sequence[Sequence[int]] | Sequence[int] | None"


class Game:
    """A game in progress, under the referee's rules. It starts after `moves`, if any are given.

    A move is written as in a solution file: [[x, y], ...] for Two Dots, and [x1, y1, x2, y2] for Kingdomino,
    or None for a domino that is lost. str() gives the position as plain text.
    """

    def __init__(self, instance: InstanceLike, moves: SolutionLike | None = None) -> None:
        self.instance = instance_of(instance)
        self._is_kingdomino = self.instance.problem == "kingdomino"
        self._game = _core.start(self.instance._handle, None)
        if moves is not None:
            self._game = _core.start(self.instance._handle, raw_solution(self.instance, moves, partial=True))

    def legal_moves(self) -> Iterator[Move]:
        """One move for each result, found only as it is asked for. Later moves do not disturb the list.

        Moves that remove the same dots count as one, as do the two ways round of a domino with equal halves.
        """
        return (self._written(cells) for cells in iter(self._game.legal_moves().next, None))

    def play(self, move: Move) -> None:
        """Raises Rejection, and changes nothing, if the move is illegal."""
        cells: Any = move
        try:
            if self._is_kingdomino:
                cells = [] if cells is None else [cells[:2], cells[2:]]
            self._game.play(cells)
        except TypeError:
            shape = "[x1, y1, x2, y2] or None" if self._is_kingdomino else "a list of cells [x, y]"
            raise _core.InputError(f"a move must be {shape}, not {move!r}") from None

    def undo(self) -> None:
        """Takes back the last move."""
        self._game.undo()

    def copy(self) -> Game:
        """An independent game in the same position."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _game=self._game.copy())
        return twin

    __copy__ = copy

    @property
    def moves(self) -> list[Move]:
        """Those played so far."""
        return [self._written(cells) for cells in self._game.moves()]

    @property
    def solution(self) -> Solution:
        """The same, for verify(), extract() or a file."""
        return Solution(self.instance, self._game.solution())

    @property
    def won(self) -> bool:
        """Whether the moves so far are a valid solution. In Kingdomino, all dominoes must be played."""
        return self._game.won()

    @property
    def over(self) -> bool:
        """Whether no legal move is left."""
        return self._game.over()

    @property
    def score(self) -> int | None:
        """Kingdomino's score so far. It is None for Two Dots."""
        return self._game.score()

    @property
    def goals_left(self) -> dict[str, int]:
        """The dots of each color that Two Dots still asks for. It is empty for Kingdomino."""
        return dict(self._progress().get("goals_left", {}))

    @property
    def moves_left(self) -> int | None:
        """The moves or dominoes that are left; None for no limit."""
        left: int | None = self._progress()["dominoes_left" if self._is_kingdomino else "moves_left"]
        return left

    @property
    def position(self) -> Instance:
        """What is left of the game, as an instance of its own."""
        return Instance(self._game.rest())

    @property
    def board(self) -> list[list[Any]]:
        """The position as lists.

        Two Dots has rows of color names from the top, with None for no dot and "#" for a blank. Kingdomino
        has [x, y, color, crowns] for each cell but the tower.
        """
        return self._game.board()

    def prompt(self) -> str:
        """The rules, the position, the question and the form of an answer, in plain text."""
        return self._game.prompt()

    def _written(self, cells: list[tuple[int, int]]) -> Move:
        if self._is_kingdomino:
            return [*cells[0], *cells[1]] if cells else None
        return [list(cell) for cell in cells]

    def _progress(self) -> dict[str, Any]:
        return dict(json.loads(self._game.progress()))

    def __str__(self) -> str:
        return self._game.text()

    def __repr__(self) -> str:
        return f"<gadgetry.Game of {self.instance.problem}, after {self.solution._handle.describe()}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.instance, self.moves)

    def _repr_svg_(self) -> str | None:
        return svg_or_none(self.instance, [self._game.solution()], partial=True)
