"""How `reduce`, `lift` and `verify` grow with their input, files included."""

import json
from math import ceil

from . import tables
from .bench import Bench, Document

REPEATS = 3
TILING_LENGTHS = (2_000_000, 20_000_000)


def domino_count(game: Document) -> int:
    return sum(run.get("count", 1) for run in game["dominoes"])


def timed_reduction(bench: Bench, source: Document) -> tuple[Document, float]:
    path = bench.save(source)
    target = bench.folder / "target.json"
    seconds = min(bench.gadgetry("reduce", path, "-o", target).seconds for _ in range(REPEATS))
    return json.loads(target.read_text()), seconds


def reduce(bench: Bench) -> None:
    """reduce, against item sizes and board area"""
    tables.header("largest of 400 items", "dominoes", "time")
    items = bench.generate("4-partition", "planted", 100, 1)["items"]
    for factor in (1, 10**4, 10**8):
        sizes = [size * factor for size in items]
        game, seconds = timed_reduction(bench, {"problem": "4-partition", "items": sizes})
        tables.row(max(sizes), domino_count(game), tables.duration(seconds))
    print()
    tables.header("sets", "cells", "time", "for each cell")
    for scale in (25, 50, 100):
        source = bench.generate("x3c", "regular", scale, 1)
        game, seconds = timed_reduction(bench, source)
        cells = len(game["board"]) * len(game["board"][0])
        per_cell = f"{tables.rounded(seconds / cells * 1e9)} ns"
        tables.row(len(source["sets"]), cells, tables.duration(seconds), per_cell)


def lift(bench: Bench) -> None:
    """lift and verify, at 2 and 20 million dominoes (needs 1 GB of disk)"""
    bins = bench.folder / "bins.json"
    source = bench.save(bench.generate("4-partition", "threshold", 5, 1, "--solution", bins))
    unscaled = bench.document("reduce", source)
    unit = unscaled["reduction"]["size_factor"]
    per_unit = domino_count(bench.document("reduce", source, "--size-factor", 2 * unit))
    per_unit -= domino_count(unscaled)
    target = bench.folder / "target.json"
    tables.header("format", "dominoes", "`lift`", "peak memory", "`verify`", "peak memory")
    for form in ("yaml", "json"):
        tiling = bench.folder / f"tiling.{form}"
        times = []
        for length in TILING_LENGTHS:
            factor = unit * ceil(length / per_unit)
            bench.gadgetry("reduce", source, "--size-factor", factor, "-o", target)
            runs = [bench.gadgetry("lift", target, bins, "-o", tiling)]
            runs.append(bench.gadgetry("verify", target, tiling))
            tiling.unlink()
            times.append([run.seconds for run in runs])
            cells = [cell for run in runs
                     for cell in (tables.duration(run.seconds), f"{run.peak_mib:,.0f} MiB")]
            tables.row(form.upper(), domino_count(json.loads(target.read_text())), *cells)
        lift_ratio, verify_ratio = (tables.rounded(large / small) for small, large in zip(*times))
        tables.row(form.upper(), "ratio", lift_ratio, "", verify_ratio, "")
