"""The general Kingdomino solver on the `corridors` reduction, as reduced and in disguise."""

from collections.abc import Callable

from . import tables
from .bench import Bench, Document
from .solvers import check_answers, ours

Cell = tuple[int, int]

SOURCES = [
    ("ten 2s, 3, 4", [2] * 10 + [3, 4], "no"),
    ("ten 4s, six 6s", [4] * 10 + [6] * 6, "no"),
    ("eighteen 2s, 3, 6", [2] * 18 + [3, 6], "no"),
    ("the paper's example", [3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18], "yes"),
]


def turned(game: Document) -> Document:
    return {**game, "board": [{**cell, "at": [-cell["at"][1], cell["at"][0]]} for cell in game["board"]]}


def recolored(game: Document) -> Document:
    names = {"mine": "wheat", "wheat": "grass", "grass": "mine"}
    board = [{**cell, "color": names[cell["color"]]} for cell in reversed(game["board"])]
    runs = [{**run, "colors": [names[color] for color in run["colors"]]} for run in game["dominoes"]]
    return {**game, "board": board, "dominoes": runs}


def rewalled(game: Document) -> Document:
    """The corridors lie apart, each with a bend in another place, between walls of two colors."""
    ends = sorted(cell["at"][0] for cell in game["board"] if cell["color"] == "mine")
    count, length = len(ends) // 2, ends[1] - ends[0]
    inside: dict[Cell, bool] = {(0, 0): False}
    for corridor in range(count):
        for along in range(length + 1):
            across = min(along, 2 + corridor)
            inside[4 + corridor * (count + 6) + across, along - across] = along in (0, length)
    steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
    walls = {(x + dx, y + dy) for x, y in inside for dx, dy in steps} - set(inside)
    board = [{"at": at, "color": ("lake", "forest")[sum(at) % 2]} for at in sorted(walls)]
    return {**game, "board": board + [{"at": at, "color": "mine"} for at, is_end in inside.items() if is_end]}


DISGUISES: dict[str, Callable[[Document], Document]] = {
    "as reduced": dict,
    "turned": turned,
    "recolored": recolored,
    "bent and apart": rewalled,
}


def corridors(bench: Bench) -> None:
    """Kingdomino in corridors, from 4-Partition"""
    tables.header("sizes", "answer", "nodes", *DISGUISES, "`six-colors`")
    for name, sizes, answer in SOURCES:
        source = bench.save({"problem": "4-partition", "items": sizes}, "source.json")
        game = bench.document("reduce", source, "--variant", "corridors", "--bare")
        games = [disguise(game) for disguise in DISGUISES.values()]
        games.append(bench.document("reduce", source, "--variant", "six-colors", "--bare"))
        outcomes = [ours(bench, bench.save(each)) for each in games]
        check_answers(f"the corridors of {name}", outcomes, answer)
        tables.row(name, answer, outcomes[0].nodes or "", *map(tables.time_of, outcomes))
