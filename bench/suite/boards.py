"""The Two Dots solver on boards that are narrow, edited, or that no reduction made."""

from collections import Counter
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import median

from . import tables
from .bench import Bench, Document
from .solvers import Outcome, check_answers, ours

BOARDS = 20


def source_with(bench: Bench, family: str, scale: int, sets: int, answer: str) -> Document:
    sources = (bench.generate("x3c", family, scale, seed, "--answer", answer) for seed in count(1))
    return next(source for source in sources if len(source["sets"]) == sets)


def board_of(bench: Bench, source: Document, variant: str = "three-colors") -> Document:
    return bench.document("reduce", bench.save(source), "--bare", "--variant", variant)


def with_dots_changed(game: Document, changes: int, random: Random, old: str = "", new: str = "") -> Document:
    """A random dot, of the color `old` if given, takes another of the board's colors, or `new`."""
    rows = [list(row) for row in game["board"]]
    colors = sorted({dot for row in rows for dot in row} - {"."})
    places = [(row, x) for row in rows for x, dot in enumerate(row) if dot != "." and old in ("", dot)]
    for row, x in random.sample(places, changes):
        row[x] = new or random.choice([color for color in colors if color != row[x]])
    return {**game, "board": rows}


EDITS: dict[str, Callable[[Document, Random], Document]] = {
    "the wire's goal lowered by 1": lambda game, _: {**game, "goals": {**game["goals"],
                                                                       "R": game["goals"]["R"] - 1}},
    "a filler dot turned red": lambda game, random: with_dots_changed(game, 1, random, "W", "R"),
    "3 dots changed": lambda game, random: with_dots_changed(game, 3, random),
    "10 dots changed": lambda game, random: with_dots_changed(game, 10, random),
}
SUMMARY = ("yes", "no", "unknown", "median", "longest decided")


def summary(outcomes: list[Outcome]) -> list[object]:
    answers = Counter(outcome.answer for outcome in outcomes)
    longest = max((outcome.seconds for outcome in outcomes if outcome.decided), default=0)
    middle = median(outcome.seconds for outcome in outcomes)
    return [answers["yes"], answers["no"], answers["unknown"],
            tables.duration(middle, 2 * answers["unknown"] >= len(outcomes)), tables.duration(longest)]


def edited(bench: Bench) -> None:
    """boards of 16 sets with a few random edits"""
    sources = [source_with(bench, "planted", 9, 16, answer) for answer in ("yes", "no")]
    tables.header("board", "edit", *SUMMARY)
    for variant in ("three-colors", "two-rows", "two-columns"):
        games = [board_of(bench, source, variant) for source in sources]
        for name in EDITS if variant == "three-colors" else ["3 dots changed"]:
            boards = [EDITS[name](games[seed % 2], Random(seed)) for seed in range(BOARDS)]
            tables.row(f"`{variant}`", name, *summary([ours(bench, bench.save(board)) for board in boards]))


def reduced(bench: Bench) -> None:
    """each construction's boards beside their sources"""
    tables.header("source", "sets", "answer", "the source", "`three-colors`", "`two-rows`", "`two-columns`")
    for family, scale, sets in (("planted", 9, 16), ("regular", 5, 18), ("planted", 23, 40),
                                ("regular", 8, 37), ("regular", 40, 237)):
        for answer in ("yes", "no"):
            source = source_with(bench, family, scale, sets, answer)
            variants = ("three-colors", "two-rows", "two-columns") if sets <= 40 else ("three-colors",)
            outcomes = [ours(bench, bench.save(instance))
                        for instance in (source, *(board_of(bench, source, variant) for variant in variants))]
            check_answers(f"the boards from {sets} sets of {family}", outcomes, answer)
            tables.row(f"`{family}`", sets, answer, *map(tables.time_of, outcomes),
                       *[""] * (4 - len(outcomes)))


def random_boards(bench: Bench) -> None:
    """random square boards, each with two goals of all but two dots of a color"""
    tables.header("board", "colors", "moves", *SUMMARY)
    for side, colors, moves in ((6, 4, 4), (6, 5, 6), (7, 4, 4), (7, 5, 6), (8, 4, 4), (8, 5, 5)):
        outcomes = []
        for seed in range(BOARDS):
            random = Random(seed)
            rows = ["".join(random.choices("ABCDE"[:colors], k=side)) for _ in range(side)]
            goals = {color: max("".join(rows).count(color) - 2, 2) for color in "AB"}
            outcomes.append(ours(bench, bench.save({"board": rows, "goals": goals, "moves": moves})))
        tables.row(f"{side} x {side}", colors, moves, *summary(outcomes))
